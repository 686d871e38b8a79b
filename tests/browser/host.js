import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/json" };

/** A static host with `dist/` under a sub-path. A test may change its files, or take it down. */
export async function startHost() {
  const files = new Map(
    readdirSync("dist", { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [name, readFileSync(`dist/${name}`)]),
  );
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].replace("/cornice/", "") || "index.html";
    const type = TYPES[extname(name)] ?? "text/html; charset=utf-8";
    response.writeHead(files.has(name) ? 200 : 404, { "content-type": type }).end(files.get(name));
  });
  await new Promise((resolve) => server.listen(0, "localhost", resolve));
  const stop = () => server.close().closeAllConnections();
  return { files, stop, address: `http://localhost:${server.address().port}/cornice/` };
}
