import { expect, test } from "vitest";
import { newWorkspace, turnedTo, unsealed } from "../../web/model/workspace.js";
import { offerOf } from "../../web/share/offer.js";
import { drawn } from "./boards.js";

const BOARDS = ["SE", "S.E", "S..E"].map((rows) => drawn(rows));

test("a sealed board goes out only to be played, alone or in its pack", () => {
  const sealed = newWorkspace(BOARDS, { challenge: true });
  const firstWon = unsealed(sealed);
  for (const mode of ["draw", "learn", "play"]) {
    for (const embeds of [false, true]) {
      const given = (workspace, whole) => offerOf(workspace, { whole, mode, embeds }).mode;
      expect(given(sealed, false)).toBe("play");
      expect(given(firstWon, true)).toBe("play");
      expect(given(turnedTo(firstWon, 1), false)).toBe("play");
      expect(given(firstWon, false)).toBe(mode);
    }
  }
});

test("a solution keeps the sender's place, and a game starts at the first level", () => {
  const workspace = { ...newWorkspace(BOARDS, { title: "Week", index: 1 }), learn: { step: "4" } };
  const offer = (whole, mode, embeds) => offerOf(workspace, { whole, mode, embeds });
  expect(offer(true, "play").query).toEqual({});
  expect(offer(true, "draw").query).toEqual({ board: "2" });
  expect(offer(true, "draw").pack.title).toBe("Week");
  expect(offer(false, "learn", true)).toEqual({
    pack: { title: "", puzzles: [BOARDS[1]], index: 0 },
    mode: "learn",
    query: { embed: "1", mode: "learn", step: "4" },
  });
});
