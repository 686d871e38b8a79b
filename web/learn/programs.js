/** @import { Act, SearchKind } from "../model/types.js" */
/** @import { Key } from "../words/say.js" */

/** A line's depth, its words, and the acts that light it. @typedef {[number, Exclude<Key & `code.${string}`, "code.ties">, ...Act[]]} CodeLine */

/** @param {number} depth @param {boolean} closer A shorter way counts as new. @returns {CodeLine[]} */
const eachWay = (depth, closer) => [
  [depth, "code.eachWay", "enters"],
  [depth + 1, "code.move"],
  [depth + 1, "code.illegal", "fallsOff"],
  [depth + 1, closer ? "code.noCloser" : "code.marked", "seen"],
];

/** @param {SearchKind} search @param {boolean} limited There is a throw limit. @returns {CodeLine[]} */
export function pseudocodeOf(search, limited) {
  /** @param {boolean} wanted @param {CodeLine} line */
  const only = (wanted, line) => (wanted ? [line] : []);
  /** @param {CodeLine[]} limit @param {boolean} closer @returns {CodeLine[]} */
  const recursion = (limit, closer) => [
    [0, "code.function"],
    [1, "code.goal", "arrives"],
    ...limit,
    ...eachWay(1, closer),
    [2, "code.recurse", "adds", "improves"],
    [1, "code.backtrack", "backtracks"],
  ];
  const reopens = search === "astar" || search === "dijkstra";
  switch (search) {
    case "dfs":
      return [
        [0, "code.call", "begins"],
        [0, "code.returns", "fails"],
        ...recursion(only(limited, [1, "code.limitReturn", "atLimit"]), false),
      ];
    case "iddfs":
      return [
        [0, "code.eachDepth"],
        [1, "code.callAfresh", "begins"],
        [1, "code.nothingNew", "fails"],
        ...recursion([[1, "code.depthReturn", "atLimit"]], true),
      ];
    case "bidirectional":
      return [
        [0, "code.twoQueues", "begins"],
        [0, "code.whileBoth"],
        [1, "code.eachInRing", "takes"],
        ...eachWay(2, false),
        [3, "code.meet", "meets"],
        [3, "code.enqueue", "adds"],
        [1, "code.swap"],
        [0, "code.none", "fails"],
      ];
    default:
      return [
        [0, search === "bfs" ? "code.queue" : "code.heap", "begins"],
        [0, "code.while"],
        [1, `code.take.${search}`, "takes"],
        ...only(reopens, [1, "code.outdated", "outdated"]),
        [1, "code.goal", "arrives"],
        ...only(limited, [1, "code.limit", "atLimit"]),
        ...eachWay(1, reopens),
        [2, search === "bfs" ? "code.enqueue" : "code.insert", "adds", "improves"],
        [0, "code.none", "fails"],
      ];
  }
}
