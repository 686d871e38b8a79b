/** @import { Engine } from "../engine/engine.js" */
/** @import { Arrival, Session } from "./session.js" */
/** @import { TabState } from "./tab.js" */
import { fragmentFinder } from "./link.js";
import { addressWith, queryOf } from "./query.js";

/** Safari throws past 100 changes of the address in 10 seconds, and older ones in 30. */
const PAUSE_MS = 150;
const RETRY_MS = 1000;

/** The host's parameters stay in the tab's own address, since a reload may need them. */
const bareAddress = () => addressWith(location.href.split("#")[0], {});

/** @returns {Arrival} */
const entryHere = () => ({
  id: history.state?.id,
  revision: history.state?.revision,
  link: location.hash.length > 1 ? location.href : undefined,
});

/** How the page came to be loaded. @param {TabState} tab @returns {Arrival} */
export function firstArrival(tab) {
  const entry = entryHere();
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // The tab's note is never behind, as the address may be.
  const trustsNote = navigation?.type === "reload" || (!entry.id && !entry.link);
  const { id = entry.id } = trustsNote ? tab.note : {};
  return id === entry.id ? entry : { id, link: entry.link };
}

/** Keeps the address, and the browser's Back and Forward, in step with the workspace. */
export class Address {
  #session;
  #fragmentFor;
  /** Runs while the address may not be written again. @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  /** After Back or Forward, until the workspace of that entry is on show. @type {Promise<void> | undefined} */
  #arrival;

  /** @param {Engine} engine @param {Session} session @param {TabState} tab */
  constructor(engine, session, tab) {
    const { workspace } = session.editor;
    this.#session = session;
    this.#fragmentFor = fragmentFinder(engine, () => this.#writeSoon());
    // A link that did not open stays in the address until the first change, and can be tried again.
    const unopened = session.problem.peek() ? workspace.peek() : undefined;
    workspace.subscribe((shown) => {
      if (shown === unopened) return;
      if (shown.id !== tab.note.id) tab.write({ id: shown.id });
      this.#writeSoon();
    });
    session.onLeave = () => {
      if (workspace.peek() !== unopened) this.#write();
      attempt(() => history.pushState(null, "", bareAddress()));
      this.#endPause();
    };
    addEventListener("popstate", async () => {
      const arrival = session.arrive(entryHere());
      this.#arrival = arrival;
      await arrival;
      if (this.#arrival !== arrival) return;
      this.#arrival = undefined;
      this.#write();
    });
  }

  #writeSoon() {
    if (this.#pause === undefined) this.#write();
  }

  /** Having written, it looks again after a pause, and so catches up with what came meanwhile. */
  #write() {
    this.#endPause();
    if (this.#arrival) return;
    const { id, revision } = this.#session.editor.workspace.peek();
    const address = this.#wanted();
    if (address === location.href && id === history.state?.id) return;
    const written = attempt(() => history.replaceState({ id, revision }, "", address));
    this.#pause = setTimeout(() => this.#write(), written ? PAUSE_MS : RETRY_MS);
  }

  /** While a large board's link is being written, the old one must not stand in for it. */
  #wanted() {
    const shown = this.#session.editor.workspace.peek();
    if (shown === this.#session.placeholder) return bareAddress();
    const { fragment, whole } = this.#fragmentFor(shown);
    if (!fragment) return bareAddress();
    const linked = whole ? shown : { ...shown, pack: { ...shown.pack, index: 0 } };
    return addressWith(bareAddress() + fragment, queryOf(linked));
  }

  #endPause() {
    clearTimeout(this.#pause);
    this.#pause = undefined;
  }
}

/** Tells whether the browser allowed it. @param {() => void} change */
function attempt(change) {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}
