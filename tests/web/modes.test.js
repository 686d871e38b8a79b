// The controllers of Learn and Play, on the real library and with no browser.
import { computed, signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { drawWith } from "../../web/canvas/library.js";
import { Engine } from "../../web/engine/engine.js";
import { Solving } from "../../web/engine/solving.js";
import { Playback } from "../../web/learn/playback.js";
import { whyItWaits } from "../../web/learn/quizSentences.js";
import { Editor } from "../../web/model/editor.js";
import { painted } from "../../web/model/edits.js";
import { newWorkspace } from "../../web/model/workspace.js";
import { Game } from "../../web/play/game.js";
import { Scores } from "../../web/play/scores.js";
import { learnWordings } from "../../web/words/say.js";
import { drawn } from "./boards.js";

const engine = await Engine.start();
learnWordings(engine.quick.wordings);
drawWith(engine.quick);
let jobs = 0;
engine.newWorker = () => ({
  async run(work) {
    jobs++;
    return work(engine.quick);
  },
  cancel() {},
  prepare() {},
});

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("requestAnimationFrame", (paint) => setTimeout(paint, 16));
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
});
afterEach(() => vi.useRealTimers());

const wait = (ms = 1000) => vi.advanceTimersByTimeAsync(ms);

function appOn(puzzle, options) {
  const editor = new Editor(newWorkspace([puzzle], options));
  const solving = new Solving(engine, editor.puzzle, editor.place);
  return {
    engine,
    editor,
    solving,
    puzzle: computed(() => solving.shown.value.puzzle),
    answer: computed(() => solving.shown.value.answer),
    shownRoutes: signal(["left", "right", "shortest"]),
  };
}

describe("Play", () => {
  async function gameOn(rows) {
    const app = appOn(drawn(rows), { challenge: true });
    const game = new Game(app, signal(true), new Scores(engine, false));
    await wait();
    return game;
  }

  test("a win on par earns three stars, once the walker has arrived", async () => {
    const game = await gameOn("S.#/#.E");
    game.move("ESE");
    expect([game.standing.value, game.arrived.value]).toEqual(["won", false]);
    await wait();
    expect([game.arrived.value, game.scores.starsOf(game.puzzle.value)]).toEqual([true, 3]);
  });

  test("a move into a wall is refused, and Undo takes back a whole run", async () => {
    const game = await gameOn("S.../###./E...");
    game.move("S");
    expect(game.remark.value).toEqual({ about: "refusal", move: "S" });
    game.move("E");
    game.move("EE");
    game.undo();
    expect(game.moves.value).toBe("E");
  });

  test("a hint costs a star through a restart, but not after a win", async () => {
    const game = await gameOn("S.#/#.E");
    await game.askHint();
    await game.askHint();
    expect([game.remark.value.hint.way, game.record.value.hints]).toEqual(["ESE", 1]);
    game.move("E");
    game.restart();
    game.move("ESE");
    expect(game.stars.value).toBe(2);
    game.restart();
    game.move("ESE");
    expect(game.stars.value).toBe(3);
  });
});

describe("Learn", () => {
  async function playbackOf(learn, active = signal(true)) {
    const app = appOn(drawn("S...#/.##../....E"), { mode: "learn", learn });
    const playback = new Playback(app, active);
    await wait();
    return { playback, transport: playback.transport, editor: app.editor };
  }

  test("it opens at the link's step, and gives the workspace the step it rests on", async () => {
    const { transport, editor } = await playbackOf({ view: "search", step: "3" });
    transport.stepBy(1);
    transport.stepBy(1);
    await wait();
    expect([transport.step.value, editor.workspace.value.learn.step]).toEqual([5, "5"]);
  });

  test("it plays to the end, and stays at the end through an edit", async () => {
    const { playback, transport, editor } = await playbackOf({ view: "route" });
    playback.show({ view: "search" });
    await wait(60_000);
    const before = playback.sequence.value.length;
    expect([transport.playing.value, transport.step.value]).toEqual([false, before]);
    editor.edit((puzzle) => painted(puzzle, [{ x: 4, y: 0 }], false));
    await wait();
    expect(transport.step.value).toBeGreaterThan(before);
    expect(transport.step.value).toBe(playback.sequence.value.length);
  });

  test("a quiz says why a square must wait, follows a tied answer, and ends in marks", async () => {
    const { playback } = await playbackOf({ view: "search", search: "dijkstra", quiz: "1" });
    const { quiz } = playback;
    const replay = () => playback.replays.value[0];
    const answer = async (square) => {
      quiz.answer(square);
      await wait();
    };
    expect(whyItWaits(replay(), quiz.question.value, { x: 3, y: 0 })).toContain(
      "not in the frontier",
    );
    await answer({ x: 3, y: 0 });
    expect(quiz.marks.value).toBe("");

    // Both neighbours of the start cost 1. The search alone would take the newer.
    await answer({ x: 1, y: 0 });
    expect(whyItWaits(replay(), quiz.question.value, { x: 2, y: 0 })).toMatch(/g = 2.*g = 1/);
    expect(whyItWaits(replay(), quiz.question.value, { x: 1, y: 0 })).toContain("expanded already");
    while (!quiz.ended.value)
      await answer(replay().entry(quiz.question.value.answers.at(-1)).square);
    expect(quiz.marks.value).toBe("0111111111");
  });

  test("it records nothing while another mode is on show", async () => {
    const active = signal(false);
    const { playback } = await playbackOf({ view: "search" }, active);
    expect(playback.sequence.value).toBeUndefined();
    const before = jobs;
    active.value = true;
    await wait();
    expect([jobs - before, playback.replays.value.length]).toEqual([1, 1]);
  });
});
