/** @import { Puzzle, Route } from "../../model/types.js" */
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../../ui/context.js";
import { useWorker } from "../../ui/controls/useWorker.js";
import { say } from "../../words/say.js";

/** Boards that only scroll past are not solved. */
const PAUSE_MS = 120;

/** A hard board must not hold up the others. It gets its par when it is shown. */
const SECONDS_EACH = 1;

/** Without the moves, which can be millions. @typedef {Pick<Route, "outcome" | "count">} Par */

/** @type {WeakMap<Puzzle, Par>} */
const pars = new WeakMap();

/** @param {Puzzle} puzzle @param {Par} [route] Nothing if the search failed. */
const notePar = (puzzle, route) =>
  pars.set(puzzle, { outcome: route?.outcome ?? "stopped", count: route?.count });

/** @param {Puzzle} puzzle */
function parOf(puzzle) {
  const par = pars.get(puzzle);
  if (!par) return undefined;
  if (par.count) return { text: say("pack.par", { count: par.count }), lost: false };
  const lost = par.outcome !== "stopped";
  return { text: say(lost ? "pack.noRoute" : "pack.parUnknown"), lost };
}

/** Solves the boards in view, one by one, and gives what is known so far of any board. @param {Puzzle[]} inView */
export function usePars(inView) {
  const { editor, solving } = useApp();
  const worker = useWorker();
  const [, setLatest] = useState(/** @type {Puzzle | undefined} */ (undefined));
  const { puzzle: solved, answer } = solving.shown.value;
  if (answer) notePar(solved, answer.routes.shortest);

  const shown = editor.settled.value;
  const next = inView.find((puzzle) => puzzle !== shown && !pars.has(puzzle));
  const [rested, setRested] = useState(/** @type {Puzzle | undefined} */ (undefined));
  const [first] = inView;
  useEffect(() => {
    const pause = setTimeout(() => setRested(first), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [first]);

  const wanted = rested === first ? next : undefined;
  useEffect(() => {
    if (!wanted) return undefined;
    worker
      .run((service) => service.solve(wanted, { routes: ["shortest"], timeLimit: SECONDS_EACH }))
      .then(
        (solution) => solution && notePar(wanted, solution.routes.shortest),
        () => notePar(wanted),
      )
      .then((noted) => noted && setLatest(wanted));
    return () => worker.cancel();
  }, [wanted]);
  return parOf;
}
