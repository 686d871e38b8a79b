/** @import { Engine } from "../engine/engine.js" */
import { Address, firstArrival } from "./address.js";
import { NO_DATABASE } from "./database.js";
import { Drafts } from "./drafts.js";
import { Session } from "./session.js";
import { claimTab } from "./tab.js";

/** An embed shows its link and stores nothing, so the reader's drafts stay as they are. @param {Engine} engine */
export function startEmbed(engine) {
  addEventListener("hashchange", () => location.reload());
  const drafts = new Drafts(["embed"], () => [], NO_DATABASE);
  return Session.start(engine.quick, drafts, { link: location.hash && location.href });
}

/** Starts a session in this tab, and joins it to the browser's comings and goings. @param {Engine} engine */
export async function startVisit(engine) {
  const drafts = new Drafts(claimTab(), (text) => engine.quick.read(text).puzzles);
  const session = await Session.start(engine.quick, drafts, firstArrival());
  new Address(engine, session);

  addEventListener("beforeunload", (event) => {
    drafts.flush();
    if (drafts.isBehind) event.preventDefault();
  });
  // iOS has no `beforeunload`, and ends a hidden tab without a word.
  addEventListener("pagehide", () => drafts.flush());
  addEventListener("visibilitychange", () => {
    // Another tab may have set this one's draft aside meanwhile.
    if (document.hidden) drafts.flush();
    else session.save();
  });
  drafts.flush().then(() => drafts.tidy());
  return session;
}
