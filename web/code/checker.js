// Takes a source through its language and the library's hunt. It knows no language and no editor.

/** @import { Engine } from "../engine/engine.js" */
/** @import { HuntStep, Puzzle, Rules } from "../model/types.js" */
/** @import { Language, Prepared, Program, Remark, Run } from "./languages/language.js" */
import { signal } from "@preact/signals";
import { WorkerLost } from "../engine/remoteWorker.js";
import { errorText, say } from "../words/say.js";
import { recognised } from "./languages/recognition.js";

const HUNT = { duration: 4, mostBoards: 5000 };
/** A run of many boards may take this many times as long as a run of one. */
const LIMITS_FOR_A_FILE = 3;

/** @typedef {{ language: Language, source: string }} Code */

/**
 * What is known so far of the latest Check or Run.
 * @typedef {object} Report
 * @property {"check" | "run"} job
 * @property {Language} language
 * @property {string} source
 * @property {"running" | "ended" | "cancelled"} state
 * @property {Remark[]} [diagnostics] Once the source is prepared.
 * @property {HuntStep} [step] Of a check: the latest.
 * @property {Run} [run] The one run, or the one on which a check failed.
 * @property {string} [expected] Of a run: the right output.
 * @property {string} [trouble] A failure of the page or the browser, never of the program.
 */

/** @typedef {(news: Partial<Report>) => void} Tell */

/** Does one job at a time: a new one cancels the last. */
export class Checker {
  report = signal(/** @type {Report | undefined} */ (undefined));
  #worker;
  /** @type {AbortController | undefined} */
  #running;
  /** @type {(Code & Prepared) | undefined} */
  #prepared;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#worker = engine.newWorker();
  }

  /**
   * Hunts for a board on which the program fails.
   * @param {Code} code
   * @param {{ rules?: Rules, first?: Puzzle[] }} [options] Without `rules`, it finds out which
   *   problem the program solves. The `first` boards are tried before any other.
   */
  check(code, { rules } = {}) {
    return this.#do("check", code, async (program, tell, cancelled) => {
      const timeLimit = LIMITS_FOR_A_FILE * code.language.secondsForABoard;
      await this.#worker.run(async (service) => {
        let step = await service.startHunt({ ...HUNT, timeLimit, source: code.source, rules });
        for (tell({ step }); step.next; tell({ step })) {
          const { errors, warnings, ...run } = await program.run(step.next, cancelled);
          step = await service.continueHunt(run);
        }
      });
    });
  }

  /** Runs the program once, on those boards. @param {Code} code @param {Puzzle[]} puzzles */
  run(code, puzzles) {
    return this.#do("run", code, async (program, tell, cancelled) => {
      const timeLimit = LIMITS_FOR_A_FILE * code.language.secondsForABoard;
      await this.#worker.run(async (service) => {
        const input = await service.write(puzzles, "judge");
        const run = await program.run({ input, timeLimit }, cancelled);
        tell({ run, expected: await service.judgeOutput(puzzles) });
      });
    });
  }

  cancel() {
    this.#running?.abort();
    this.#worker.cancel();
    const report = this.report.peek();
    if (report?.state === "running") this.report.value = { ...report, state: "cancelled" };
  }

  /** Another program is coming, to which nothing of the last one applies. */
  forget() {
    this.cancel();
    this.report.value = undefined;
  }

  /**
   * @param {Report["job"]} job
   * @param {Code} code
   * @param {(program: Program, tell: Tell, cancelled: AbortSignal) => Promise<void>} work
   */
  async #do(job, { language, source }, work) {
    this.#running?.abort();
    this.#running = new AbortController();
    const cancelled = this.#running.signal;
    /** @type {Report} */
    let report = { job, language, source, state: "running" };
    /** @type {Tell} */
    const tell = (news) => {
      report = { ...report, ...news };
      if (!cancelled.aborted) this.report.value = report;
    };
    tell({});
    try {
      const { program, diagnostics } = await this.#prepare({ language, source }, cancelled);
      cancelled.throwIfAborted();
      tell({ diagnostics });
      if (program) await work(program, tell, cancelled);
      tell({ state: "ended" });
    } catch (error) {
      tell({ state: "ended", trouble: troubleOf(error) });
    }
  }

  /** @param {Code} code @param {AbortSignal} cancelled @returns {Promise<Prepared>} */
  async #prepare({ language, source }, cancelled) {
    const { other } = recognised(source);
    if (other) {
      return { diagnostics: [{ severity: "error", kind: "otherLanguage", args: { other } }] };
    }
    if (this.#prepared?.source !== source || this.#prepared.language !== language) {
      this.#prepared = { language, source, ...(await language.prepare(source, cancelled)) };
    }
    return this.#prepared;
  }
}

/** @param {unknown} error */
function troubleOf(error) {
  if (error instanceof WorkerLost && !error.message) return say("program.absent");
  const reason = errorText(error).slice(0, 300).replace(/\.$/, "");
  const unfetched = error instanceof Error && error.name === "NetworkError";
  return say(unfetched ? "program.notFetched" : "program.broke", { reason });
}
