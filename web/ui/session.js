/** @import { Reading } from "../model/types.js" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Sheet } from "../model/editor.js" */
/** @import { App } from "./app.js" */
import { samePuzzle } from "../model/edits.js";
import { WELCOME } from "../model/examples.js";
import { messageOf } from "../model/words.js";
import { Address } from "../storage/address.js";
import { Drafts } from "../storage/drafts.js";
import { draftProblem, storageProblem } from "./wording/storage.js";

/** Decides what a visit opens, then keeps the address and the drafts in step with the editor. */
export class Session {
  #engine;
  #address;
  /** The link that the visit began with. @type {Reading | undefined} */
  #reading;
  #problem = "";
  #welcomes = false;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#address = new Address(engine);
    this.drafts = new Drafts(engine);
  }

  /** A new link, else this tab's own work, else the latest draft, else the welcome. @returns {Promise<Sheet>} */
  async firstSheet() {
    const returning = this.#address.isOwn();
    const reading = this.#readLink();
    this.#reading = reading;
    const stored = reading && !returning ? undefined : await this.#storedSheet(returning);
    if (stored) return stored;
    this.#welcomes = !reading;
    return { puzzles: (reading ?? this.#engine.quick.read(WELCOME)).puzzles, index: 0, source: {} };
  }

  /** @param {App} app */
  follow(app) {
    const { editor } = app;
    const first = editor.sheet.peek();
    let playing = this.#reading?.play ?? false;
    app.playing.value = playing;
    const writeAddress = () => this.#address.write(editor.settled.peek(), app.playing.peek());
    // Until the first edit a link stays as it came, even a damaged one, and the welcome is no draft.
    editor.sheet.subscribe((sheet) => {
      if (sheet === first && this.#welcomes) return;
      this.drafts.save(sheet);
      if (sheet !== first || this.#addressLags(sheet)) writeAddress();
    });
    this.drafts.failure.subscribe(
      (error) => error && app.complain(storageProblem(error), { lasting: true }),
    );
    if (this.#problem) app.complain(this.#problem);
    app.playing.subscribe((play) => {
      if (play === playing) return;
      playing = play;
      writeAddress();
    });

    addEventListener("hashchange", () => {
      const reading = this.#readLink();
      if (reading) return app.open(reading.puzzles, { play: reading.play });
      if (this.#problem) app.complain(this.#problem);
      writeAddress();
    });
  }

  /** @param {Sheet} sheet */
  #addressLags({ puzzles, index }) {
    const linked = this.#reading?.puzzles[0];
    return linked ? !samePuzzle(linked, puzzles[index]) : !this.#problem;
  }

  /** @param {boolean} returning */
  async #storedSheet(returning) {
    const { drafts } = this;
    const linked = this.#reading?.puzzles[0];
    const list = await drafts.list().catch((error) => {
      drafts.report(error);
      return [];
    });
    try {
      const resumed = returning ? await drafts.resume(list, linked) : undefined;
      return resumed ?? (linked || list.length === 0 ? undefined : await drafts.open(list[0]));
    } catch (error) {
      this.#problem ||= draftProblem(error);
      return undefined;
    }
  }

  #readLink() {
    this.#problem = "";
    try {
      return this.#address.read();
    } catch (error) {
      this.#problem = `This link did not open: ${messageOf(error)}.`;
      return undefined;
    }
  }
}
