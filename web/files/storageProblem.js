import { say } from "../words/say.js";

/** @type {Record<string, "drafts.full" | "drafts.silent" | "drafts.newerStore">} */
const CAUSES = {
  QuotaExceededError: "drafts.full",
  TimeoutError: "drafts.silent",
  VersionError: "drafts.newerStore",
};

/** @param {Error} error */
export const storageProblem = ({ name }) =>
  say("drafts.notSaved", { reason: say(CAUSES[name] ?? "drafts.blocked") });
