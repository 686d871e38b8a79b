import { wrap } from "comlink";
import { afterAll, expect, test, vi } from "vitest";
import { compile } from "../../wasm/binary.js";
import { drawn, endlessPuzzle } from "./boards.js";

// The page's worker, on this thread, behind a real channel.
const { port1: page, port2: worker } = new MessageChannel();
vi.stubGlobal("addEventListener", worker.addEventListener.bind(worker));
vi.stubGlobal("postMessage", worker.postMessage.bind(worker));
await import("../../web/engine/worker.js");
const service = wrap(page);
await service.start(await compile());
afterAll(() => page.close());

test("the worker serves a binding that it does not name", async () => {
  expect(await service.distances(drawn("S.E"))).toEqual(Int32Array.of(0, 1, 2));
});

test("an error keeps its code, arguments and place on the way from the worker", async () => {
  const error = await service.read("#####\n#S?E#\n#####\n").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ code: "doubtful-symbol", line: 2, column: 3 });
  expect(error.args.symbol.args).toEqual({ symbol: "?" });
});

test("a search in the worker posts its progress and heeds a time limit", async () => {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 200));
  const reports = [];
  page.addEventListener("message", ({ data }) => data.progress && reports.push(data.progress));
  const { routes } = await service.answer(endlessPuzzle(), { timeLimit: 1 });
  clock.mockRestore();
  expect(routes.shortest.outcome).toBe("stopped");
  expect(reports[0]).toMatchObject({ atLeast: expect.any(Number), positions: expect.any(Number) });
});
