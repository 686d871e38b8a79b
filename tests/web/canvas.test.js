import { beforeAll, expect, test, vi } from "vitest";
import { compile } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { drawWith, library } from "../../web/canvas/library.js";
import { paletteOf } from "../../web/canvas/palette.js";
import { Trail } from "../../web/canvas/trail.js";

/** Keeps the place where each piece ends. */
class Path {
  ends = [];
  moveTo = (x, y) => this.ends.push({ x, y, moved: true });
  lineTo = (x, y) => this.ends.push({ x, y });
  quadraticCurveTo = (_x, _y, x, y) => this.lineTo(x, y);
  arc = (x, y, radius, _from, to) =>
    this.lineTo(x + radius * Math.cos(to), y + radius * Math.sin(to));
}

beforeAll(async () => {
  vi.stubGlobal("Path2D", Path);
  drawWith(await instantiate(await compile()));
});

const EVERYWHERE = { left: -1e6, top: -1e6, right: 1e6, bottom: 1e6 };

function wander(count) {
  let state = 7;
  return Array.from({ length: count }, () => {
    state = (state * 48271) % 2147483647;
    return "WNES"[state % 4];
  }).join("");
}

test("a walk's line is the same in a window as in the whole, and far shorter", () => {
  const trail = new Trail({ x: 500, y: 500 }, wander(30_000));
  const region = { left: 495, top: 495, right: 505, bottom: 505 };
  const inside = ({ x, y }) => Math.max(Math.abs(x - 500), Math.abs(y - 500)) < 5;
  for (const name of ["left", "right", "shortest"]) {
    const whole = trail.path(EVERYWHERE, name, 30_000, true).ends;
    const part = trail.path(region, name, 30_000, true).ends;
    expect(part.filter(inside).length).toBeGreaterThan(20);
    expect(part.filter(inside)).toEqual(whole.filter(inside));
    expect(part.length).toBeLessThan(whole.length / 3);
  }
});

test("a growing route ends where its last move does", () => {
  const trail = new Trail({ x: 0, y: 0 }, "E".repeat(300));
  for (const count of [1, 127, 128, 129, 300]) {
    expect(trail.path(EVERYWHERE, "left", count, true).ends).toEqual([
      { x: 0.5, y: 0.21, moved: true },
      { x: count + 0.5, y: 0.21 },
    ]);
  }
  expect(trail.path(EVERYWHERE, "left", 0, true).ends).toEqual([]);
});

test("an SVG has no colour that the canvas's light palette lacks", () => {
  const colours = Object.values(paletteOf("light"));
  for (const rules of Object.keys(library.rules())) {
    const svg = library.write([library.generate({ rules, width: 9, height: 9, seed: 1 })], "svg");
    expect(colours).toEqual(expect.arrayContaining([...new Set(svg.match(/#[0-9a-f]{6}/g))]));
  }
});
