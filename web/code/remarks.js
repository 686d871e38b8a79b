/** @import { Report } from "./checker.js" */
/** @import { Remark } from "./languages/language.js" */
import { say } from "../words/say.js";

/** @param {Remark} remark */
export const remarkText = ({ kind, args = {}, text = "" }) =>
  kind ? say(`remark.${kind}`, /** @type {any} */ (args)) : text;

/** All that a report says about the source, for an editor to mark. @param {Report | undefined} report */
export const remarksOf = (report) =>
  [report?.run?.fault, ...(report?.run?.warnings ?? []), ...(report?.diagnostics ?? [])].filter(
    (remark) => remark !== undefined,
  );
