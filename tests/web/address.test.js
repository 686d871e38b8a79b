import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Engine } from "../../web/engine/engine.js";
import { painted } from "../../web/model/edits.js";
import { turnedTo } from "../../web/model/workspace.js";
import { Address } from "../../web/storage/address.js";
import { NO_DATABASE } from "../../web/storage/database.js";
import { Drafts } from "../../web/storage/drafts.js";
import { Session } from "../../web/storage/session.js";
import { NO_TAB } from "../../web/storage/tab.js";
import { drawn } from "./boards.js";

const PAGE = "https://example.org/?page=7";
const engine = await Engine.start();
const linkTo = (rows) => engine.quick.write([drawn(rows)], "link", { base: PAGE });
const wall = (x) => (puzzle) => painted(puzzle, [{ x, y: 0 }], 1);
const inAddress = () => engine.quick.read(location.href).puzzles;

/** Its jobs end when the test says so. */
const jobs = [];
engine.newWorker = () => ({
  cancel() {},
  run: (work) => new Promise((resolve) => jobs.push(() => resolve(work(engine.quick)))),
});

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A page that has been opened at that address. */
async function visit(href) {
  const events = new EventTarget();
  const write = (state, _, address) => {
    history.state = state;
    location.href = address;
    location.hash = new URL(address).hash;
  };
  vi.stubGlobal("location", {});
  vi.stubGlobal("history", { replaceState: vi.fn(write), pushState: vi.fn(write) });
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  write(null, "", href);
  const drafts = new Drafts(NO_TAB, () => [], NO_DATABASE);
  const session = await Session.start(engine.quick, drafts, { link: location.hash && href });
  new Address(engine, session, NO_TAB);
  const travel = (state, address) => {
    write(state, "", address);
    events.dispatchEvent(new Event("popstate"));
  };
  return { session, editor: session.editor, travel };
}

test("a burst of edits is written once, and the host's query stays", async () => {
  const { editor } = await visit(linkTo("S...E"));
  history.replaceState.mockClear();
  for (const x of [1, 2, 3]) editor.edit(wall(x));
  await vi.runAllTimersAsync();
  expect(location.href).toBe(linkTo("S###E"));
  expect(history.replaceState).toHaveBeenCalledOnce();
});

test("a write that the browser refuses is tried again", async () => {
  const { editor } = await visit(linkTo("S.E"));
  history.replaceState.mockImplementationOnce(() => {
    throw new DOMException("", "SecurityError");
  });
  editor.edit(wall(1));
  await vi.runAllTimersAsync();
  expect(location.href).toBe(linkTo("S#E"));
});

test("the entry that is left gets the last edit first", async () => {
  const { editor, session } = await visit(linkTo("S.E"));
  editor.edit(wall(1));
  await session.open([drawn("SE")]);
  const written = history.replaceState.mock.calls.map(([, , address]) => address);
  expect(written).toEqual(["S.E", "S#E", "SE"].map(linkTo));
  expect(history.pushState).toHaveBeenCalledOnce();
});

test("after Back, an edit that was waiting is not written into the other entry", async () => {
  const { editor, travel } = await visit(linkTo("S.E"));
  editor.edit(wall(1));
  travel(null, linkTo("SE"));
  vi.advanceTimersByTime(1000);
  expect(location.href).toBe(linkTo("SE"));
  await vi.runAllTimersAsync();
  expect([location.href, editor.settled.peek()]).toEqual([linkTo("SE"), drawn("SE")]);
});

test("a damaged link stays in the address until the first change", async () => {
  const damaged = linkTo("S.E").slice(0, -2);
  const { editor } = await visit(damaged);
  await vi.runAllTimersAsync();
  expect(location.href).toBe(damaged);
  editor.edit((puzzle) => ({ ...puzzle, name: "Mine" }));
  expect(inAddress()[0].name).toBe("Mine");
});

test("the old link never stands in for a large board's", async () => {
  const { session } = await visit(linkTo("S.E"));
  const large = drawn([`S${".".repeat(198)}E`, ...Array(199).fill(".".repeat(200))].join("/"));
  await session.open([large]);
  await vi.runAllTimersAsync();
  expect(location.href).toBe(PAGE);
  jobs.pop()();
  await vi.runAllTimersAsync();
  expect(inAddress()).toEqual([large]);
});

test("a pack is there whole, or else its board on show", async () => {
  const { session, editor } = await visit(PAGE);
  const boards = ["SE", "S.E"].map(drawn);
  const many = [...boards, ...Array(engine.limits.packBoards).fill(boards[0])];
  for (const [pack, linked, board] of [
    [boards, boards, "2"],
    [many, [boards[1]], null],
  ]) {
    await session.open(pack);
    editor.update((workspace) => turnedTo(workspace, 1));
    await vi.runAllTimersAsync();
    expect([inAddress(), new URL(location.href).searchParams.get("board")]).toEqual([
      linked,
      board,
    ]);
  }
});
