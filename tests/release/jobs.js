// The page's main jobs, for the browsers that the quick tests do not drive.
import { pathToFileURL } from "node:url";
import { preview } from "vite";
import { expect, onTestFinished } from "vitest";
import { cornice, drawn, fragmentOf, STATEMENT_MAZE } from "../browser/support.js";
import { PATIENCE } from "./webdriver.js";

const UP = "\uE013";
const BOARD = '//*[contains(@class, "board")]//canvas';

export const PAGE_ON_DISK = pathToFileURL("dist/index.html").href;

/** The built page, under a sub-path. */
export async function servedPage() {
  const port = Number(process.env.TEST_PORT ?? 3013);
  const server = await preview({ base: "/some/folder/", preview: { port } });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}

/** Runs in the page. Drops a square maze whose walls are too random to pack into fewer bytes. */
function dropNoise(side) {
  let state = 1;
  const square = (_, x) => {
    state = (state * 48271) % 2147483647;
    return x > 0 && state % 2 ? "#" : ".";
  };
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, square).join(""));
  rows[0] = `S${rows[0].slice(1)}`;
  rows[side - 1] = `E${rows[side - 1].slice(1)}`;
  const text = ["cornice 1", "rules: maze", `size: ${side}x${side}`, ...rows, ""].join("\n");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "noise.txt"));
  document.body.dispatchEvent(
    new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
  );
}

export async function drawReloadAndUndo(visitor, page) {
  await visitor.open(page + fragmentOf(drawn(STATEMENT_MAZE)));
  await visitor.sees(".count", "37 5 5");
  const before = await visitor.address();
  await visitor.type(BOARD, `${UP}${UP} `);
  await visitor.sees(".count", "5 5 5");
  await expect.poll(() => visitor.address(), PATIENCE).not.toBe(before);
  await visitor.waitForDrafts();
  await visitor.reload();
  await visitor.sees(".count", "5 5 5");
  await visitor.press("Undo");
  await visitor.sees(".count", "37 5 5");
  await visitor.press("Redo");
  await visitor.waitForDrafts();
  await visitor.open(page);
  await visitor.sees(".count", "5 5 5");
}

async function keepLargeBoard(visitor, page) {
  await visitor.open(page);
  await visitor.sees(".results", "squares");
  // At a bit a square, this is 1.1 MiB. The open first column is the shortest way.
  await visitor.evaluate(dropNoise, 3072);
  await visitor.press("Open");
  await visitor.sees("[data-route=shortest] .count", "3,072");
  const counts = await visitor.textOf(".count");
  await visitor.waitForDrafts();
  await visitor.reload();
  await visitor.sees(".count", counts);
  expect(await visitor.textOf("body")).not.toContain("not being saved");
}

async function playLink(visitor, page) {
  const link = cornice(["convert", "--format", "link", "--play"], drawn("#.S##E", "curling"));
  await visitor.open(page + new URL(link).hash);
  await visitor.type(BOARD, "ad");
  expect(await visitor.textOf(".results")).toBe("");
  await visitor.waitForDrafts();
  await visitor.reload();
  await visitor.type(BOARD, "dd");
  await visitor.sees(".win", "On par");
}

async function learn(visitor, page) {
  await visitor.open(page + fragmentOf(drawn("S.E")));
  await visitor.press("Learn");
  await visitor.press("Search");
  await visitor.sees(".captions", "No route is shorter");
  await visitor.press("Step back");
  await visitor.sees(".captions", "Going");
}

export const JOBS = {
  "a drawing survives a reload, with its history": drawReloadAndUndo,
  "a board of over 1 MiB survives a reload": keepLargeBoard,
  "a play link opens as a game, which survives a reload and can be won": playLink,
  "Learn steps through a search": learn,
};
