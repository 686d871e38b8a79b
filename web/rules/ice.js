/** @import { RuleSet } from "./index.js" */
import { sliding } from "./sliding.js";
import { answerView } from "./views/answer.js";

/** @type {RuleSet} */
export const ice = {
  ...sliding,
  routeView: answerView("ice"),
  order: { width: 12, height: 10, throws: 9, unique: true },
};
