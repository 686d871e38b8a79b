/** @import { Puzzle, Rules } from "./types.js" */

/** A good first board for each rule set, as a `text` file. @type {Record<Rules, string>} */
export const WELCOME = {
  maze: `cornice 1
rules: maze
size: 19x13
###################
#.....#.......#...#
#.###.#.#####.#.#.#
#.#.#...#...#...#.#
#.#.#####.#.#####.#
#.........#...#...#
S.###.#######.#.#.E
#...#.#.....#...#.#
###.#.#.###.#####.#
#...#...#.#.....#.#
#.#######.#####.#.#
#.......#.........#
###################
`,
  curling: `cornice 1
rules: curling
size: 11x8
max-throws: 10
..#........
#..#......#
.#.....#...
..#........
#......#.E.
.....#.....
S...#...#..
.#....#....
`,
  ice: `cornice 1
rules: ice
size: 13x9
S.#...#.#...E
.............
.............
..#....#.....
....##..#...#
#..........#.
.............
.#.......#...
#..#..#...#..
`,
  terrain: `cornice 3
rules: terrain
size: 15x10
.....22....##..
..#..2332...#..
..#.235532.....
....2599532....
S..235999532..E
...23599532....
.#..235532..##.
.#...2332....#.
.##...22..44...
......44444....
`,
};

/**
 * The sample input of each problem statement, and the board of it that shows the most.
 * @type {{ problem: string, address: string, rules: Rules, index: number, input: string }[]}
 */
export const STATEMENTS = [
  {
    problem: "POJ 3083",
    address: "http://poj.org/problem?id=3083",
    rules: "maze",
    index: 0,
    input: `2
8 8
########
#......#
#.####.#
#.####.#
#.####.#
#.####.#
#...#..#
#S#E####
9 5
#########
#.#.#.#.#
S.......E
#.#.#.#.#
#########
`,
  },
  {
    problem: "POJ 3009",
    address: "http://poj.org/problem?id=3009",
    rules: "curling",
    index: 1,
    input: `2 1
3 2
6 6
1 0 0 2 1 0
1 1 0 0 0 0
0 0 0 0 0 3
0 0 0 0 0 0
1 0 0 0 0 1
0 1 1 1 1 1
6 1
1 1 2 1 1 3
6 1
1 0 2 1 1 3
12 1
2 0 1 1 1 1 1 1 1 1 1 3
13 1
2 0 1 1 1 1 1 1 1 1 1 1 3
0 0
`,
  },
];

/** @param {Rules} rules @param {number | null} maxThrows @returns {Puzzle} */
export function blankBoard(rules, maxThrows) {
  const [width, height] = [15, 11];
  const walls = new Uint8Array(width * height);
  const [start, goal] = [0, width - 1].map((x) => ({ x, y: 5 }));
  return { rules, width, height, walls, start, goal, maxThrows, name: "" };
}
