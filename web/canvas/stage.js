/** @import { Scene } from "./frame.js" */
import { computed, effect, signal } from "@preact/signals";
import { Camera } from "./camera.js";
import { paint } from "./frame.js";
import { followPalette, paletteOf } from "./palette.js";

/** Keeps a canvas showing a scene, at the screen's density and in the page's colours. */
export class Stage {
  canvas = document.createElement("canvas");
  #size = signal({ width: 0, height: 0 });
  #density = signal(devicePixelRatio);
  #palette = signal(paletteOf("light"));
  /** @type {(() => void) | undefined} */
  #due;
  #resting = false;
  #scene;

  /** @param {Scene} first */
  constructor(first) {
    const scene = signal(first);
    this.#scene = scene;
    const board = computed(() => scene.value.board);
    this.camera = new Camera(board, this.#size, this.#density);

    new ResizeObserver(([{ contentRect }]) => {
      this.#size.value = { width: contentRect.width, height: contentRect.height };
    }).observe(this.canvas);
    followPalette((palette) => {
      this.#palette.value = palette;
    });
    this.#watchDensity();

    effect(() => {
      const latest = scene.value;
      const view = {
        size: this.#size.value,
        density: this.#density.value,
        viewport: this.camera.viewport.value,
        palette: this.#palette.value,
      };
      this.#due = () => paint(this.canvas, latest, view);
      if (this.#resting) return;
      this.#resting = true;
      queueMicrotask(() => this.#paintDue());
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene.value = scene;
  }

  /** Paints at once, since waiting for a frame may miss it, but then rests until the next. */
  #paintDue() {
    const due = this.#due;
    this.#due = undefined;
    this.#resting = due !== undefined;
    if (!due) return;
    requestAnimationFrame(() => this.#paintDue());
    due();
  }

  /** It changes when the page is zoomed, or moved to another screen. */
  #watchDensity() {
    this.#density.value = devicePixelRatio;
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", () => this.#watchDensity(), { once: true });
  }
}
