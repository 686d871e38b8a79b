/** @import { App } from "../page/app.js" */
/** @import { Figure, Printout } from "./printout.js" */

import { render } from "preact";
import { onPaper } from "../canvas/paper.js";
import { say } from "../words/say.js";
import { boardPrintout } from "./printout.js";
import "./print.css";

/** All the pictures of a printout share this many pixels, so that a long one fits in a phone. */
const MOST_PIXELS = 48e6;
const LARGEST_SIDE = 2400;

/** Puts a worksheet, or else the board on show, in place of the page whenever it is printed. @param {App} app */
export function listenForPrinting(app) {
  const paper = document.createElement("div");
  paper.className = "paper";
  addEventListener("beforeprint", () => {
    const printout = app.worksheet.peek() ?? boardPrintout(app);
    render(<Sheets {...printout} />, document.body.appendChild(paper));
  });
  addEventListener("afterprint", () => {
    render(null, paper);
    paper.remove();
  });
}

/** @param {Printout} props */
function Sheets({ title, perSheet, puzzles, solutions }) {
  const side = Math.min(Math.sqrt(MOST_PIXELS / (puzzles.length + solutions.length)), LARGEST_SIDE);
  /** @param {string} heading @param {Figure[]} figures */
  const sheets = (heading, figures, forPupil = false) =>
    Array.from({ length: Math.ceil(figures.length / perSheet) }, (_, sheet) => {
      const shown = figures.slice(sheet * perSheet, (sheet + 1) * perSheet);
      return (
        <section key={sheet} data-holds={perSheet}>
          <hgroup>
            <h2>{heading}</h2>
            {forPupil && <p>{say("print.pupil")}</p>}
          </hgroup>
          {[...new Set(shown.flatMap(({ rules = [] }) => rules))].map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
          <div>
            {shown.map(({ name, note, scene }) => (
              <figure key={name}>
                <figcaption>
                  <b>{name}</b>
                  {note}
                </figcaption>
                <div ref={(holder) => holder?.replaceChildren(onPaper(scene, side))} />
              </figure>
            ))}
          </div>
        </section>
      );
    });
  return (
    <>
      {sheets(title, puzzles, true)}
      {sheets(say(puzzles.length > 1 ? "print.key" : "print.solution", { name: title }), solutions)}
    </>
  );
}
