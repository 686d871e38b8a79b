export default /** @type {const} */ ({
  "watch.title": "Watch my program",
  "watch.preparing": "Preparing a copy of the program that reports its steps…",
  "watch.noTable":
    "On this board the program uses no table that is indexed by row and column, such as dist[r][c], so there is nothing to watch.",
  "watch.notBuilt":
    "This program cannot be watched: with its tables made to report, it no longer compiles. Its results stand.",
  "watch.differs":
    "This program cannot be watched: it prints something else when it is. Its results stand.",
  "watch.failed": "The program could not be watched: {reason}.",
  "watch.capped":
    "The recording stops after {count} reads and writes, and the program had not ended.",
  "watch.start": "The program has not begun its search.",
  "watch.writes": "Line {line} sets {cell} to {value}.",
  "watch.reads": "Line {line} looks at {cell}, which is {value}.",
  "watch.resets": "Line {line} fills all of {table} afresh.",
  "watch.table": "Table on show",
  "watch.indices": "Which index is the row",
  "watch.origin": "Where the indices begin",
  "watch.row": "row",
  "watch.column": "column",
  "watch.from": "from {row}",
  "watch.fromEach": "rows from {row}, columns from {column}",
  "watch.withReads": "Reads",
  "watch.wrong": "Line {line} sets {cell} to {value}, and that is never put right.",
  "watch.right.moves": "The fewest moves there are {right}.",
  "watch.right.squares": "Counting the start as 1, it should be {right}.",
  "watch.right.cost": "The least cost there is {right}.",
  "watch.right.none": "No route leads there.",
  "watch.showWrong": "Show that step",
  "watch.noEditor": "the editor could not be loaded",
});
