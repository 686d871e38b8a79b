/** @import { Scene } from "../canvas/frame.js" */
/** @import { App } from "../page/app.js" */

import { render } from "preact";
import { poster } from "../canvas/still.js";
import { sceneOf } from "../rules/index.js";
import { say } from "../words/say.js";
import { exportedFrom } from "./exported.js";

/** Puts the puzzle and its solution in place of the page whenever it is printed. @param {App} app */
export function listenForPrinting(app) {
  const paper = document.createElement("div");
  paper.className = "paper";
  addEventListener("beforeprint", () => {
    const { puzzle, scene, answers } = exportedFrom(app);
    const name = puzzle.name || say(`${puzzle.rules}.title`);
    const task = say(`${puzzle.rules}.task`);
    const limit = app.engine.rules[puzzle.rules].defaultLimit && puzzle.maxThrows;
    render(
      <>
        <PrintedPage
          heading={name}
          text={limit ? say("print.withLimit", { task, limit }) : task}
          scene={sceneOf(puzzle)}
        />
        {answers && (
          <PrintedPage heading={say("print.solution", { name })} text={answers} scene={scene} />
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
const PrintedPage = ({ heading, text, scene }) => (
  <section>
    <h2>{heading}</h2>
    <p>{text}</p>
    <div ref={(holder) => holder?.replaceChildren(poster(scene))} />
  </section>
);
