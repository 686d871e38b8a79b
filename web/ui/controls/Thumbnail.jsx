/** @import { Puzzle } from "../../model/types.js" */
import { useMemo } from "preact/hooks";
import { miniature } from "../../model/miniature.js";
import { sceneOf } from "../../rules/index.js";
import { Picture } from "./Picture.jsx";

/** With room for a miniature to be drawn shape by shape, so the main board's bitmap is not used. */
const SIZE = { width: 288, height: 216 };

/** A small picture of a puzzle of any size. @param {{ puzzle: Puzzle }} props */
export function Thumbnail({ puzzle }) {
  const scene = useMemo(() => sceneOf(miniature(puzzle)), [puzzle]);
  return <Picture scene={scene} size={SIZE} />;
}
