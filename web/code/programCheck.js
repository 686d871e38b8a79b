/** @import { Engine } from "../engine/engine.js" */
/** @import { Rules } from "../model/types.js" */
import { signal } from "@preact/signals";
import { bytesOf } from "../storage/files.js";
import { loadProgram, storeProgram } from "../storage/program.js";
import { errorText, say, sentence } from "../words/say.js";
import { Checker } from "./checker.js";
import { LANGUAGES } from "./languages/index.js";

const MOST_SOURCE_BYTES = 2 ** 20;

/** The person's source, and its way through the compiler and the hunt. It outlasts the dialog. */
export class ProgramCheck {
  compiler = LANGUAGES[0].toolchain;
  source = signal(loadProgram());
  /** Why the source will not survive a reload. */
  unsaved = signal("");
  /** What was amiss with the last file, or the last press. */
  complaint = signal("");
  /** The problem, where the person has named it. */
  rules = signal(/** @type {Rules | undefined} */ (undefined));
  #checker;
  #textOf;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#checker = new Checker(engine);
    this.#textOf = engine.quick.textOf;
    this.report = this.#checker.report;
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
      const source =
        typeof given === "string" ? given : this.#textOf(await bytesOf(given, MOST_SOURCE_BYTES));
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
    this.#checker.forget();
    this.rules.value = undefined;
  }

  /** A check that has reached the boards is made again. @param {Rules | undefined} rules */
  choose(rules) {
    this.rules.value = rules;
    if (!this.report.peek()?.step) return;
    this.cancel();
    this.start();
  }

  cancel() {
    this.#checker.cancel();
  }

  start() {
    const source = this.source.peek();
    this.complaint.value = source.trim() ? "" : say("program.empty");
    if (!source.trim() || this.report.peek()?.state === "running") return;
    this.#checker.check({ language: LANGUAGES[0], source }, { rules: this.rules.peek() });
  }
}
