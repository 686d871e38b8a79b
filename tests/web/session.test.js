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
import { Drafts } from "../../web/storage/drafts.js";
import { Session } from "../../web/storage/session.js";
import { Tab as TabState } from "../../web/storage/tab.js";
import { drawn, seeded } from "./boards.js";

const { inMode, shownIn, turnedTo, withLimitToggled, withRules } = workspaces;
const { quick: library } = await Engine.start();
const linkTo = (rows, play) => library.write([drawn(rows)], "link", { play });
const wall = (x, y) => (puzzle) => painted(puzzle, [{ x, y }], 1);

/** The Web Locks that are held. */
const locks = new Set();
vi.stubGlobal("navigator", {
  locks: {
    async request(name, _, work) {
      if (locks.has(name)) return work(null);
      locks.add(name);
      await work({});
      locks.delete(name);
    },
  },
});

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  locks.clear();
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
});
afterEach(() => vi.useRealTimers());

/** A browser's tab: its note, and its entries for Back and Forward. */
class Tab {
  entries = [{}];
  at = 0;

  constructor(note = {}) {
    this.state = { note };
  }

  get workspace() {
    return this.session.editor.workspace.peek();
  }

  async load(arrival = this.entries[this.at]) {
    await this.close();
    this.state = Object.assign(new TabState(), { note: this.state.note });
    const drafts = new Drafts(this.state, (text) => library.read(text).puzzles);
    this.session = await Session.start(library, drafts, arrival);
    this.session.onLeave = () => this.#push();
    this.editor = this.session.editor;
    return this.settle();
  }

  /** The page ends, and its claims with it. */
  async close() {
    await this.session?.drafts.flush();
    for (const key of Object.values(this.state.note.keys ?? {}).flat()) this.state.release?.(key);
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
    return new Tab(this.state.note).load(this.entries[this.at]);
  }

  /** Time passes, in which the save and the address catch up. */
  async settle() {
    vi.setSystemTime(Date.now() + 1000);
    await this.session.drafts.flush();
    const { id, revision, pack, challenge } = this.workspace;
    const link = library.write(pack.puzzles, "link", { pack: true, play: challenge });
    this.entries[this.at] = { id, revision, link };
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
  await tab.close();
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

/** The board on show in each draft that Recent lists, the latest first. */
async function recent() {
  const drafts = await new Drafts(new TabState()).list();
  return drafts.map(({ miniature }) => miniature);
}

test("a draft is kept when a second tab undoes it and draws something else", async () => {
  const first = await opened("S....E");
  for (const x of [1, 2, 3, 4]) first.editor.edit(wall(x, 0));
  await first.settle();
  const second = await new Tab().load();
  for (const _ of [1, 2, 3, 4]) await second.session.step(-1);
  await second.settle();
  second.editor.edit(wall(4, 0));
  await second.settle();
  await first.close();
  expect(await recent()).toEqual(["S...#E", "S####E"].map(drawn));
});

test.each(["with", "without"])("%s locks, a tab and its duplicate keep both edits", async (has) => {
  if (has === "without") vi.spyOn(navigator.locks, "request").mockRejectedValue(new Error());
  const tab = await opened("S...E");
  tab.editor.edit(wall(1, 0));
  await (await tab.settle()).close();
  const twin = await tab.duplicate();
  await tab.load();
  twin.editor.edit(wall(2, 0));
  await twin.settle();
  tab.editor.edit(wall(3, 0));
  await tab.settle();
  const boards = ["S#.#E", "S##.E"].map(drawn);
  expect(await recent()).toEqual(boards);
  expect([shownIn((await tab.load()).workspace), shownIn((await twin.load()).workspace)]).toEqual(
    boards,
  );
  vi.restoreAllMocks();
});

test("two games that are equally long are both listed", async () => {
  const tabs = [await opened("S.E/...", true), await new Tab().load()];
  for (const [at, moves] of ["E", "S"].entries()) {
    tabs[at].editor.update((workspace) => withGame(workspace, (game) => ({ ...game, moves })));
    await tabs[at].settle();
  }
  expect(await recent()).toHaveLength(2);
});

test.each(["this", "another"])("a draft that %s tab deleted stays deleted on Back", async (by) => {
  const tab = await opened("S.E");
  tab.editor.edit(wall(1, 0));
  await (await tab.settle()).follow(linkTo("SE"));
  const { session } = by === "this" ? tab : await new Tab().load();
  await session.delete((await session.drafts.list())[1]);
  await (await tab.go(-1)).load();
  expect(await recent()).toEqual([drawn("SE")]);
  if (by === "this") expect(shownIn(tab.workspace)).not.toEqual(drawn("S#E"));
});

test("each level gets its own limit back", async () => {
  const levels = [7, 3].map((maxThrows) => ({ ...drawn("S.E"), rules: "curling", maxThrows }));
  const tab = await new Tab().load({ link: library.write(levels, "link", { pack: true }) });
  const toggle = (index) => {
    tab.editor.update((workspace) => withLimitToggled(turnedTo(workspace, index), 10));
    return shownIn(tab.workspace).maxThrows;
  };
  expect([toggle(0), toggle(1)]).toEqual([null, null]);
  tab.editor.edit(wall(1, 0));
  await tab.load();
  expect([toggle(0), toggle(1)]).toEqual([7, 3]);
});

test("a challenge's link goes on with its game, also after one level was edited", async () => {
  const levels = ["S.E", "S..E", "S...E", "S....E"].map(drawn);
  const link = library.write(levels, "link", { pack: true, play: true });
  const tab = await new Tab().load({ link });
  const move = (game) => ({ ...game, moves: `${game.moves}E` });
  tab.editor.update((workspace) => inMode(workspaces.unsealed(workspace), "draw"));
  tab.editor.edit(wall(1, 0));
  tab.editor.update((workspace) => withGame(turnedTo(workspace, 3), move));
  await tab.close();
  for (const moves of ["E", "EE"]) {
    const later = await new Tab().load({ link });
    expect(later.workspace).toMatchObject({ mode: "play", pack: { index: 3, puzzles: levels } });
    expect(gameIn(later.workspace).moves).toBe(moves);
    later.editor.update((workspace) => withGame(workspace, move));
    await later.close();
  }
  expect(await recent()).toHaveLength(2);
});

test("a look at a forgotten tab does not make it the latest work", async () => {
  const forgotten = await opened("S.E");
  await (await opened("S#E")).close();
  await (await forgotten.load()).close();
  expect(shownIn((await new Tab().load()).workspace)).toEqual(drawn("S#E"));
});

test("a save that fails leaves the record before it, and the next one leaves no other", async () => {
  const tab = await opened("S..E");
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  tab.editor.edit(wall(1, 0));
  await tab.settle();
  expect(await recent()).toEqual([drawn("S..E")]);
  full.mockRestore();
  await tab.settle();
  expect(await recent()).toEqual([drawn("S#.E")]);
});

test("an edit that reached only the address is not lost", async () => {
  const tab = await opened("S..E");
  await tab.load({ id: tab.workspace.id, revision: 1, link: linkTo("S#.E") });
  expect(shownIn(tab.workspace)).toEqual(drawn("S#.E"));
});

const golden = (name) =>
  JSON.parse(readFileSync(`tests/golden/${name}.json`, "utf8"), (key, value) => {
    const Type = {
      walls: Uint8Array,
      bits: Uint8Array,
      specials: Uint8Array,
      flips: Uint32Array,
      specialFlips: Uint32Array,
    }[key];
    return Type ? new Type(value) : value;
  });

test.each([
  ["strings", (text) => text],
  ["Blobs", (text) => new Blob([text])],
])("a version 1 draft of %s opens whole, and is stored as bytes", async (_, stored) => {
  const { draft, boards } = golden("draft1");
  await new Database().replace([], [draft, boards.map(stored)]);
  const tab = await (await new Tab().load()).load();
  expect(tab.workspace.pack).toEqual({
    title: "",
    index: 1,
    puzzles: library.read(boards[0]).puzzles,
  });
  tab.editor.update((workspace) => inMode(workspace, "learn"));
  const [only, ...others] = await tab.session.drafts.list();
  const [, body] = await new Database().get(only.key);
  expect([only.version, others, body.pack.boards[1].bits]).toEqual([2, [], Uint8Array.of(0b11001)]);
});

test("a version 2 draft opens with its mode, games, limits and history", async () => {
  const { draft, body } = golden("draft2");
  await new Database().replace([], [draft, body]);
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

test("a version 3 draft opens with its special squares, note, game and history", async () => {
  const { draft, body } = golden("draft3");
  await new Database().replace([], [draft, body]);
  const { session, workspace, editor } = await new Tab().load();
  const fields = { rules: "terrain", diagonals: "king", note: "Mind the <door>" };
  expect(shownIn(workspace)).toEqual({ ...drawn("S3aAE/#>W*W"), ...fields });
  expect(gameIn(workspace).moves).toBe("↘");
  await session.step(-1);
  expect(editor.settled.peek()).toEqual({ ...drawn("S.aAE/#>W*W"), ...fields });
});

test("a draft is of version 3 only once it holds, or can undo to, something new", async () => {
  const tab = await opened("S.E");
  const version = async () => (await tab.session.drafts.list())[0].version;
  expect(await version()).toBe(2);
  tab.editor.edit((puzzle) => painted(puzzle, [{ x: 1, y: 0 }], 42));
  tab.editor.edit(cleared);
  expect(await version()).toBe(3);
});

test("a copy that release 0.2 set aside is listed, and opens as itself", async () => {
  const { draft, body } = golden("draft2");
  const aside = { ...draft, key: "golden/other", savedAt: 1, asideSince: 2, revision: 4 };
  await new Database().replace([], [draft, body]);
  await new Database().replace([], [aside, { ...body, revision: 4, games: {} }]);
  const tab = await new Tab().load({ id: "golden" });
  expect(await tab.session.drafts.list()).toEqual([draft, aside]);
  await tab.session.resume(aside);
  expect((await tab.settle()).workspace.games).toEqual({});
  expect((await tab.go(-1)).workspace.games).toEqual(body.games);
  expect(await recent()).toHaveLength(2);
});

test.each([
  ["newer version", { version: 4 }, "future"],
  ["damaged", {}, { pack: { index: 0, boards: [{ width: 9, height: 9, bits: [] }] } }],
])("a record that is %s is refused, and left as it is", async (cause, fields, body) => {
  const draft = { ...golden("draft2").draft, ...fields };
  await new Database().replace([], [draft, body]);
  expect((await new Tab().load()).session.problem.value).toContain(cause);
  expect(await new Database().get(draft.key)).toEqual([draft, body]);
});

test("no mix of edits, links, reloads and tabs loses a board or gives a challenge away", async () => {
  const essence = ({ pack, mode, history, games, sealed }) => ({
    pack,
    mode,
    history,
    games,
    sealed,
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
    /** For each tab, the keys that it has saved under since it was loaded. */
    const held = new Map();

    const update = (change) => (tab) => tab.editor.update(change);
    const travel = (by) => async (tab) => {
      const id = tab.entries[tab.at + by]?.id;
      if (!id) return;
      const own = tab.state.note.keys?.[id]?.some((key) => held.get(tab)?.has(key));
      await tab.go(by);
      // Another tab may have gone on with a draft that this one only looked at, or has let go.
      if (own) expect(essence(tab.workspace)).toEqual(left.get(tab).get(id));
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
        const own = tab.state.note.keys?.[tab.workspace.id]?.some((key) => held.get(tab)?.has(key));
        held.delete(tab);
        await tab.load();
        if (own) expect(essence(tab.workspace)).toEqual(before);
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
      const stored = (await new Database().list()).map(({ key }) => key);
      await pick(actions)(tab);
      await tab.settle();
      for (const { key } of await new Database().list()) {
        if (!stored.includes(key)) held.set(tab, (held.get(tab) ?? new Set()).add(key));
      }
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
