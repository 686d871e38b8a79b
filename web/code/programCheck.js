/** @import { Diagnostic } from "../compiler/diagnostics.js" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { HuntStep, Rules } from "../model/types.js" */
import { signal } from "@preact/signals";
import { textOf } from "../storage/files.js";
import { loadProgram, storeProgram } from "../storage/program.js";
import { errorText, say, sentence } from "../words/say.js";
import { Compiler } from "./compiler.js";
import { WorkerLost } from "./hostedWorker.js";
import { Runner } from "./runner.js";

/** The judge allows a second, but here a program is unoptimised and carries checks. */
const HUNT = { timeLimit: 3, duration: 4, mostBoards: 5000 };
const MOST_SOURCE_BYTES = 2 ** 20;

/**
 * What is known of one check so far.
 * @typedef {object} Report
 * @property {string} source The text that it is about.
 * @property {"running" | "ended" | "cancelled"} state
 * @property {Diagnostic[]} [diagnostics] Once the compiler has finished.
 * @property {HuntStep} [step] The latest.
 * @property {string} [trouble] A failure of the page or the browser, never of the program.
 */

/** The person's source, and its way through the compiler and the hunt. It outlasts the dialog. */
export class ProgramCheck {
  compiler = new Compiler();
  source = signal(loadProgram());
  /** Why the source will not survive a reload. */
  unsaved = signal("");
  /** What was amiss with the last file, or the last press. */
  complaint = signal("");
  /** The problem, where the person has named it. */
  rules = signal(/** @type {Rules | undefined} */ (undefined));
  report = signal(/** @type {Report | undefined} */ (undefined));
  #engine;
  /** @type {AbortController | undefined} */
  #running;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @param {string} source */
  edit(source) {
    this.source.value = source;
    this.complaint.value = "";
    try {
      storeProgram(source);
      this.unsaved.value = "";
    } catch (error) {
      this.unsaved.value = say("program.unsaved", { reason: errorText(error).replace(/\.$/, "") });
    }
  }

  /** @param {string | File} given In place of the source. */
  async take(given) {
    const name = typeof given === "string" ? say("import.pasted") : given.name;
    try {
      const source = typeof given === "string" ? given : await textOf(given, MOST_SOURCE_BYTES);
      if (!source.trim() || source.includes("\0"))
        throw new Error(say("program.notText", { name }));
      this.forget();
      this.edit(source.replace(/\r\n?/g, "\n"));
      if (source.includes("\ufffd")) this.complaint.value = say("program.notUnicode", { name });
    } catch (error) {
      this.complaint.value = sentence(error);
    }
  }

  /** Another program is coming, to which nothing of the last one applies. */
  forget() {
    this.cancel();
    this.rules.value = undefined;
    this.report.value = undefined;
  }

  /** A check that has reached the boards is made again. @param {Rules | undefined} rules */
  choose(rules) {
    this.rules.value = rules;
    if (!this.report.peek()?.step) return;
    this.cancel();
    this.start();
  }

  cancel() {
    this.#running?.abort();
    const report = this.report.peek();
    if (report?.state === "running") this.report.value = { ...report, state: "cancelled" };
  }

  async start() {
    const source = this.source.peek();
    this.complaint.value = source.trim() ? "" : say("program.empty");
    if (!source.trim() || this.report.peek()?.state === "running") return;
    this.#running = new AbortController();
    const cancelled = this.#running.signal;
    /** @param {Partial<Report>} news */
    const tell = (news) => {
      if (cancelled.aborted) return;
      this.report.value = { source, state: "running", ...this.report.peek(), ...news };
    };
    this.report.value = { source, state: "running" };
    try {
      const { binary, diagnostics } = await this.compiler.compile(source, cancelled);
      tell({ diagnostics });
      if (binary) await this.#hunt(source, binary, cancelled, (step) => tell({ step }));
      tell({ state: "ended" });
    } catch (error) {
      tell({ state: "ended", trouble: troubleOf(error) });
    }
  }

  /**
   * @param {string} source
   * @param {Uint8Array<ArrayBuffer>} binary
   * @param {AbortSignal} cancelled
   * @param {(step: HuntStep) => void} onStep
   */
  async #hunt(source, binary, cancelled, onStep) {
    const worker = this.#engine.newWorker();
    const runner = new Runner(binary);
    const rules = this.rules.peek();
    cancelled.throwIfAborted();
    cancelled.onabort = () => worker.cancel();
    try {
      await worker.run(async (service) => {
        let step = await service.startHunt({ ...HUNT, source, rules });
        for (onStep(step); step.next && !cancelled.aborted; onStep(step)) {
          step = await service.continueHunt(await runner.run(step.next));
        }
      });
    } finally {
      worker.close();
      runner.end();
    }
  }
}

/** @param {unknown} error */
function troubleOf(error) {
  if (error instanceof WorkerLost && !error.message) return say("program.absent");
  const reason = errorText(error).slice(0, 300).replace(/\.$/, "");
  const unfetched = error instanceof Error && error.name === "NetworkError";
  return say(unfetched ? "program.notFetched" : "program.broke", { reason });
}
