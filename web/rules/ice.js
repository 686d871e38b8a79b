/** @import { Own } from "./index.js" */
import { answerView } from "./views/answer.js";

/** @type {Own} */
export const ice = {
  routeView: answerView("ice"),
  order: { width: 12, height: 10, throws: 9, unique: true, kinds: [] },
};
