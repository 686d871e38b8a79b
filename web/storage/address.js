/** @import { Engine } from "../engine/engine.js" */
/** @import { Puzzle } from "../model/types.js" */
import { isQuick } from "../engine/engine.js";
import { noteInTab, tabNote } from "./tab.js";

/** A longer link is not kept in the address, and not offered for sharing. */
export const LONGEST_LINK = 30_000;

/** Safari throws past 100 changes of the address in 10 seconds. */
const PAUSE_MS = 150;

export const pageAddress = () => location.href.split("#")[0];

/** Keeps a puzzle in the address bar. */
export class Address {
  #engine;
  #lane;
  /** @type {string | undefined} */
  #waiting;
  #pausing = false;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    this.#lane = engine.newLane();
  }

  /** Whether this tab left the address here itself, in which case it may lag the last edit. */
  isOwn() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    return arrival?.type === "reload" || tabNote().fragment === location.hash;
  }

  /** Gives nothing if there is no link, and throws if it is damaged. */
  read() {
    noteInTab({ fragment: location.hash });
    if (location.hash.length <= 1) return undefined;
    this.#lane.cancel();
    this.#waiting = undefined;
    return this.#engine.quick.read(location.href);
  }

  /** @param {Puzzle} puzzle @param {boolean} play */
  async write(puzzle, play) {
    const base = pageAddress();
    // A large board's link takes a while, and the old one must not stand in for it meanwhile.
    if (!isQuick([puzzle])) this.#replace(base);
    const link = await this.#engine.write([puzzle], "link", this.#lane, { base, play });
    if (link) this.#replace(link.length > LONGEST_LINK ? base : link);
  }

  /** @param {string} address */
  #replace(address) {
    this.#waiting = address;
    if (!this.#pausing) this.#flush();
  }

  #flush() {
    const address = this.#waiting;
    this.#waiting = undefined;
    this.#pausing = address !== undefined && address !== location.href;
    if (!this.#pausing) return;
    history.replaceState(history.state, "", address);
    noteInTab({ fragment: location.hash });
    setTimeout(() => this.#flush(), PAUSE_MS);
  }
}
