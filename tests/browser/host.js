import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/json" };

/** In place of a file's content: its download begins, and never ends. */
export const STALLED = Symbol();

/** A static host with `dist/` under a sub-path. A test may change its files, or take it down. */
export async function startHost(folders = []) {
  const files = new Map(
    ["", ...folders].flatMap((folder) =>
      readdirSync(`dist/${folder}`, { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => [folder + name, readFileSync(`dist/${folder}${name}`)]),
    ),
  );
  const asked = [];
  const server = createServer((request, response) => {
    if (request.url === "/cornice") return response.writeHead(301, { location: "/cornice/" }).end();
    const name = request.url.split("?")[0].replace("/cornice/", "") || "index.html";
    asked.push(name);
    if (files.get(name) === STALLED) return response.writeHead(200).write("the start");
    const type = TYPES[extname(name)] ?? "text/html; charset=utf-8";
    // With this and no `Cache-Control`, a browser takes a file to stay fresh for years.
    const headers = { "content-type": type, "last-modified": new Date(0).toUTCString() };
    response.writeHead(files.has(name) ? 200 : 404, headers).end(files.get(name));
  });
  await new Promise((resolve) => server.listen(0, "localhost", resolve));
  const stop = () => server.close().closeAllConnections();
  return { files, asked, stop, address: `http://localhost:${server.address().port}/cornice/` };
}
