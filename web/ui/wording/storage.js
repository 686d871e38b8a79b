import { messageOf } from "../../model/words.js";

/** @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: "this browser's storage is full",
  TimeoutError: "this browser's storage does not answer",
  VersionError: "the stored ones belong to a newer version of Cornice",
};

/** @param {Error} error */
export function storageProblem({ name, message }) {
  const cause = CAUSES[name] ?? (name === "Error" ? message : "this browser's storage is blocked");
  return `Drafts are not being saved: ${cause}. To keep your work, save it to a file.`;
}

/** @param {unknown} error */
export const draftProblem = (error) =>
  `The draft did not open: ${messageOf(error)}. It is left as it is.`;
