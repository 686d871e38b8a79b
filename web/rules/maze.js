/** @import { Own } from "./index.js" */
import { walkersView } from "./views/walkers.js";

/** @type {Own} */
export const maze = {
  routeView: walkersView,
  order: { width: 31, height: 21, style: "winding", confound: false },
};
