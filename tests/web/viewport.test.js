import { expect, test } from "vitest";
import { fitted } from "../../web/canvas/viewport.js";

const PHONES = [
  { width: 844, height: 340 },
  { width: 390, height: 400 },
];

test.for(PHONES)("a fitted board nearly fills a canvas of $width x $height", (canvas) => {
  for (const density of [1, 2, 3]) {
    for (let side = 5; side <= 300; side++) {
      const { x, y, scale } = fitted({ width: side, height: side }, canvas, density, 0);
      expect(side * scale).toBeGreaterThan(0.93 * Math.min(canvas.width, canvas.height));
      // Room for a rim.
      expect(Math.min(x, y)).toBeGreaterThanOrEqual(4);
    }
  }
});

test("squares lie on whole device pixels where that costs little", () => {
  const { x, y, scale } = fitted({ width: 21, height: 13 }, { width: 1001, height: 703 }, 1.5, 0);
  for (const length of [x, y, scale]) expect((length * 1.5) % 1).toBeCloseTo(0);
});
