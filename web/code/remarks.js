/** @import { Report } from "./checker.js" */
/** @import { Remark } from "./languages/language.js" */
import { say } from "../words/say.js";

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
  return [cause ?? [], fault ?? [], others, diagnostics].flat();
}
