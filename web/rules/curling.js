/** @import { RuleSet } from "./index.js" */
import { sliding } from "./sliding.js";
import { answerView, searchView } from "./views/throwViews.js";

/** @type {RuleSet} */
export const curling = {
  ...sliding,
  views: [answerView("curling"), searchView],
  order: { width: 9, height: 8, throws: 6, unique: true },
};
