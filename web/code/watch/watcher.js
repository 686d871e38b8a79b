/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Puzzle, TableLayout } from "../../model/types.js" */
/** @import { Report } from "../checker.js" */
/** @import { Program } from "../languages/language.js" */
/** @import { Recording } from "./recording.js" */
/** @import { Site } from "./rewriting.js" */
import { computed, signal } from "@preact/signals";
import { Transport } from "../../ui/timeline/transport.js";
import { errorText, say } from "../../words/say.js";
import { asNumbers, record } from "./recording.js";
import { sequenceOf, stepsOf } from "./sequence.js";

/** Watch my program: it runs a copy that reports its accesses, so no verdict depends on it. */
export class Watcher {
  on = signal(false);
  withReads = signal(true);
  /** The person's correction. It lasts while the source does. */
  chosen = signal(/** @type {TableLayout | undefined} */ (undefined));
  /** The recording of a run, or why there is none. */
  #latest = signal(
    /** @type {{ of: Report, recording?: Recording, refusal?: string } | undefined} */ (undefined),
  );
  /** @type {{ source: string, program?: Program, sites?: Site[] } | undefined} */
  #copy;
  #recordingNow = new AbortController();

  /** @param {Engine} engine @param {ReadonlySignal<Report | undefined>} ran */
  constructor({ quick }, ran) {
    const wanted = computed(() =>
      this.on.value && ran.value?.state === "ended" && ran.value.asked ? ran.value : undefined,
    );
    const latest = computed(() =>
      this.#latest.value?.of === wanted.value ? this.#latest.value : undefined,
    );
    this.isShown = computed(() => Boolean(wanted.value));
    this.puzzle = computed(() => wanted.value?.asked?.puzzle);
    this.recording = computed(() => latest.value?.recording);
    this.watched = computed(() => {
      const [puzzle, recording] = [this.puzzle.value, this.recording.value];
      if (!puzzle || !recording) return undefined;
      const watched = quick.watch(puzzle, asNumbers(recording.accesses), {
        layout: this.chosen.value,
      });
      // A right answer has no wrong line, and a cut recording may lack the write that mends one.
      const blames = !recording.capped && !wanted.value?.trial?.passed;
      return watched.tables.length > 0
        ? { ...watched, wrong: blames ? watched.wrong : null }
        : undefined;
    });
    this.steps = computed(() =>
      this.recording.value && this.watched.value
        ? stepsOf(this.recording.value, this.watched.value, this.withReads.value)
        : [],
    );
    this.sequence = computed(() => {
      const [puzzle, recording, watched] = [
        this.puzzle.value,
        this.recording.value,
        this.watched.value,
      ];
      return (
        puzzle && recording && watched && sequenceOf(puzzle, recording, watched, this.steps.value)
      );
    });
    /** Why there is no sequence. */
    this.message = computed(
      () => latest.value?.refusal ?? say(latest.value ? "watch.noTable" : "watch.preparing"),
    );
    this.transport = new Transport(this.sequence);
    this.describedStep = this.transport.step;
    /** The line of the step on show. */
    this.line = computed(
      () =>
        this.recording.value?.accesses[this.steps.value[this.transport.step.value - 1]]?.site.line,
    );

    // With no run to show, the switch would stay lit over nothing.
    ran.subscribe((report) => {
      if (report?.state !== "running" && !report?.asked) this.on.value = false;
    });
    wanted.subscribe((report) => {
      this.#recordingNow.abort();
      this.#recordingNow = new AbortController();
      if (report) this.#record(report, this.#recordingNow.signal);
    });
  }

  /** The step on show, if the run was on that board. @param {Puzzle} board */
  sceneOn(board) {
    const sequence = this.puzzle.value === board ? this.sequence.value : undefined;
    return sequence && { board, layers: sequence.layers(this.transport.step.value) };
  }

  toggle() {
    this.on.value = !this.on.peek();
    if (this.on.peek()) this.transport.playFromStart();
  }

  /** @param {number} access Its place in the log. */
  show(access) {
    this.transport.pause();
    this.transport.seek(this.steps.peek().indexOf(access) + 1);
  }

  /** @param {Report} report @param {AbortSignal} cancelled */
  async #record(report, cancelled) {
    const outcome = await this.#recordingOf(report, cancelled).catch((error) => ({
      refusal: say("watch.failed", { reason: errorText(error) }),
    }));
    if (!cancelled.aborted) this.#latest.value = { of: report, ...outcome };
  }

  /** @param {Report} report @param {AbortSignal} cancelled */
  async #recordingOf({ language, source, run, asked }, cancelled) {
    if (this.#copy?.source !== source) {
      const { source: rewritten, sites } = await language.watched(source);
      const { program } = await language.prepare(rewritten, cancelled);
      this.#copy = { source, program, sites };
      this.chosen.value = undefined;
    }
    const { program, sites } = this.#copy;
    if (!program || !asked) return { refusal: say("watch.notBuilt") };
    const recording = await record(program, sites, asked.request, asked.puzzle, cancelled);
    const bothEnded = run?.ending === "exited" && !recording.capped;
    return bothEnded && recording.run.output !== run.output
      ? { refusal: say("watch.differs") }
      : { recording };
  }
}
