/** @import { Own } from "./index.js" */
import { costsView } from "./views/costs.js";

/** @type {Own} */
export const terrain = {
  routeView: costsView,
  order: { width: 24, height: 16, keys: 0, diagonals: "none" },
};
