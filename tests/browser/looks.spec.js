// Compares the board with the pictures in looks/. After a change that is meant, look at the new ones:
// ./dev run playwright test looks --update-snapshots

import { drawn, expect, STATEMENT_MAZE, test } from "./support.js";

const special = (rules) =>
  `cornice 3\nrules: ${rules}\nsize: 9x5\nS.23#..*.\n.a59#.>..\n..W.A..v.\n.#..#.b..\n.#*.#W#BE\n`;

const LOOKS = [
  ["maze", "light", drawn(STATEMENT_MAZE), "37 5 5"],
  ["curling", "light", drawn("#..S#./##..../.....E/....../#....#/.#####", "curling"), "4"],
  ["terrain", "light", special("terrain"), "21"],
  ["ice", "dark", special("ice"), "8"],
];

test.use({ viewport: { width: 390, height: 600 } });

for (const [name, colorScheme, board, counts] of LOOKS) {
  test(`${name} keeps its look in the ${colorScheme} theme`, async ({ user, page }) => {
    // Fonts differ from machine to machine, so no text is drawn, and none sizes the board.
    await page.addInitScript(() => {
      CanvasRenderingContext2D.prototype.fillText = () => {};
      OffscreenCanvasRenderingContext2D.prototype.fillText = () => {};
    });
    await page.emulateMedia({ colorScheme });
    await user.open(board);
    await user.expectCounts(counts);
    await page.locator(".board").evaluate(({ style }) => {
      style.cssText =
        "position: fixed; inset: 0; z-index: 9; width: 320px; height: 240px; background: var(--page)";
    });
    await expect(user.canvas).toHaveScreenshot(`${name}.png`, { maxDiffPixelRatio: 0.005 });
  });
}
