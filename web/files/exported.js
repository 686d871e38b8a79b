// What SVG, PNG and print draw is decided here, once for them all.

/** @import { Scene } from "../canvas/frame.js" */
/** @import { NamedRoute, Puzzle, RouteName, SvgFigure } from "../model/types.js" */
/** @import { App } from "../page/app.js" */
import { limitOf } from "../engine/engine.js";
import { sceneOf } from "../rules/index.js";
import { answerSentences, kindOf, routeTitle } from "../rules/sentences.js";
import { shownName } from "../words/names.js";
import { joined, listed, say } from "../words/say.js";

/**
 * @typedef {object} Exported
 * @property {Puzzle} puzzle
 * @property {() => SvgFigure[]} figures For SVG.
 * @property {Scene[]} scenes The same, for PNG and print. A comparison has two.
 * @property {string} summary Says which routes are drawn, or why none is.
 * @property {string} answers The routes' counts in words; empty where there is no route to tell of.
 */

/** `paper` asks for the printed style in SVG and PNG too, and `hands` for the wall followers in that style. */
export const USUAL_EXPORT = { routes: true, paper: false, hands: false };

/** Both hands would flood a printed maze, so it has them only on request. @param {App} app @param {RouteName[]} shown @returns {RouteName[]} */
export const routesOnPaper = (app, shown) =>
  app.exportChoices.value.hands || !shown.includes("shortest") ? shown : ["shortest"];

/** Tells the lines apart without colour, where there are several. @param {RouteName[]} names */
export const linesSentence = (names) =>
  names.some((name) => name !== "shortest")
    ? joined(names.map((name) => say(`print.line.${name}`)))
    : "";

/** The board with the routes that are on show. A game gives none away. @param {App} app @returns {Exported} */
export function exportedFrom(app, paper = app.exportChoices.value.paper) {
  const puzzle = app.editor.settled.value;
  /** @param {NamedRoute[]} routes */
  const figuresWith = (routes) => () => [{ routes, captions: captionsOf(app, puzzle, routes) }];
  /** @param {string} summary */
  const bare = (summary) => ({
    puzzle,
    figures: figuresWith([]),
    scenes: [sceneOf(puzzle)],
    summary,
    answers: "",
  });
  if (app.mode.value.isGame) return bare(say("export.inPlay"));
  if (!app.exportChoices.value.routes) return bare(say("export.noRoutes"));
  const picture = app.mode.value.picture?.();
  if (picture) {
    const { scenes, figures, step, caption } = picture;
    return {
      puzzle,
      scenes,
      figures,
      summary: say("export.drawsStep", { step }),
      answers: caption,
    };
  }
  const solved = app.solving.shown.value;
  const answer = app.mode.value.answer?.() ?? app.answer.value;
  if (solved.puzzle !== puzzle || !solved.answer || !answer) return bare(say("export.noRouteYet"));
  const names = paper ? routesOnPaper(app, app.shownRoutes.value) : app.shownRoutes.value;
  if (names.length === 0) return bare(say("export.allHidden"));

  const routes = names.flatMap((name) => {
    const route = answer.routes[name];
    return route ? { name, ...route } : [];
  });
  const drawn = routes
    .filter(({ moves }) => moves)
    .map(({ name }) => routeTitle(puzzle.rules, name));
  const key = answer === solved.answer ? "export.draws" : "export.drawsOverLimit";
  return {
    puzzle,
    figures: figuresWith(routes),
    scenes: [sceneOf(puzzle, answer, names)],
    summary: drawn.length > 0 ? say(key, { routes: listed(drawn) }) : say("export.noneToDraw"),
    answers: joined([
      answerSentences(puzzle, solved.answer, solved.beyond, names),
      linesSentence(names),
    ]),
  };
}

/** "At most 10 throws.", where the rules have a limit. @param {App} app @param {Puzzle} puzzle */
export function limitSentence({ engine }, puzzle) {
  const count = limitOf(engine.quick, puzzle);
  return count ? say("print.limit", { limit: say(`${puzzle.rules}.count`, { count }) }) : "";
}

/** The words under an SVG's board. @param {App} app @param {Puzzle} puzzle @param {NamedRoute[]} routes */
function captionsOf(app, puzzle, routes) {
  const { answer, beyond } = app.solving.shown.peek();
  return {
    name: shownName(puzzle.name),
    summary: joined([say("page.sentence", { text: kindOf(puzzle) }), limitSentence(app, puzzle)]),
    answers: answer
      ? routes.map(({ name }) => answerSentences(puzzle, answer, beyond, [name]))
      : [],
  };
}
