// The gesture that closes or replaces something never acts on what appears beneath it.

/** The usual longest pause within a double click. */
const DOUBLE_PRESS_MS = 500;

/** How far apart, in pixels, the two presses may be. A finger aims less well than a mouse. */
const MOUSE_SLOP = 5;
const FINGER_SLOP = 30;

const CONTROLS = "button, a, label, input, select, textarea, canvas, [role=option]";
const REST_OF_A_PRESS = ["mousedown", "pointerup", "mouseup", "click", "dblclick"];

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? (target.closest(CONTROLS) ?? target) : null;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call it once, before anything else listens. */
export function ignoreStrayGestures() {
  ignoreSecondPresses();
  ignoreHeldKeys();
}

/** Drops the second half of a double click or tap, if the first put something else in its way. */
function ignoreSecondPresses() {
  /** @type {{ control: Element | null, x: number, y: number, liftedAt: number } | undefined} */
  let last;
  let stray = false;

  /** @param {PointerEvent} press */
  function isStray({ target, timeStamp, clientX, clientY, pointerType }) {
    if (!last || timeStamp - last.liftedAt > DOUBLE_PRESS_MS) return false;
    const slop = pointerType === "mouse" ? MOUSE_SLOP : FINGER_SLOP;
    if (Math.hypot(clientX - last.x, clientY - last.y) > slop) return false;
    const thereNow = controlOf(document.elementFromPoint(last.x, last.y));
    return thereNow !== last.control && controlOf(target) !== last.control;
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    stray = isStray(event);
    if (stray) return swallow(event);
    const { clientX: x, clientY: y } = event;
    last = { control: controlOf(document.elementFromPoint(x, y)), x, y, liftedAt: -Infinity };
  }

  /** @param {Event} event */
  function onRest(event) {
    const madeByKey = event.type === "click" && /** @type {MouseEvent} */ (event).detail === 0;
    if (stray && !madeByKey) swallow(event);
    else if (last && !stray && event.type === "pointerup") last.liftedAt = event.timeStamp;
  }

  addEventListener("pointerdown", onPress, true);
  for (const name of REST_OF_A_PRESS) addEventListener(name, onRest, true);
}

/** A held Enter or Space does not press whatever gets the focus next. */
function ignoreHeldKeys() {
  /** @type {EventTarget | null} */
  let pressed = null;
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (!event.repeat) pressed = event.target;
    else if (event.target !== pressed) swallow(event);
  }
  addEventListener("keydown", onKeyDown, true);
}
