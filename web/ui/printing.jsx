/** @import { Scene } from "../canvas/frame.js" */
/** @import { App } from "./app.js" */
import { render } from "preact";
import { solvedScene } from "../canvas/scene.js";
import { poster } from "../canvas/still.js";
import { answerSentences, RULE_WORDS } from "./wording/puzzles.js";

/** Puts the puzzle and its solution in place of the page whenever it is printed. @param {App} app */
export function listenForPrinting(app) {
  const paper = document.createElement("div");
  paper.className = "paper";
  addEventListener("beforeprint", () => {
    const { puzzle, answer, beyond } = app.solving.shown.peek();
    const { title, task } = RULE_WORDS[puzzle.rules];
    const limit = app.engine.rules[puzzle.rules].defaultLimit && puzzle.maxThrows;
    render(
      <>
        <Sheet
          heading={puzzle.name || title}
          text={limit ? `${task} The limit is ${limit}.` : task}
          scene={solvedScene(puzzle, undefined, [])}
        />
        {answer && !app.playing.peek() && (
          <Sheet
            heading={`${puzzle.name || title}: solution`}
            text={answerSentences(puzzle, answer, beyond)}
            scene={solvedScene(puzzle, app.answer.peek(), app.shownRoutes.peek())}
          />
        )}
      </>,
      document.body.appendChild(paper),
    );
  });
  addEventListener("afterprint", () => {
    render(null, paper);
    paper.remove();
  });
}

/** @param {{ heading: string, text: string, scene: Scene }} props */
const Sheet = ({ heading, text, scene }) => (
  <section>
    <h2>{heading}</h2>
    <p>{text}</p>
    <div ref={(holder) => holder?.replaceChildren(poster(scene))} />
  </section>
);
