import { beforeAll, expect, test, vi } from "vitest";
import { compile } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { drawWith, library } from "../../web/canvas/library.js";
import { along } from "../../web/canvas/motion.js";
import { paletteOf } from "../../web/canvas/palette.js";
import { trailOf } from "../../web/canvas/walks.js";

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
  const region = { left: 495, top: 495, right: 505, bottom: 505 };
  const inside = ({ x, y }) => Math.max(Math.abs(x - 500), Math.abs(y - 500)) < 5;
  for (const name of ["left", "right", "shortest"]) {
    const trail = trailOf({ start: { x: 500, y: 500 } }, name, wander(30_000));
    const whole = trail.path(EVERYWHERE, 30_000, true).ends;
    const part = trail.path(region, 30_000, true).ends;
    expect(part.filter(inside).length).toBeGreaterThan(20);
    expect(part.filter(inside)).toEqual(whole.filter(inside));
    expect(part.length).toBeLessThan(whole.length / 3);
  }
});

test("a growing route ends where its last move does", () => {
  const trail = trailOf({ start: { x: 0, y: 0 } }, "left", "E".repeat(300));
  for (const count of [1, 127, 128, 129, 300]) {
    expect(trail.path(EVERYWHERE, count, true).ends).toEqual([
      { x: 0.5, y: 0.21, moved: true },
      { x: count + 0.5, y: 0.21 },
    ]);
  }
  expect(trail.path(EVERYWHERE, 0, true).ends).toEqual([]);
});

const special = (rules, rows) =>
  library.read(
    `cornice 3\nrules: ${rules}\nsize: ${rows[0].length}x${rows.length}\n${rows.join("\n")}`,
  ).puzzles[0];

test("a walk's line breaks off at a portal, and goes on from its twin", () => {
  const trail = trailOf(special("terrain", ["SW#W.E"]), "shortest", "EEE");
  const { ends } = trail.path(EVERYWHERE, 3, true);
  expect(ends.map(({ x, moved }) => [x, Boolean(moved)])).toEqual([
    [0.5, true],
    [1.5, false],
    [3.5, true],
    [5.5, false],
  ]);
});

test("a stone glides round its arrows and through its portals", () => {
  const [step] = library.replay(special("ice", ["S.v#W", "..W#E"]), "E");
  expect([0, 0.25, 0.625, 0.875, 1].map((part) => along(step, part))).toEqual([
    { x: 0, y: 0 },
    { x: 1, y: 0 },
    { x: 2, y: 0.5 },
    { x: 4, y: 0.5 },
    { x: 4, y: 1 },
  ]);
});

test("an SVG has no colour that the canvas's light palette lacks", () => {
  const colours = Object.values(paletteOf("light"));
  for (const rules of Object.keys(library.rules())) {
    const svg = library.write([special(rules, ["S29<WW", "a#A*.E"])], "svg");
    expect(colours).toEqual(expect.arrayContaining([...new Set(svg.match(/#[0-9a-f]{6}/g))]));
  }
});
