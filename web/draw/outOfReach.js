// Draw explains an impossible board by shading the squares that no route can stand on.

/** @import { Scene } from "../canvas/frame.js" */
/** @import { Puzzle } from "../model/types.js" */
/** @import { App } from "../page/app.js" */
import { shade } from "../canvas/shade.js";
import { say } from "../words/say.js";

/** The squares are found on the page's thread, so that they never lag behind an edit. */
const MOST_SQUARES = 512 * 512;

/** @type {WeakMap<Puzzle, Uint8Array | null>} */
const known = new WeakMap();

/** @param {App} app */
function shadedSquares({ engine, solving }) {
  const { puzzle, answer, beyond } = solving.shown.value;
  const impossible = (beyond ?? answer)?.routes.shortest.outcome === "impossible";
  if (!impossible || puzzle.walls.length > MOST_SQUARES) return null;
  if (!known.has(puzzle)) {
    const squares = engine.quick.outOfReach(puzzle);
    known.set(puzzle, squares.includes(1) ? squares : null);
  }
  return known.get(puzzle);
}

/** @param {App} app @param {Scene} scene @returns {Scene} */
export function withOutOfReach(app, scene) {
  const squares = shadedSquares(app);
  if (!squares) return scene;
  const [ground, ...rest] = scene.layers;
  return { ...scene, layers: [ground, shade(scene.board, squares), ...rest] };
}

/** @param {App} app */
export const outOfReachSentence = (app) =>
  shadedSquares(app) ? say(`${app.puzzle.value.rules}.outOfReach`) : "";
