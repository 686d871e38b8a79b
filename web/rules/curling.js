/** @import { RuleSet } from "./index.js" */
import { sliding } from "./sliding.js";
import { answerView } from "./views/answer.js";

/** @type {RuleSet} */
export const curling = {
  ...sliding,
  routeView: answerView("curling"),
  order: { width: 9, height: 8, throws: 6, unique: true },
};
