/** @import { Replay } from "./replay.js" */
import { coordinates, figure, say } from "../words/say.js";
import { frontierLists } from "./frontierLists.js";
import { usePlayback } from "./playback.js";
import { SEARCHES } from "./replay.js";
import { cost } from "./sentences.js";

/** The numbers that a search with that one on its squares works with. */
const COLUMNS = /** @type {const} */ ({ g: ["g"], h: ["g", "h"], f: ["g", "h", "f"] });

/** @type {ReturnType<typeof frontierLists>} */
const UNRECORDED = [{ backward: false, waiting: 0, first: [], others: 0, newest: undefined }];

/** The queue, stack or heap, with the next to leave it first. */
export function Frontier() {
  const playback = usePlayback();
  const { view, search } = playback.place.value;
  if (view !== "search") return null;
  const { frontier, number } = SEARCHES[search];
  const [replay] = playback.replays.value;
  const moment = replay?.moment(playback.describedStep.value);
  const lists = replay ? frontierLists(replay, moment) : UNRECORDED;
  const title = say(`frontier.${frontier}`);
  /** @param {PointerEvent} event */
  const onPointerLeave = ({ pointerType }) => {
    if (pointerType === "mouse") playback.pointed.value = null;
  };
  return (
    <section class="frontier" aria-label={title}>
      {lists.map(({ backward, waiting, first, others, newest }) => (
        <>
          <h2 class="spread">
            {lists.length > 1 ? say(backward ? "frontier.fromGoal" : "frontier.fromStart") : title}{" "}
            <span>{figure(waiting)}</span>
          </h2>
          <p class="hint columns" aria-hidden="true">
            <span>{say(`frontier.${frontier}.first`)}</span>
            {COLUMNS[number].map((column) => (
              <i title={say(`frontier.${column}`)}>{column}</i>
            ))}
          </p>
          <ol onPointerLeave={onPointerLeave}>
            {first.map((entry) => (
              <Entry entry={entry} number={number} />
            ))}
            {others > 0 && <li class="hint">{say("frontier.more", { count: others })}</li>}
            {newest && <Entry entry={newest} number={number} />}
          </ol>
        </>
      ))}
      <ul class="legend hint">
        <li class="in-hand">{say("legend.inHand")}</li>
        <li class="waiting">{say("legend.frontier")}</li>
        <li class="finished">{say("legend.finished")}</li>
        <li>{say("legend.expanded", { count: moment?.expanded ?? 0 })}</li>
      </ul>
    </section>
  );
}

/**
 * The board shows it while it is pointed at. A finger that only scrolls the list points at nothing.
 * @param {{ entry: ReturnType<Replay["entry"]> & { outdated: boolean }, number: keyof typeof COLUMNS }} props
 */
function Entry({ entry, number }) {
  const { pointed } = usePlayback();
  const point = () => (pointed.value = entry.at);
  return (
    <li>
      <button
        type="button"
        class={`columns ${entry.backward ? "backward" : ""} ${entry.outdated ? "outdated" : ""}`}
        title={entry.outdated ? say("frontier.outdated") : undefined}
        aria-current={entry.at === pointed.value}
        onPointerMove={({ pointerType }) => pointerType === "mouse" && point()}
        onClick={point}
        onFocus={point}
        onBlur={() => (pointed.value = null)}
      >
        <span>{coordinates(entry.square)}</span>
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
