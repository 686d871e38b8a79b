// Prints the table of docs/performance.md. Each part checks its answers, and fails on a wrong one.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { measureAnalysis } from "./analysis.js";
import { measureCompiler } from "./compiler.js";
import { measureMaps } from "./maps.js";
import { measurePage } from "./page.js";
import { measurePlayback } from "./playback.js";
import { measureProcess } from "./process.js";
import { measureStartup } from "./startup.js";
import { measureStrip } from "./strip.js";
import { measureTerrain } from "./terrain.js";

const rowsOf = (program, ...args) =>
  execFileSync(program, args, { stdio: ["ignore", "pipe", "inherit"] })
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const at = (where, rows) => rows.map((row) => ({ where, ...row }));

const onBothPlatforms = (name) => [
  ...at("native", rowsOf(`build/native/tests/bench/${name}`)),
  ...at("WebAssembly", rowsOf("node", `build/wasm/tests/bench/${name}.cjs`)),
];

const PARTS = {
  curling: () => onBothPlatforms("curling_bench"),
  maze: () => onBothPlatforms("maze_bench"),
  maps: async () => at("Node", await measureMaps()),
  terrain: () => at("Node", measureTerrain()),
  sliding: () => onBothPlatforms("sliding_bench"),
  analysis: async () => at("WebAssembly", await measureAnalysis()),
  process: async () => at("native", await measureProcess()),
  page: async () => at("Chromium", await measurePage()),
  startup: async () => at("Chromium", await measureStartup()),
  strip: async () => at("Chromium", await measureStrip()),
  playback: async () => at("Chromium", await measurePlayback()),
  compiler: async () => at("Chromium", await measureCompiler()),
};

const figure = (value, unit) => (value ? `${Number(value.toPrecision(3))} ${unit}` : "");

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(" ")}`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}\n`);
console.log("| Work | Where | Cornice | Peer | Ratio | Peak memory |");
console.log("|---|---|--:|--:|--:|--:|");
for (const name of wanted) {
  for (const { work, where, ours, peer, peak } of await PARTS[name]()) {
    const times = [figure(ours, "ms"), figure(peer, "ms"), figure(peer / ours, "x")];
    console.log(`| ${[work, where, ...times, figure(peak, "MiB")].join(" | ")} |`);
  }
}
