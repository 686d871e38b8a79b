import { coordinates, figure, say } from "../words/say.js";
import { usePlayback } from "./playback.js";
import { SEARCHES } from "./replay.js";
import { cost } from "./sentences.js";

const MOST_LISTED = 20;

/** The numbers that a search with that one on its squares works with. */
const COLUMNS = /** @type {const} */ ({ g: ["g"], h: ["g", "h"], f: ["g", "h", "f"] });

/** The queue, stack or heap, with the next to leave it first. */
export function Frontier() {
  const playback = usePlayback();
  const { view, search } = playback.place.value;
  if (view !== "search") return null;
  const { frontier, number } = SEARCHES[search];
  const [replay] = playback.replays.value;
  const moment = replay?.moment(playback.describedStep.value);
  const entries = replay?.frontier(moment, MOST_LISTED).map((at) => replay.entry(at)) ?? [];
  const waiting = moment?.waiting ?? 0;
  const columns = COLUMNS[number];
  /** @param {number | null} entry */
  const point = (entry) => () => (playback.pointed.value = entry);
  return (
    <section class="frontier" aria-label={say(`frontier.${frontier}`)}>
      <h2 class="spread">
        {say(`frontier.${frontier}`)} <span>{figure(waiting)}</span>
      </h2>
      <p class="hint columns" aria-hidden="true">
        <span>{say(`frontier.${frontier}.first`)}</span>
        {columns.map((column) => (
          <i title={say(`frontier.${column}`)}>{column}</i>
        ))}
      </p>
      <ol onPointerLeave={(event) => event.pointerType === "mouse" && point(null)()}>
        {entries.map((entry) => (
          <li>
            <button
              type="button"
              class={entry.backward ? "columns backward" : "columns"}
              aria-current={entry.at === playback.pointed.value}
              onPointerEnter={point(entry.at)}
              onFocus={point(entry.at)}
              onBlur={point(null)}
            >
              <span>{coordinates(entry.square)}</span>
              {columns.map((column) => (
                <i class={column === number ? "key" : ""}>
                  <span class="spoken">{` ${column} `}</span>
                  {cost(entry[column])}
                </i>
              ))}
            </button>
          </li>
        ))}
        {waiting > MOST_LISTED && (
          <li class="hint">{say("frontier.more", { count: waiting - MOST_LISTED })}</li>
        )}
      </ol>
      <ul class="legend hint">
        <li class="in-hand">{say("legend.inHand")}</li>
        <li class="waiting">{say("legend.frontier")}</li>
        <li class="finished">{say("legend.finished")}</li>
        <li>{say("legend.expanded", { count: moment?.expanded ?? 0 })}</li>
      </ul>
    </section>
  );
}
