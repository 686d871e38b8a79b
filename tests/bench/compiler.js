// Code: from Check to a failing board, and from an edit of the board to the new output.
import { chromium, expect } from "@playwright/test";
import config from "../../playwright.config.js";
import { Contestant, PROGRAMS } from "../browser/contestant.js";
import { startHost } from "../browser/host.js";
import { User } from "../browser/support.js";
import { CPP, PYTHON } from "../programs/verdicts.js";

const EDITS = 9;

const LANGUAGES = {
  "C++": {
    right: CPP["a right maze solver"],
    "wrong answer, curling with <cstdio>": { source: PROGRAMS.visitedSquares, says: /visited/ },
    "wrong answer, maze with <iostream> and <queue>": {
      source: PROGRAMS.handsSwapped,
      says: /swapped/,
    },
    crash: CPP["a division by zero"],
    "endless loop": CPP["an outer loop that never ends"],
  },
  Python: {
    right: PYTHON["a right maze solver"],
    "wrong answer, curling": PYTHON["a limit of nine"],
    "wrong answer, maze": PYTHON["hands swapped"],
    exception: PYTHON["an index past the end"],
    "endless loop": PYTHON["an outer loop that never ends"],
  },
};

/** Until the report shows its board. The clues come a little later. */
async function timeCheck(contestant, { source, says }, shown = /Right: /) {
  await contestant.paste(source);
  const start = performance.now();
  await contestant.button.press("Enter");
  await contestant.verdict.getByText(shown).waitFor({ timeout: 120_000 });
  const time = performance.now() - start;
  await contestant.finish();
  await expect(contestant.verdict).toContainText(says);
  return time;
}

/** Runs in the page. From the next lifting of the pointer until the program's output changes. */
function watchNextEdit() {
  const printed = () => document.querySelector(".outputs textarea").value;
  const before = printed();
  globalThis.editTime = new Promise((resolve) => {
    const poll = (start) =>
      printed() === before
        ? requestAnimationFrame(() => poll(start))
        : resolve(performance.now() - start);
    addEventListener("pointerup", ({ timeStamp }) => poll(timeStamp), {
      once: true,
      capture: true,
    });
  });
}

/** The median, on the statement's first maze, where this square joins two corridors. */
async function timeEdit({ user, actions, ran }) {
  await user.button("POJ 3083 examples").click();
  await actions.getByRole("button", { name: "Run" }).click();
  await expect(ran.getByLabel("It printed")).toHaveValue("37 5 5\n");
  const times = [];
  while (times.length < EDITS) {
    await user.page.evaluate(watchNextEdit);
    await user.drag([4, 6]);
    times.push(await user.page.evaluate(() => globalThis.editTime));
    await expect(ran).toContainText("Right on this board");
  }
  return times.sort((a, b) => a - b)[Math.floor(EDITS / 2)];
}

export async function measureCompiler() {
  const host = await startHost(["compiler/", "python/"]);
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage({ viewport: config.use.viewport });
    const contestant = await new Contestant(new User(page)).open(host.address);
    const rows = [];
    for (const [language, { right, ...wrong }] of Object.entries(LANGUAGES)) {
      const add = (work, ours) => rows.push({ work: `${language}, ${work}`, ours });
      add(
        "first Check of a right program, with the download from localhost",
        await timeCheck(contestant, right, /Right on/),
      );
      add("edit of the board to new output", await timeEdit(contestant));
      for (const [name, program] of Object.entries(wrong)) {
        add(`Check to failing board: ${name}`, await timeCheck(contestant, program));
      }
    }
    return rows;
  } finally {
    await browser.close();
    host.stop();
  }
}
