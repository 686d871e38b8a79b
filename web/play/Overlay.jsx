import { Flag } from "lucide-preact";
import { useApp } from "../ui/context.js";
import { useGame } from "./game.js";

const CONFETTI = 28;
/** In degrees. It spreads any number of pieces evenly. */
const GOLDEN_ANGLE = 137.5;
/** The pointer stays this far inside the view. */
const INSET = 20;

/** @param {number} x @param {number} y */
const placedAt = (x, y) => ({ left: `${x}px`, top: `${y}px` });

/** Confetti for a win, and until then a pointer to a goal that is out of view. */
export function Overlay() {
  const { stage } = useApp();
  const game = useGame();
  const { x, y, scale } = stage.camera.viewport.value;
  const { width, height } = stage.camera.size.value;
  const { goal } = game.puzzle.value;
  const [left, top] = [x + (goal.x + 0.5) * scale, y + (goal.y + 0.5) * scale];
  if (game.arrived.value) {
    if (!game.justWon.value) return null;
    return (
      <div class="confetti" style={placedAt(left, top)}>
        {Array.from({ length: CONFETTI }, (_, at) => (
          <i key={at} style={{ "--way": `${at * GOLDEN_ANGLE}deg`, "--far": `${50 + at * 4}px` }} />
        ))}
      </div>
    );
  }
  const [across, down] = [left - width / 2, top - height / 2];
  if (Math.abs(across) <= width / 2 && Math.abs(down) <= height / 2) return null;
  const part = Math.min(
    (width / 2 - INSET) / Math.abs(across),
    (height / 2 - INSET) / Math.abs(down),
  );
  const buttons = stage.canvas.closest(".board")?.querySelector(".zoom");
  const at = { x: width / 2 + across * part, y: height / 2 + down * part };
  return (
    <div class="to-goal" style={placedAt(at.x, clearOf(buttons, at))}>
      <Flag />
    </div>
  );
}

/** The pointer's height, once it has stepped above or below the buttons in a right-hand corner. @param {Element | null | undefined} buttons @param {{ x: number, y: number }} at */
function clearOf(buttons, { x, y }) {
  if (!(buttons instanceof HTMLElement) || x < buttons.offsetLeft - INSET) return y;
  const above = buttons.offsetTop - INSET;
  const below = buttons.offsetTop + buttons.offsetHeight + INSET;
  if (y <= above || y >= below) return y;
  return above > INSET ? above : below;
}
