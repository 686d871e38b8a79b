// One-line mistakes from outside the catalogue, to plant in the solutions that Learn shows.

/**
 * @typedef {object} Planted
 * @property {"maze" | "curling"} rules
 * @property {string} name
 * @property {string} right A piece of the solution.
 * @property {string} wrong What takes its place.
 * @property {RegExp} points Matches a clue that points at the cause.
 * @property {RegExp} [also] Matches the other clues that are true of it.
 */

export const SOLUTIONS = {
  maze: "web/learn/solutions/poj3083.cpp",
  curling: "web/learn/solutions/poj3009_dfs.cpp",
};

const SHORTEST = /only the shortest count/;
const WALKS = /the shortest count was always right/;
const MISSES = /missed the best route/;

/** @returns {(name: string, right: string, wrong: string, points: RegExp, also?: RegExp) => Planted} */
const plantedIn = (rules) => (name, right, wrong, points, also) => ({
  rules,
  name,
  right,
  wrong,
  points,
  also,
});
const maze = plantedIn("maze");
const curling = plantedIn("curling");

export const PLANTED = [
  maze("the top row is out of bounds", "row >= 0 &&", "row > 0 &&", /goal is in the top row\./),
  maze(
    "the search stops short of the right column",
    "if (!isOpen(nextRow, nextColumn) ||",
    "if (nextColumn >= width - 1 || !isOpen(nextRow, nextColumn) ||",
    /goal is in the right column\./,
    SHORTEST,
  ),
  maze(
    "the search tries three directions",
    "heading < 4",
    "heading < 3",
    /a move south \(down\)\./,
    SHORTEST,
  ),
  maze(
    "rows are bounded by the width",
    "row < height && column",
    "row < width && column",
    /width and height differ|height is greater than the width/,
  ),
  maze(
    "the start is not sought in the left column",
    "int column = 0; column < width",
    "int column = 1; column < width",
    /start is in the left column\./,
  ),
  maze(
    "the right hand counts from 0",
    "int squares = 1;",
    "int squares = hand == leftTurn;",
    /only the right-hand count/,
    /exactly 1 too low/,
  ),
  maze(
    "the left hand goes straight on first",
    "heading = (heading + hand) % 4;",
    "if (hand == rightTurn || !isOpen(row + stepRow[heading], column + stepColumn[heading])) heading = (heading + hand) % 4; else if (squares > 9999) return 0;",
    /only the left-hand count/,
  ),
  maze(
    "the walk's count is kept",
    "int squares = 1;",
    "static int counts[4]; int& squares = ++counts[hand];",
    /something is left over/,
    WALKS,
  ),
  maze(
    "the walk is counted in a char",
    "int squares = 1;",
    "signed char squares = 1;",
    /route of 1[23]\d or more squares/,
    WALKS,
  ),
  maze(
    "the queue is too short",
    "head < tail;",
    "head < tail && head < 200;",
    /search reaches 2\d\d or more/,
    SHORTEST,
  ),
  maze(
    "only 32 rows are searched",
    "if (!isOpen(nextRow, nextColumn) ||",
    "if (nextRow >= 32 || !isOpen(nextRow, nextColumn) ||",
    /from 33 rows up/,
    SHORTEST,
  ),
  maze(
    "a square's distance is overwritten",
    "squares[nextRow][nextColumn] > 0) continue;",
    "squares[nextRow][nextColumn] > 0) { if (isOpen(nextRow, nextColumn) && squares[nextRow][nextColumn] > squares[row][column]) squares[nextRow][nextColumn] += 2; continue; }",
    SHORTEST,
    /reached in two ways|missed the best route/,
  ),
  maze(
    "a dead end costs a step more",
    "heading = (heading + 4 - hand) % 4;\n    }",
    "heading = (heading + 4 - hand) % 4;\n    }\n    squares += isOpen(row + 1, column) + isOpen(row - 1, column) + isOpen(row, column + 1) + isOpen(row, column - 1) == 1 && squares > 1;",
    /turns straight back/,
    WALKS,
  ),
  curling(
    "the left column is out of bounds",
    "column >= 0 &&",
    "column > 0 &&",
    /touches the left column\./,
  ),
  curling(
    "the last row and column are out of bounds",
    "row < height && column >= 0 && column < width",
    "row < height - 1 && column >= 0 && column < width - 1",
    /touches the right column or the bottom row/,
  ),
  curling(
    "north is missing from the table",
    "stepRow[4] = {0, -1, 0, 1}",
    "stepRow[4] = {0, 1, 0, 1}",
    /a move north \(up\)\./,
  ),
  curling(
    "the loop skips the first direction",
    "int heading = 0;",
    "int heading = 1;",
    /a move west \(left\)\./,
  ),
  curling(
    "columns are bounded by the height",
    "column >= 0 && column < width",
    "column >= 0 && column < height",
    /width is greater than the height/,
  ),
  curling(
    "the bound lets one more column in",
    "column >= 0 && column < width",
    "column >= 0 && column <= width && column < maxSide",
    /past the right or bottom edge/,
    /something is left over/,
  ),
  curling(
    "the search ends after six throws",
    "if (thrown + 1 >= best)",
    "if (thrown + 1 >= best || thrown > 5)",
    /takes 7 or more throws/,
  ),
  curling("no route prints 0", "best : -1", "best : 0", /there is no route/),
  curling(
    "a slide ends after ten squares",
    "if (!isOnBoard(r, c)) continue;",
    "if (!isOnBoard(r, c) || (r - row + c - column) / 12 != 0) continue;",
    /slides 1[12] or more/,
  ),
  curling(
    "a goal next door is taken for a block",
    "board[r][c] == blockMark) continue;",
    "board[r][c] % 2 == 1) continue;",
    /starts beside the goal/,
  ),
  curling("answers have no newline", '"%d\\n"', '"%d"', /newline/),
  curling("a board of one row ends the input", "width > 0)", "height > 1)", /one row/),
  curling(
    "a wall ends the loop over directions",
    "if (!isOnBoard(r, c)) continue;",
    "if (!isOnBoard(r, c)) break;",
    MISSES,
    /loop over the directions/,
  ),
  curling(
    "south also steps east",
    "stepColumn[4] = {-1, 0, 1, 0}",
    "stepColumn[4] = {-1, 0, 1, 1}",
    /go south \(down\)/,
  ),
  curling(
    "the stone is stepped back only in its row",
    "search(r - stepRow[heading],",
    "search(r,",
    /where the stone rests/,
  ),
  curling(
    "the start's row and column are swapped",
    "search(startRow, startColumn",
    "search(startColumn, startRow",
    /start's row and column differ/,
  ),
];
