/** @import { Square } from "../model/types.js" */
/** @import { Replay } from "./replay.js" */
import { coordinates, figure, say } from "../words/say.js";
import { frontierLists } from "./frontierLists.js";
import { SEARCHES, sidesAt } from "./place.js";
import { usePlayback } from "./playback.js";
import { cost, sideName } from "./sentences.js";

/** The numbers that a search with that one on its squares works with. */
const COLUMNS = /** @type {const} */ ({ g: ["g"], h: ["g", "h"], f: ["g", "h", "f"] });

/** @type {ReturnType<typeof frontierLists>} */
const UNRECORDED = [{ backward: false, waiting: 0, first: [], others: 0, newest: undefined }];

/** Each search's queue, stack or heap, with the next to leave it first. */
export function Frontier() {
  const playback = usePlayback();
  const sides = sidesAt(playback.place.value);
  if (sides.length === 0) return null;
  const [replay] = playback.replays.value;
  const moment = replay?.moment(playback.describedStep.value);
  const title = say(`frontier.${SEARCHES[sides[0].search].frontier}`);
  return (
    <section class={sides.length > 1 ? "frontier paired" : "frontier"} aria-label={title}>
      {sides.map((_, side) => (
        <Lists key={side} side={side} paired={sides.length > 1} />
      ))}
      <ul class="legend hint">
        <li class="in-hand">{say("legend.inHand")}</li>
        <li class="waiting">{say("legend.frontier")}</li>
        <li class="finished">{say("legend.finished")}</li>
        {sides.length === 1 && <li>{say("legend.expanded", { count: moment?.expanded ?? 0 })}</li>}
      </ul>
    </section>
  );
}

/** @param {{ side: number, paired: boolean }} props */
function Lists({ side, paired }) {
  const playback = usePlayback();
  const { search, choices } = playback.place.value.sides[side];
  const { frontier, number } = SEARCHES[search];
  const replay = playback.replays.value[side];
  const moment = replay?.moment(playback.describedStep.value);
  const lists = replay ? frontierLists(replay, moment, paired) : UNRECORDED;
  // The order is a quiz's answer, so it is shown only after a wrong one.
  const { on, guessed } = playback.quiz;
  const shuffled = on.value && frontier !== "stack" && guessed.value?.right !== false;
  /** @param {PointerEvent} event */
  const onPointerLeave = ({ pointerType }) => {
    if (pointerType === "mouse") playback.pointed.value = null;
  };
  /** @param {boolean} backward */
  function titleOf(backward) {
    if (lists.length > 1) return say(backward ? "frontier.fromGoal" : "frontier.fromStart");
    return paired ? sideName({ search, choices }) : say(`frontier.${frontier}`);
  }
  return lists.map(({ backward, waiting, first, others, newest }) => (
    <>
      <h2 class="spread">
        {titleOf(backward)} <span>{figure(waiting)}</span>
      </h2>
      <p class="hint columns" aria-hidden="true">
        <span>{say(shuffled ? "quiz.unordered" : `frontier.${frontier}.first`)}</span>
        {COLUMNS[number].map((column) => (
          <i title={say(`frontier.${column}`)}>{column}</i>
        ))}
      </p>
      <ol onPointerLeave={onPointerLeave}>
        {(shuffled ? first.toSorted(inReadingOrder) : first).map((entry) => (
          <Entry {...{ entry, number, side }} />
        ))}
        {others > 0 && <li class="hint">{say("frontier.more", { count: others })}</li>}
        {newest && <Entry entry={newest} {...{ number, side }} />}
      </ol>
    </>
  ));
}

/** @type {(a: { square: Square }, b: { square: Square }) => number} */
const inReadingOrder = ({ square: a }, { square: b }) => a.y - b.y || a.x - b.x;

/**
 * The board shows it while it is pointed at. A finger that only scrolls the list points at nothing.
 * @param {{ entry: ReturnType<Replay["entry"]> & { outdated: boolean }, number: keyof typeof COLUMNS, side: number }} props
 */
function Entry({ entry, number, side }) {
  const { pointed, replays } = usePlayback();
  const point = () => (pointed.value = { side, entry: entry.at });
  const { keys, gems } = replays.value[side].layerOf(entry.at);
  return (
    <li>
      <button
        type="button"
        class={`columns ${entry.backward ? "backward" : ""} ${entry.outdated ? "outdated" : ""}`}
        title={entry.outdated ? say("frontier.outdated") : undefined}
        aria-current={pointed.value?.side === side && pointed.value.entry === entry.at}
        onPointerMove={({ pointerType }) => pointerType === "mouse" && point()}
        onClick={point}
        onFocus={point}
        onBlur={() => (pointed.value = null)}
      >
        <span>
          {coordinates(entry.square)} <small>{keys + (gems > 0 ? `◆${gems}` : "")}</small>
        </span>
        {COLUMNS[number].map((column) => (
          <i class={column === number ? "key" : ""}>
            <span class="spoken">{` ${column} `}</span>
            {cost(entry[column])}
          </i>
        ))}
      </button>
    </li>
  );
}
