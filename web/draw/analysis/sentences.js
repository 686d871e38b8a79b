/** @import { Aim, Refinement, Square } from "../../model/types.js" */
/** @import { Forecast } from "./whatIf.js" */
import { contains, indexOf } from "../../model/squares.js";
import { say } from "../../words/say.js";
import { effectAt, hasRoute } from "./whatIf.js";

/** @param {Aim} aim @param {Refinement} refinement */
export function refinementSentence(aim, { finding, squares, par }) {
  const count = squares.length;
  switch (finding) {
    case "changed":
      return say(`${aim}.changed`, { count, par });
    case "partly":
      return say("tidy.partly", { count });
    case "needless":
      return say(aim === "tidy" ? "tidy.needless" : "unique.needless");
    case "atLimit":
      return say("harder.atLimit");
    case "noRoute":
      return say("refine.noRoute");
    case "notFound":
      return say(`${aim}.notFound`);
  }
}

/** What a click there would do; nothing where it changes no wall. @param {Forecast} forecast @param {Square} square */
export function effectSentence(forecast, square) {
  if (!contains(forecast.puzzle, square)) return undefined;
  const at = indexOf(forecast.puzzle, square);
  const effect = effectAt(forecast, at);
  if (!effect) return undefined;
  const par = forecast.toggled[at];
  if (hasRoute(forecast) || effect === "unknown") return say(`click.${effect}`, { square, par });
  return say(effect === "same" ? "click.stillImpossible" : "click.opens", { square, par });
}
