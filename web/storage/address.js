/** @import { Engine } from "../engine/engine.js" */
/** @import { Workspace } from "../model/workspace.js" */
/** @import { Arrival, Session } from "./session.js" */
import { isQuick } from "../engine/engine.js";
import { shownIn } from "../model/workspace.js";
import { addressWith, queryOf } from "./query.js";
import { noteInTab, tabNote } from "./tab.js";

/** A longer link is not kept in the address, and not offered for sharing. */
export const LONGEST_LINK = 30_000;

/** A larger pack is slow to write after every edit, and its link is seldom short enough. */
const MOST_PACK_SQUARES = 512 * 512;

/** Safari throws past 100 changes of the address in 10 seconds, and older ones in 30. */
const PAUSE_MS = 150;
const RETRY_MS = 1000;

/** Where the page is, without what it shows. */
export const pageAddress = () => addressWith(location.href.split("#")[0], {});

/** @returns {Arrival} */
const entryHere = () => ({
  id: history.state?.id,
  revision: history.state?.revision,
  link: location.hash.length > 1 ? location.href : undefined,
});

/** How the page came to be loaded. @returns {Arrival} */
export function firstArrival() {
  const entry = entryHere();
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // The tab's note is never behind, as the address may be.
  const trustsNote = navigation?.type === "reload" || (!entry.id && !entry.link);
  const { id = entry.id } = trustsNote ? tabNote() : {};
  return id === entry.id ? entry : { id, link: entry.link };
}

/** Keeps the address, and the browser's Back and Forward, in step with the workspace. */
export class Address {
  #engine;
  #worker;
  /** @type {{ state: Arrival, address: string } | undefined} */
  #waiting;
  /** Runs while the address may not be written again. @type {number | undefined} */
  #pause;
  /** The workspace that the address is for. @type {Workspace} */
  #told;
  /** Its link, without a query, once that is written. */
  #link = "";
  /** The link is for the whole pack, and not just the board on show. */
  #whole = false;
  #arriving = false;

  /** @param {Engine} engine @param {Session} session */
  constructor(engine, session) {
    const { workspace } = session.editor;
    this.#engine = engine;
    this.#worker = engine.newWorker();
    this.#told = workspace.peek();
    // A link that did not open stays in the address until the first change, and can be tried again.
    const unopened = session.problem.peek() ? workspace.peek() : undefined;
    if (!unopened) this.#write(workspace.peek(), workspace.peek() === session.placeholder);

    workspace.subscribe((shown) => {
      if (shown === unopened) return;
      noteInTab({ id: shown.id });
      const told = this.#told;
      const turned = shown.pack.index !== told.pack.index;
      const same =
        shown.id === told.id &&
        shown.pack.puzzles === told.pack.puzzles &&
        shown.pack.title === told.pack.title &&
        shown.mode === told.mode &&
        (this.#whole || !turned);
      if (this.#arriving) return;
      if (!same) this.#write(shown, shown === session.placeholder);
      else if (turned || shown.learn !== told.learn) this.#writeQuery(shown);
    });
    session.onLeave = () => {
      this.#flush();
      attempt(() => history.pushState(null, "", pageAddress()));
      this.#endPause();
    };
    addEventListener("popstate", async () => {
      this.#worker.cancel();
      this.#waiting = undefined;
      this.#arriving = true;
      await session.arrive(entryHere());
      this.#arriving = false;
      this.#endPause();
      this.#write(workspace.peek(), workspace.peek() === session.placeholder);
    });
  }

  /** @param {Workspace} workspace @param {boolean} bare It gets no link. */
  async #write(workspace, bare, whole = this.#mayHold(workspace.pack)) {
    this.#told = workspace;
    this.#whole = whole;
    this.#link = "";
    const state = { id: workspace.id, revision: workspace.revision };
    const { puzzles, title } = whole
      ? workspace.pack
      : { puzzles: [shownIn(workspace)], title: "" };
    const base = pageAddress();
    // A large board's link takes a while, and the old one must not stand in for it meanwhile.
    if (bare || !isQuick(puzzles)) this.#replace(state, base);
    if (bare) return this.#worker.cancel();
    // A sealed board must not give its solution away because another is being drawn.
    const play = workspace.mode === "play" || (whole && workspace.sealed.length > 0);
    const options = { base, play, pack: true, title };
    const link = await this.#engine.write(puzzles, "link", this.#worker, options).catch(() => base);
    if (!link) return;
    if (link !== base && link.length <= LONGEST_LINK) {
      this.#link = link;
      this.#writeQuery(this.#told);
    } else if (puzzles.length > 1) this.#write(this.#told, false, false);
    else this.#replace(state, base);
  }

  /** @param {Workspace["pack"]} pack */
  #mayHold({ puzzles }) {
    if (puzzles.length > this.#engine.limits.packBoards) return false;
    const squares = puzzles.reduce((sum, { walls }) => sum + walls.length, 0);
    return puzzles.length === 1 || squares <= MOST_PACK_SQUARES;
  }

  /** The boards are the same, so their link need not be written again. @param {Workspace} workspace */
  #writeQuery(workspace) {
    this.#told = workspace;
    if (!this.#link) return;
    const { id, revision, pack } = workspace;
    const linked = this.#whole ? workspace : { ...workspace, pack: { ...pack, index: 0 } };
    this.#replace({ id, revision }, addressWith(this.#link, queryOf(linked)));
  }

  /** @param {Arrival} state @param {string} address */
  #replace(state, address) {
    this.#waiting = { state, address };
    if (this.#pause === undefined) this.#flush();
  }

  #flush() {
    const waiting = this.#waiting;
    this.#endPause();
    if (!waiting) return;
    const written = attempt(() => history.replaceState(waiting.state, "", waiting.address));
    if (written) this.#waiting = undefined;
    this.#pause = setTimeout(() => this.#flush(), written ? PAUSE_MS : RETRY_MS);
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
