/** @import { RuleSet } from "./index.js" */
import { costsView } from "./views/costs.js";
import { walking } from "./walking.js";

/** @type {RuleSet} */
export const terrain = {
  ...walking,
  routes: ["shortest"],
  routeView: costsView,
  order: { width: 24, height: 16 },
};
