import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Engine } from "../../web/engine/engine.js";
import { newWorkspace } from "../../web/model/workspace.js";
import {
  addressWith,
  isEmbed,
  pageAddress,
  queryIn,
  queryOf,
  withQuery,
} from "../../web/storage/query.js";
import { drawn } from "./boards.js";

const { quick: library } = await Engine.start();
const PAGE = "https://example.org/cornice/";
const golden = readFileSync("tests/golden/queries.jsonl", "utf8").trim().split("\n");
const BOARDS = ["SE", "S.E", "S..E"].map((rows) => drawn(rows));

test.each(golden.map((line) => JSON.parse(line)))("$link opens as it always has", (example) => {
  const { link, embed = false, index = 0, ...shown } = example;
  const { puzzles, play } = library.read(PAGE + link);
  const workspace = withQuery(newWorkspace(puzzles, { challenge: play }), PAGE + link);
  for (const [key, value] of Object.entries(shown)) expect(workspace[key]).toEqual(value);
  expect(workspace.pack.index).toBe(index);
  expect(isEmbed(PAGE + link)).toBe(embed);
});

test("the board and Learn's place come back from an address, which keeps its host's query", () => {
  const learn = { view: "a & b #c", step: "4" };
  const workspace = { ...newWorkspace(BOARDS, { index: 2, mode: "learn" }), learn };
  const address = addressWith(`${PAGE}?page=7&embed=1&search=old#link`, queryOf(workspace));
  expect(address).toBe(`${PAGE}?page=7&board=3&mode=learn&view=a+%26+b+%23c&step=4#link`);
  expect({ ...withQuery(newWorkspace(BOARDS), address), id: workspace.id }).toEqual(workspace);
  expect(addressWith(address, queryOf({ ...workspace, mode: "draw" }))).toBe(
    `${PAGE}?page=7&board=3#link`,
  );
});

test.each(["0", "4", "-1", "1.5", "length", ""])("board=%s is ignored", (board) => {
  expect(withQuery(newWorkspace(BOARDS), `${PAGE}?board=${board}`).pack.index).toBe(0);
});

test("a link for others has nothing of the host's query, and no password", () => {
  const address = "https://me:secret@example.org/cornice/?access_token=SECRET&board=2#link";
  expect(pageAddress(address)).toBe(PAGE);
});

test("a link's query is found in a message or an embed", () => {
  expect(queryIn("Why? See http://a/?mode=learn&step=3#v1-x.")).toBe("?mode=learn&step=3");
  expect(queryIn('<iframe src="http://a/?embed=1&amp;board=2#v2-x">')).toBe("?embed=1&board=2");
  expect(queryIn("S?#\n..E")).toBe("");
});
