/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Question, Square } from "../model/types.js" */
/** @import { App } from "../page/app.js" */
/** @import { Playback } from "./playback.js" */
import { batch, computed, signal } from "@preact/signals";
import { isWall } from "../model/edits.js";
import { contains, sameSquare } from "../model/squares.js";

/** A run is short enough for the start of a lesson. */
export const QUESTIONS = 10;

/** What `workspace.learn` holds outside a quiz. */
export const NO_QUIZ = { quiz: "", marks: "", missed: "", picks: "" };

/** The student's choices among tied entries, which the workspace holds as "12.5 20.9". */
export function picksIn(text = "") {
  const pairs = [...text.matchAll(/(\d+)\.(\d+)/g)];
  return pairs.map(([, step, entry]) => ({ step: Number(step), entry: Number(entry) }));
}

/** "Your turn": the student names each square that the search turns to. Its state is the workspace's. */
export class Quiz {
  /** The last answer, and whether it was right. */
  guessed = signal(
    /** @type {{ square: Square, right: boolean, shown?: boolean } | undefined} */ (undefined),
  );
  /** Where the keyboard points. */
  cursor = signal(/** @type {Square | undefined} */ (undefined));
  #found = signal(
    /** @type {{ of: unknown, question: Question | null } | undefined} */ (undefined),
  );
  #playback;

  /** @param {Pick<App, "engine" | "editor">} app @param {Playback} playback @param {ReadonlySignal<boolean>} active */
  constructor({ engine, editor }, playback, active) {
    const stored = computed(() => editor.workspace.value.learn ?? {});
    this.#playback = playback;
    this.stored = stored;
    this.on = computed(() => active.value && playback.place.value.quiz);
    /** For each question so far, 1 if the first answer was right and otherwise 0. */
    this.marks = computed(() => stored.value.marks ?? "");

    const replay = computed(() => (this.on.value ? playback.replays.value[0] : undefined));
    const step = computed(() => playback.place.value.step);
    const asking = computed(() => this.marks.value.length < QUESTIONS);
    const wanted = computed(
      () => asking.value && replay.value && { replay: replay.value, step: step.value },
    );
    /** The question on the board. Null once the search has none left. */
    this.question = computed(() => {
      const found = this.#found.value;
      return found?.of === wanted.value ? found?.question : undefined;
    });
    this.ended = computed(() => !asking.value || this.question.value === null);

    const worker = engine.newWorker();
    wanted.subscribe(async (of) => {
      if (!of) return worker.cancel();
      const { puzzle, search, choices } = of.replay;
      // A recording that is about to be replaced may lack the latest pick.
      if ((choices.picks?.length ?? 0) !== picksIn(stored.peek().picks).length) return;
      const question = await worker.run((service) =>
        service.question(puzzle, search, choices, of.step),
      );
      if (question === undefined) return;
      if (question && question.step !== of.step) playback.note({ step: String(question.step) });
      else this.#found.value = { of, question };
    });
    computed(() => this.on.value && editor.settled.value).subscribe(() => {
      this.guessed.value = undefined;
      this.cursor.value = undefined;
    });
  }

  /** From the step on show or, once the search has ended, from its start. */
  begin() {
    const { transport, sequence } = this.#playback;
    const step = transport.step.peek();
    const length = sequence.peek()?.length ?? 0;
    transport.pause();
    this.guessed.value = undefined;
    this.#playback.note({ ...NO_QUIZ, quiz: "1", step: String(step < length ? step : 0) });
  }

  beginAgain() {
    this.guessed.value = undefined;
    this.#playback.note({ ...NO_QUIZ, quiz: "1", step: "0" });
  }

  stop() {
    this.#playback.note(NO_QUIZ);
  }

  /** @param {Square} square */
  answer(square) {
    const question = this.question.peek();
    const [replay] = this.#playback.replays.peek();
    if (!question || !contains(replay.puzzle, square) || isWall(replay.puzzle, square)) return;
    const entry = question.answers.find((at) => sameSquare(replay.entry(at).square, square));
    if (entry !== undefined) return this.#goOn(question, entry, { shown: false });
    batch(() => {
      this.guessed.value = { square, right: false };
      this.#playback.note({ missed: "1" });
    });
  }

  showAnswer() {
    const question = this.question.peek();
    if (question) this.#goOn(question, question.answers[0], { shown: true });
  }

  /** @param {Question} question @param {number} entry @param {{ shown: boolean }} how */
  #goOn({ step, answerStep, answers }, entry, { shown }) {
    const { missed, picks = "" } = this.stored.peek();
    const { square } = this.#playback.replays.peek()[0].entry(entry);
    batch(() => {
      this.guessed.value = { square, right: true, shown };
      this.#playback.note({
        step: String(answerStep),
        marks: this.marks.peek() + (missed || shown ? "0" : "1"),
        missed: "",
        picks: entry === answers[0] ? picks : `${picks} ${step}.${entry}`,
      });
    });
  }
}
