// Answering the quiz on the board.

/** @import { Square } from "../model/types.js" */
/** @import { App } from "../page/app.js" */
/** @import { PointerTool } from "../ui/board/pointer.js" */
/** @import { Quiz } from "./quiz.js" */
import { ARROWS, nearestOn, sameSquare } from "../model/squares.js";

/** A press and a lift on one square answer with it. @param {Quiz} quiz @returns {PointerTool} */
export function quizPointer(quiz) {
  /** @type {Square | undefined} */
  let pressed;
  return {
    cursor: "pointer",
    press(square) {
      pressed = square;
      quiz.cursor.value = undefined;
      return true;
    },
    moveTo(square) {
      if (pressed && !sameSquare(pressed, square)) pressed = undefined;
    },
    lift() {
      if (pressed) quiz.answer(pressed);
      pressed = undefined;
    },
    cancel: () => (pressed = undefined),
  };
}

/** Arrows move a cursor, and Enter or Space answers. @param {App} app @param {Quiz} quiz @param {KeyboardEvent} event */
export function answerByKey({ puzzle, stage }, quiz, event) {
  if (!quiz.on.peek() || event.ctrlKey || event.metaKey || event.altKey) return;
  const { x, y } = quiz.cursor.peek() ?? puzzle.peek().start;
  const arrow = ARROWS[event.key];
  if (arrow) {
    quiz.cursor.value = nearestOn(puzzle.peek(), { x: x + arrow.x, y: y + arrow.y });
    stage.camera.reveal(quiz.cursor.value);
  } else if (event.key === "Enter" || event.key === " ") quiz.answer({ x, y });
  else return;
  event.preventDefault();
}
