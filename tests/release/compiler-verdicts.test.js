// What the built page says of each kind of program, and whether g++ agrees.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { afterAll, describe, expect, test } from "vitest";
import config from "../../playwright.config.js";
import { Contestant } from "../browser/contestant.js";
import { startHost } from "../browser/host.js";
import { User } from "../browser/support.js";
import { cornice } from "../cli/cornice.js";
import { SOLUTIONS } from "../programs/planted.js";
import { SOLVED } from "../programs/problems.js";
import { CPP, PYTHON } from "../programs/verdicts.js";

const host = await startHost(["compiler/", "python/"]);
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ viewport: config.use.viewport });
const contestant = await new Contestant(new User(page)).open(host.address);
afterAll(async () => {
  await browser.close();
  host.stop();
});

async function verdictOn(source) {
  const verdict = await contestant.check(source);
  return (await verdict.innerText()).replace(/\s+/g, " ").trim();
}

describe.for([
  ["C++", CPP],
  ["Python", PYTHON],
])("in %s", ([, programs]) => {
  test.for(Object.keys(programs))("%s", async (name) => {
    const { source, says, at } = programs[name];
    const verdict = await verdictOn(source);
    expect(verdict).toMatch(says);
    if (at) expect(source.split("\n")[verdict.match(/Line (\d+)/)[1] - 1]).toContain(at);
  });
});

test("Python has its standard streams and nothing else", async () => {
  const asked = host.asked.length;
  const source = `import gc, importlib
found = []
for name in "js", "pyodide_js", "pyodide.code":
    try:
        found.append(importlib.import_module(name))
    except ImportError:
        pass
for proxy in gc.get_objects():
    if type(proxy).__name__.startswith("Js"):
        try:
            found.append(proxy.constructor.constructor("return fetch('index.html')")())
        except Exception:
            pass
print(found)
`;
  await contestant.paste(source);
  await contestant.actions.getByRole("button", { name: "Run" }).click();
  await contestant.finish();
  expect(await contestant.ran.getByLabel("It printed").inputValue()).toBe("[]\n");
  expect(host.asked.slice(asked).filter((name) => !name.startsWith("python/"))).toEqual([]);
});

const version = spawnSync("g++", ["--version"], { encoding: "utf8" }).stdout ?? "";
/** Other compilers and processors work out arguments from the left. */
const hasGcc = version.includes("Free Software Foundation") && process.arch === "x64";

describe.runIf(hasGcc)("g++", () => {
  const program = join(mkdtempSync(join(tmpdir(), "cornice-")), "program");

  function nativeVerdictOn(source) {
    const built = spawnSync("g++", ["-w", "-x", "c++", "-", "-o", program], { input: source });
    if (built.status !== 0) return "fails";
    const rules = source.includes("3083") ? "maze" : "curling";
    const options = ["--rules", rules, "--duration", "1", "--time-limit", "0.5"];
    return ["passes", "fails"][cornice(["stress", ...options, "--", program]).status];
  }

  test.for(Object.keys(CPP).filter((name) => CPP[name].native))("agrees on %s", (name) => {
    expect(nativeVerdictOn(CPP[name].source)).toBe(CPP[name].native);
  });

  const SLIPS = {
    "<": "<=",
    ">=": ">",
    "==": "!=",
    "&&": "||",
    "+": "-",
    "-": "+",
    0: "1",
    1: "2",
    4: "3",
  };
  const TOKEN = /(?<!\/\/.*)(?<= |\[|\{)(<|>=|==|&&|\+|-|\d)(?=[ ;,\])])/g;

  /** One of the reference solutions, with one slip of the pen. */
  function withSlip(seed) {
    const source = readFileSync(Object.values(SOLUTIONS)[seed % 2], "utf8");
    const places = [...source.matchAll(TOKEN)].filter(([token]) => token in SLIPS);
    const { 0: token, index } = places[((seed * 2654435761) >>> 8) % places.length];
    return source.slice(0, index) + SLIPS[token] + source.slice(index + token.length);
  }

  test.for(Array.from({ length: 30 }, (_, seed) => seed))("agrees on slip %i", async (seed) => {
    const source = withSlip(seed);
    const verdict = await verdictOn(source);
    // What such a program does depends on what lies beside its variables.
    if (/index -?\d+ of an array|before it is set/.test(verdict)) return;
    expect(verdict, source).not.toContain("other problem");
    expect(verdict.startsWith("Right") ? "passes" : "fails", source).toBe(nativeVerdictOn(source));
  });
});

// Last, since they leave a problem chosen.
describe.for(SOLVED)("$file", ({ problem, source, wrong }) => {
  const choice = page.getByRole("combobox", { name: "Problem", exact: true });

  test("is proposed its problem, and is right on it", async () => {
    await choice.selectOption("");
    await verdictOn(source);
    const name = await choice.locator(`option[value="${problem}"]`).textContent();
    await contestant.verdict.getByRole("button", { name }).click({ timeout: 5000 });
    await contestant.finish();
    expect(await contestant.verdict.innerText()).toMatch(/^Right on all/);
  });

  test("is caught with a mistake", async () => {
    await choice.selectOption(problem);
    expect(await verdictOn(wrong[0].source)).toMatch(wrong[0].says);
  });
});
