/** @import { Report } from "./checker.js" */
/** @import { Remark } from "./languages/language.js" */
import { say } from "../words/say.js";

/** What other judges' compilers refuse is not known. */
const ONLY_ON_POJ = ["newerCpp", "refusedName", "needsHeader", "flushesInput"];

/** @param {Remark} remark */
export const remarkText = ({ kind, args = {}, text = "" }) =>
  kind ? say(`remark.${kind}`, /** @type {any} */ (args)) : text;

/** All that a report says about the source, the gravest first. @param {Report | undefined} report @returns {Remark[]} */
export function remarksOf(report) {
  const { cause, run, step, warnings = [], diagnostics = [] } = report ?? {};
  // It was only run on an input that it is not meant for.
  if (step?.unrecognised) return [];
  const fault = run?.fault;
  const others = warnings.filter(({ line }) => !line || line !== fault?.line);
  const isOnPoj = report?.problem?.isOnPoj ?? true;
  const relevant = diagnostics.filter(({ kind = "" }) => isOnPoj || !ONLY_ON_POJ.includes(kind));
  return [cause ?? [], fault ?? [], others, relevant].flat();
}
