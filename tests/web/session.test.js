import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Engine } from "../../web/engine/engine.js";
import { painted } from "../../web/model/edits.js";
import { gameIn, givenUp, restarted, takenBack, withGame } from "../../web/model/games.js";
import { fingerprintOf } from "../../web/model/packing.js";
import { cleared } from "../../web/model/transforms.js";
import * as workspaces from "../../web/model/workspace.js";
import { Database } from "../../web/storage/database.js";
import { ASIDE_MS, Drafts } from "../../web/storage/drafts.js";
import { Session } from "../../web/storage/session.js";
import { drawn, seeded } from "./boards.js";

const { inMode, newId, shownIn, turnedTo, withLimitToggled, withRules } = workspaces;
const { quick: library } = await Engine.start();
const linkTo = (rows, play) => library.write([drawn(rows)], "link", { play });
const wall = (x, y) => (puzzle) => painted(puzzle, [{ x, y }], true);

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
});
afterEach(() => vi.useRealTimers());

/** A browser's tab: its name, and its entries for Back and Forward. */
class Tab {
  entries = [{}];
  at = 0;

  constructor(names = [newId()]) {
    this.names = names;
  }

  get workspace() {
    return this.session.editor.workspace.peek();
  }

  async load(arrival = this.entries[this.at]) {
    await this.session?.drafts.flush();
    const drafts = new Drafts(this.names, (text) => library.read(text).puzzles);
    this.session = await Session.start(library, drafts, arrival);
    this.session.onLeave = () => this.#push();
    this.editor = this.session.editor;
    return this.settle();
  }

  async follow(link) {
    this.#push();
    await this.session.arrive({ link });
    return this.settle();
  }

  async go(by) {
    this.at += by;
    await this.session.arrive(this.entries[this.at]);
    return this.settle();
  }

  duplicate() {
    return new Tab([newId(), ...this.names]).load(this.entries[this.at]);
  }

  /** Time passes, in which the save and the address catch up. */
  async settle() {
    vi.setSystemTime(Date.now() + 1000);
    await this.session.drafts.flush();
    this.entries[this.at] = { id: this.workspace.id, revision: this.workspace.revision };
    return this;
  }

  #push() {
    this.entries.splice(++this.at, Infinity, {});
  }
}

const opened = (rows, play) => new Tab().load({ link: linkTo(rows, play) });

test("undo and redo outlast a reload, and a visit after the tab has gone", async () => {
  const tab = await opened("S...E/.....");
  for (const x of [1, 2, 3]) tab.editor.edit(wall(x, 0));
  for (const _ of [1, 2, 3]) await tab.session.step(-1);
  await tab.load();
  await tab.session.step(1);
  await tab.settle();
  const later = await new Tab().load();
  for (const _ of [2, 3]) await later.session.step(1);
  expect(shownIn(later.workspace)).toEqual(drawn("S###E/....."));
  expect(await later.session.drafts.list()).toHaveLength(1);
});

test("Undo leads from opened boards to those before, and Redo back", async () => {
  const tab = await opened("S.E");
  tab.editor.edit(wall(1, 0));
  await tab.session.open([drawn("SE")]);
  await (await tab.settle()).load();
  const shown = [];
  for (const way of [-1, -1, 1, 1]) {
    await tab.session.step(way);
    shown.push(shownIn(tab.workspace));
  }
  expect(shown).toEqual(["S#E", "S.E", "S#E", "SE"].map(drawn));
  expect(tab.session.canRedo.value).toBe(false);
});

test("a challenge stays sealed by every way back to it, and keeps its game", async () => {
  const tab = await opened("S..E", true);
  const game = { moves: "EE", hints: 5, attempts: [] };
  tab.editor.update((workspace) =>
    inMode(
      withGame(workspace, () => game),
      "draw",
    ),
  );
  await tab.settle();
  const viaRecent = await opened("SE");
  await viaRecent.session.resume((await viaRecent.session.drafts.list())[1]);
  await viaRecent.settle();
  for (const { workspace } of [
    await tab.load(),
    viaRecent,
    await new Tab().load(),
    await opened("S..E", true),
  ]) {
    expect([workspace.mode, gameIn(workspace)]).toEqual(["play", game]);
  }
  tab.editor.update((workspace) => inMode(givenUp(workspace), "draw"));
  expect((await tab.load()).workspace.mode).toBe("draw");
});

test("Undo takes back a restart, and then its moves", () => {
  const game = { moves: "ES", hints: 1, attempts: [] };
  expect(takenBack(restarted(restarted(game)))).toEqual(game);
  expect(takenBack(game).moves).toBe("E");
});

test("a throw limit comes back after No limit, and after other rules and a reload", async () => {
  const tab = await opened("S.E");
  const limitAfter = (change, ...rest) => {
    tab.editor.update((workspace) => change(workspace, ...rest));
    return shownIn(tab.workspace).maxThrows;
  };
  expect(limitAfter(withRules, "curling", 10)).toBe(10);
  tab.editor.edit((puzzle) => ({ ...puzzle, maxThrows: 25 }));
  expect([limitAfter(withLimitToggled, 10), limitAfter(withLimitToggled, 10)]).toEqual([null, 25]);
  limitAfter(withRules, "ice", null);
  await tab.load();
  expect(limitAfter(withRules, "curling", 10)).toBe(25);
});

test("another tab's Clear, or its deleting the draft, leaves this tab's board", async () => {
  const first = await opened("S##E");
  const second = await new Tab().load();
  second.editor.edit(cleared);
  await second.settle();
  expect(shownIn((await first.load()).workspace)).toEqual(drawn("S##E"));
  for (const draft of await second.session.drafts.list()) await second.session.delete(draft);
  await (await second.settle()).load();
  expect(await second.session.drafts.list()).toEqual([]);
  expect(shownIn((await first.load()).workspace)).toEqual(drawn("S##E"));
});

test("a copy that was set aside goes after its time, and the draft stays", async () => {
  await opened("S#E");
  const { drafts } = (await new Tab().load()).session;
  await drafts.tidy();
  expect(await new Database().list()).toHaveLength(2);
  await drafts.tidy(Date.now() + ASIDE_MS + 1);
  expect(await new Database().list()).toEqual(await drafts.list());
  expect(await drafts.list()).toHaveLength(1);
});

test("an edit that reached only the address is not lost", async () => {
  const tab = await opened("S..E");
  await tab.load({ id: tab.workspace.id, revision: 1, link: linkTo("S#.E") });
  expect(shownIn(tab.workspace)).toEqual(drawn("S#.E"));
});

const golden = (name) =>
  JSON.parse(readFileSync(`tests/golden/${name}.json`, "utf8"), (key, value) => {
    const Type = { walls: Uint8Array, bits: Uint8Array, flips: Uint32Array }[key];
    return Type ? new Type(value) : value;
  });

test.each([
  ["strings", (text) => text],
  ["Blobs", (text) => new Blob([text])],
])("a version 1 draft of %s opens whole, and is stored as bytes", async (_, stored) => {
  const { draft, boards } = golden("draft1");
  await new Database().put(draft, boards.map(stored));
  const tab = await (await new Tab().load()).load();
  expect(tab.workspace.pack).toEqual({
    title: "",
    index: 1,
    puzzles: library.read(boards[0]).puzzles,
  });
  const [only, ...others] = await tab.session.drafts.list();
  const [, body] = await new Database().get(only.key);
  expect([only.version, others, body.pack.boards[1].bits]).toEqual([2, [], Uint8Array.of(0b11001)]);
});

test("a version 2 draft opens with its mode, games, limits and history", async () => {
  const { draft, body } = golden("draft2");
  await new Database().put(draft, body);
  const { session, editor } = await new Tab().load();
  const workspace = editor.workspace.peek();
  expect([workspace.mode, workspace.pack.title]).toEqual(["play", "Two <boards>"]);
  expect(workspaces.isSealed(workspace)).toBe(true);
  expect(gameIn(workspace)).toEqual({ moves: "E", hints: 2, attempts: ["EW"] });
  await session.step(-1);
  expect(editor.settled.peek()).toEqual(drawn("S...E/....."));
  await session.step(1);
  await session.step(1);
  expect(editor.settled.peek()).toEqual(drawn("S#.#E/....."));
  editor.update((shown) => withRules(shown, "curling", 10));
  expect(editor.settled.peek().maxThrows).toBe(25);
});

test.each([
  ["newer version", { version: 3 }, "future"],
  ["damaged", {}, { pack: { index: 0, boards: [{ width: 9, height: 9, bits: [] }] } }],
])("a record that is %s is refused, and left as it is", async (cause, fields, body) => {
  const draft = { ...golden("draft2").draft, ...fields };
  await new Database().put(draft, body);
  expect((await new Tab().load()).session.problem.value).toContain(cause);
  expect(await new Database().get(draft.key)).toEqual([draft, body]);
});

test("no mix of edits, links, reloads and tabs loses a board or gives a challenge away", async () => {
  const essence = ({ pack, mode, history, games, sealed, limits }) => ({
    pack,
    mode,
    history,
    games,
    sealed,
    limits,
  });
  const CHALLENGES = ["S....E", "S..../....E", "S./../.E"];
  const secrets = new Set(CHALLENGES.map((rows) => fingerprintOf(drawn(rows))));

  for (let seed = 1; seed <= 12; seed++) {
    globalThis.indexedDB = new IDBFactory();
    const below = seeded(seed * 7919);
    const pick = (items) => items[below(items.length)];
    const fresh = () => drawn(`S${".".repeat(6 + below(40))}E`);
    const tabs = [await opened("S.......E")];
    /** For each tab, each workspace as that tab left it. */
    const left = new Map();
    const latest = new Map();

    const update = (change) => (tab) => tab.editor.update(change);
    const travel = (by) => async (tab) => {
      const id = tab.entries[tab.at + by]?.id;
      if (!id) return;
      await tab.go(by);
      expect(essence(tab.workspace)).toEqual(left.get(tab).get(id));
    };
    const actions = [
      (tab) => tab.workspace.mode === "draw" && tab.editor.edit(wall(1 + below(6), 0)),
      (tab) => tab.workspace.mode === "draw" && tab.editor.edit(cleared),
      (tab) => tab.session.step(pick([-1, 1])),
      update((workspace) => inMode(workspace, pick(["draw", "learn", "play"]))),
      update((workspace) => turnedTo(workspace, below(workspace.pack.puzzles.length))),
      update((workspace) => withGame(workspace, (game) => ({ ...game, hints: game.hints + 1 }))),
      update((workspace) => (below(3) === 0 ? givenUp(workspace) : workspace)),
      (tab) => tab.follow(library.write([fresh()], "link")),
      (tab) => tab.follow(linkTo(pick(CHALLENGES), true)),
      (tab) => tab.session.open([fresh(), fresh()]),
      (tab) => tab.session.open(CHALLENGES.map(drawn), { challenge: true }),
      async (tab) => tab.session.resume(pick(await tab.session.drafts.list())),
      travel(-1),
      travel(1),
      async (tab) => {
        const before = essence(tab.workspace);
        expect(essence((await tab.load()).workspace)).toEqual(before);
      },
      async (tab) =>
        tabs.length < 3 && tabs.push(await (below(2) ? tab.duplicate() : new Tab().load())),
    ];

    for (let turn = 0; turn < 120; turn++) {
      for (const tab of tabs) {
        const { workspace } = tab;
        left.set(tab, (left.get(tab) ?? new Map()).set(workspace.id, essence(workspace)));
        if (secrets.has(fingerprintOf(shownIn(workspace))) && !gameIn(workspace).peeked) {
          expect(workspace.mode, `seed ${seed}, turn ${turn}`).toBe("play");
        }
      }
      const tab = pick(tabs);
      const before = tab.workspace;
      await pick(actions)(tab);
      await tab.settle();
      if (tab.workspace.id === before.id && tab.workspace.pack !== before.pack) {
        latest.set(before.id, tab.workspace.pack.puzzles);
      }
    }

    // A newcomer finds in Recent the boards that each workspace was last given.
    const { drafts } = (await new Tab().load()).session;
    const found = [];
    for (const draft of await drafts.list()) found.push(...everyStateOf(await drafts.open(draft)));
    for (const puzzles of latest.values()) expect(found, `seed ${seed}`).toContainEqual(puzzles);
  }
});

/** The boards at each step of a workspace's history. */
function everyStateOf(workspace) {
  let at = workspace;
  while (at.history.done > 0) at = workspaces.stepped(at, -1);
  const states = [at.pack.puzzles];
  while (at.history.done < at.history.entries.length) {
    at = workspaces.stepped(at, 1);
    states.push(at.pack.puzzles);
  }
  return states;
}

test("a pack that reached the address but not the draft is rescued, as one step", async () => {
  const boards = ["S.E", "S..E", "S#E"].map(drawn);
  const packLink = (puzzles, title) => library.write(puzzles, "link", { pack: true, title });
  const tab = await new Tab().load({ link: packLink(boards.slice(0, 2), "Old") });
  const { id, revision, pack } = tab.workspace;
  expect(pack).toEqual({ title: "Old", puzzles: boards.slice(0, 2), index: 0 });

  await tab.load({ id, revision: revision + 1, link: linkTo("S#E") });
  expect(tab.workspace.pack).toEqual(pack);
  await tab.load({ id, revision: revision + 2, link: packLink(boards, "New") });
  expect(tab.workspace.pack).toEqual({ title: "New", puzzles: boards, index: 0 });
  await tab.session.step(-1);
  expect(tab.workspace.pack).toEqual(pack);
});
