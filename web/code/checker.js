// Takes a source through its language and the library's hunt. It knows no language and no editor.

/** @import { Engine } from "../engine/engine.js" */
/** @import { Failure, HuntStep, Puzzle, Trial } from "../model/types.js" */
/** @import { Job } from "./hunt.js" */
/** @import { Language, Prepared, Remark, Request, Run } from "./languages/language.js" */
/** @import { Problem } from "./problems/problems.js" */
import { signal } from "@preact/signals";
import { WorkerLost } from "../engine/remoteWorker.js";
import { errorText, say, sentence } from "../words/say.js";
import { hunt, runOnce } from "./hunt.js";
import { recognised } from "./languages/recognition.js";

/** @typedef {{ language: Language, source: string }} Code */

/**
 * What is known so far of the latest Check or Run.
 * @typedef {object} Report
 * @property {"check" | "run"} job
 * @property {Language} language
 * @property {string} source
 * @property {Problem} [problem] Unless it is to be detected.
 * @property {"running" | "ended" | "cancelled"} state
 * @property {Remark[]} [diagnostics] Once the source is prepared.
 * @property {HuntStep & { failure?: Failure }} [step] Of a check: the latest. Its failure comes once
 *   it is small, and gets its clues at the end.
 * @property {Run} [run] The one run, or the one that a check ended on.
 * @property {{ puzzle: Puzzle, request: Request }} [asked] Of a run: its board, and its input.
 * @property {Trial} [trial] That run, judged.
 * @property {string} [input] Of that run.
 * @property {boolean} [allowed] Of a single run: whether the problem allows its board.
 * @property {Remark[]} [warnings] Of that run, or else of all runs.
 * @property {Remark} [cause] Of a failure, where the language has found it.
 * @property {string} [trouble] A failure of the page or the browser, never of the program.
 */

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
   * @param {{ problem?: Problem, first?: Puzzle[] }} [options] Without a `problem`, it finds out which
   *   contest the program solves. The `first` boards are tried before any other.
   */
  check(code, { problem, first } = {}) {
    const settings = { problem: problem?.given, first, source: code.source };
    return this.#do("check", code, problem, (job) => hunt(job, settings));
  }

  /** Runs the program once, on those boards. @param {Code} code @param {Problem} problem @param {Puzzle[]} puzzles */
  run(code, problem, puzzles) {
    return this.#do("run", code, problem, (job) => runOnce(job, problem.given, puzzles));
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
   * @param {Problem | undefined} problem
   * @param {(job: Job) => Promise<void>} work
   */
  async #do(job, { language, source }, problem, work) {
    this.#running?.abort();
    this.#running = new AbortController();
    const cancelled = this.#running.signal;
    /** @type {Report} */
    let report = { job, language, source, problem, state: "running" };
    /** @param {Partial<Report>} news */
    const tell = (news) => {
      report = { ...report, ...news };
      if (!cancelled.aborted) this.report.value = report;
    };
    tell({});
    try {
      const { program, diagnostics } = await this.#prepare({ language, source }, cancelled);
      cancelled.throwIfAborted();
      tell({ diagnostics });
      const { secondsForABoard } = language;
      if (program) {
        await this.#worker.run((library) =>
          work({ library, program, secondsForABoard, tell, cancelled }),
        );
      }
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
  // The problem's input has no way to say what is on the board.
  if (/^problem-/.test(Object(error).code)) return sentence(error);
  const reason = errorText(error).slice(0, 300).replace(/\.$/, "");
  const unfetched = error instanceof Error && error.name === "NetworkError";
  return say(unfetched ? "program.notFetched" : "program.broke", { reason });
}
