import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../golden/clients/client.js";
import { cornice } from "./cornice.js";

const linesOf = (text) => text.trimEnd().split("\n").map(JSON.parse);

test.for(linesOf(readFileSync("tests/golden/commands1.jsonl", "utf8")))(
  "the first release's command line $args",
  ({ args, input, status, stdout, json }) => {
    const found = cornice(args.split(" "), input);
    expect(found.status).toBe(status);
    // Later releases may add fields.
    if (json) expect(linesOf(found.stdout)).toMatchObject(json);
    if (stdout !== undefined) expect(found.stdout).toBe(stdout);
  },
);

test("the first release's JavaScript client", async () => {
  expect(await run()).toBe("37 5 5");
});
