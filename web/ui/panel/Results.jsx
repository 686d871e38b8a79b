/** @import { Solved } from "../../engine/solving.js" */
/** @import { RouteName } from "../../model/types.js" */
import { ROUTE_STYLES } from "../../canvas/walks.js";
import { ROUTE_NAMES } from "../../model/types.js";
import { figure } from "../../model/words.js";
import { useApp } from "../app.js";
import { outcomeSentence, RULE_WORDS, routeTitle } from "../wording/puzzles.js";
import { Search } from "./Search.jsx";

export function Results() {
  const { solving } = useApp();
  const solved = solving.shown.value;
  const { puzzle, answer, cancelled, failure } = solved;
  const names = ROUTE_NAMES.filter((name) => puzzle.rules === "maze" || name === "shortest");
  return (
    <section class="results" aria-label="Results" aria-busy={!answer && !cancelled && !failure}>
      {names.map((name) => (
        <RouteRow key={name} name={name} solved={solved} />
      ))}
      <Search />
    </section>
  );
}

/** @param {{ name: RouteName, solved: Solved }} props */
function RouteRow({ name, solved: { puzzle, answer, beyond, cancelled } }) {
  const { hiddenRoutes } = useApp();
  const route = answer?.routes[name];
  const hidden = hiddenRoutes.value.includes(name);
  const why = route && outcomeSentence(puzzle, name, route, beyond?.routes.shortest);
  const { unit } = RULE_WORDS[puzzle.rules];
  const title = routeTitle(puzzle.rules, name);
  const colour = puzzle.rules === "maze" ? name : "throw";
  const toggle = () => {
    const others = hiddenRoutes.value.filter((other) => other !== name);
    hiddenRoutes.value = hidden ? others : [...others, name];
  };
  return (
    <div class="route" data-route={name} style={{ "--route": `var(--${colour})` }}>
      <label>
        <input type="checkbox" checked={!hidden} onChange={toggle} aria-label={`Show: ${title}`} />
        <Swatch name={name} />
        <span class="title">{title}</span>
      </label>
      <span class={(route?.count ?? 0) < 10_000 ? "count" : "count long"}>
        {route?.count ? figure(route.count) : route || cancelled ? "–" : "…"}
      </span>
      <span class="unit">{route?.count ? `${unit}${route.count === 1 ? "" : "s"}` : ""}</span>
      {why && <p class="why">{why}</p>}
    </div>
  );
}

/** @param {{ name: RouteName }} props */
function Swatch({ name }) {
  const { width, dashes } = ROUTE_STYLES[name];
  const stroke = width * 32;
  return (
    <svg class="swatch" viewBox="0 0 28 8" aria-hidden="true">
      <path
        d="M2 4H26"
        stroke-width={stroke}
        stroke-dasharray={dashes.map((length) => length * stroke).join(" ") || undefined}
      />
    </svg>
  );
}
