import { expect, test } from "@playwright/test";
import { load } from "cornice";
import { blank, drawn } from "../wasm/boards.js";

test("every kind of SVG is well-formed, and shows its name as text", async ({ page }) => {
  const cornice = await load();
  const name = `<script>alert("&amp;")</script> ]]> <!-- '迷路`;
  const puzzles = [
    drawn("#S###/#...#/#.#.#/###E#", { name }),
    drawn("#.S##E", { name, rules: "curling", maxThrows: 10 }),
    drawn("S.#/..E", { name, rules: "ice" }),
    { ...blank(200, 150), name },
  ];
  for (const routes of [true, false]) {
    const svg = cornice.write(puzzles, "svg", { routes });
    await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
    await expect(page.locator("parsererror, script")).toHaveCount(0);
    const texts = await page.locator("text").allTextContents();
    expect(texts.filter((text) => text === name)).toHaveLength(puzzles.length);
    expect(texts.includes("Shortest: 4 throws")).toBe(routes);
  }
});
