/** @import { RuleSet } from "./index.js" */
import { walkersView } from "./views/walkers.js";
import { walking } from "./walking.js";

/** @type {RuleSet} */
export const maze = {
  ...walking,
  routes: ["left", "right", "shortest"],
  routeView: walkersView,
  order: { width: 31, height: 21, style: "winding", confound: false },
};
