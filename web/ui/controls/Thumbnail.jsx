/** @import { Puzzle } from "../../model/types.js" */
import { useMemo } from "preact/hooks";
import { miniature } from "../../model/miniature.js";
import { sceneOf } from "../../rules/index.js";
import { Picture } from "./Picture.jsx";

/** With room for a miniature to be drawn shape by shape, so the main board's bitmap is not used. */
const SIZE = { width: 288, height: 216 };
const LARGE = { width: 480, height: 360 };

/** A small picture of a puzzle of any size. @param {{ puzzle: Puzzle, large?: boolean }} props */
export function Thumbnail({ puzzle, large }) {
  const scene = useMemo(() => sceneOf(miniature(puzzle)), [puzzle]);
  return <Picture scene={scene} size={large ? LARGE : SIZE} />;
}
