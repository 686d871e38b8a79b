import { drawn, expect, scattered, test } from "./support.js";

/** Runs in the page. Gives how many pixels clearly differ from those at the call before. */
function pixelsChanged(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const before = globalThis.lastPixels ?? data;
  globalThis.lastPixels = data;
  // A clear pixel's colour means nothing, so each part is weighed by the opacity.
  const part = (pixels, at) => (pixels[at] * pixels[at | 3]) / 255;
  let changed = 0;
  for (let at = 0; at < data.length; at += 4) {
    changed += [0, 1, 2].some((by) => Math.abs(part(data, at + by) - part(before, at + by)) > 64);
  }
  return changed;
}

for (const rules of ["maze", "ice"]) {
  test(`${rules}: a board repainted in parts looks as if it were painted whole`, async ({
    user,
    page,
  }) => {
    await user.open(drawn(scattered(16, 0.4), rules));
    await user.drag([8, 8]);
    await user.canvas.evaluate(pixelsChanged);
    await user.drag([0, 5], [6, 5], [6, 6], [4, 6]);
    await user.drag([15, 0], [15, 4]);
    await user.drag([9, 15]);
    expect(await user.canvas.evaluate(pixelsChanged)).toBeGreaterThan(1000);
    await expect(async () => {
      await user.pointOf([0, 0]);
      expect(await user.canvas.evaluate(pixelsChanged)).toBe(0);
    }).toPass();

    await page.keyboard.press("+");
    await user.pointOf([0, 0]);
    await page.keyboard.press("0");
    await user.pointOf([0, 0]);
    expect(await user.canvas.evaluate(pixelsChanged)).toBe(0);
  });
}
