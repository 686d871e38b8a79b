import { gzipSync } from "node:zlib";
import { beforeEach, expect, test, vi } from "vitest";

const FOLDER = "https://example.org/compiler/";
const GOOD = gzipSync("content");
const DAMAGED = GOOD.map((byte, at) => (at === 12 ? ~byte : byte));
const PART = { name: "a.wasm", file: "a.wasm.new.bin", bytes: GOOD.length };

const fetch = vi.fn();
const kept = new Map();
vi.stubGlobal("fetch", fetch);
vi.stubGlobal("location", { href: `${FOLDER}worker.js` });
vi.stubGlobal("caches", {
  open: async () => ({
    match: async (url) => kept.get(url)?.clone(),
    put: async (url, response) => kept.set(url, response),
    delete: async (url) => kept.delete(url),
    keys: async () => [...kept.keys()].map((url) => ({ url })),
  }),
});
const { obtain } = await import("../../web/compiler/download.js");
const content = async (scripts = []) =>
  String(Buffer.from((await obtain([PART], () => {}, scripts)).get("a.wasm")));

beforeEach(() => kept.clear());

test("a damaged part is fetched again past the browser's cache, and then kept", async () => {
  fetch.mockImplementation(
    async (_, { cache }) => new Response(cache === "reload" ? GOOD : DAMAGED),
  );
  expect(await content()).toBe("content");
  fetch.mockRejectedValue(new Error("offline"));
  expect(await content()).toBe("content");
});

test("a part that stays damaged is the network's fault, and is not kept", async () => {
  fetch.mockImplementation(async () => new Response(DAMAGED));
  await expect(content()).rejects.toMatchObject({ name: "NetworkError" });
  expect(kept.size).toBe(0);
});

test("only a part's older copy goes, and a host's page does not pass for a script", async () => {
  const files = ["a.wasm.old.bin", "b.wasm.old.bin", "worker.js"];
  for (const file of files) kept.set(FOLDER + file, new Response("as it was"));
  const page = () => new Response("<h1>", { headers: { "content-type": "text/html" } });
  fetch.mockImplementation(async (url) => (url.endsWith(".js") ? page() : new Response(GOOD)));
  await content(["worker.js"]);
  expect([...kept.keys()]).toEqual([...files.slice(1), PART.file].map((file) => FOLDER + file));
  expect(await kept.get(`${FOLDER}worker.js`).text()).toBe("as it was");
});
