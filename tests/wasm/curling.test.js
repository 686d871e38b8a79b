import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile } from "../../wasm/binary.js";
import { instantiate } from "../../wasm/instance.js";
import { drawn } from "./boards.js";

const instance = await instantiate(await compile());

test("the curling search tries as many positions as it does natively", () => {
  const golden = readFileSync(new URL("../solver/curling/positions.txt", import.meta.url), "utf8");
  for (const line of golden.trim().split("\n")) {
    const [positions, rows] = line.split(" ");
    expect(instance.curlingPositions(drawn(rows, { rules: "curling" }))).toBe(Number(positions));
  }
});
