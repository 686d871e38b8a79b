/** @import { Own } from "./index.js" */
import { answerView } from "./views/answer.js";

/** @type {Own} */
export const curling = {
  routeView: answerView("curling"),
  order: { width: 9, height: 8, throws: 6, unique: true },
};
