export default /** @type {const} */ ({
  "solutions.title": "Reference solutions",
  "solutions.source": "Source code",
  "solutions.copy": "Copy",
  "solutions.maze": "POJ 3083",
  "solutions.dfs": "3009, DFS",
  "solutions.bfs": "3009, BFS",
  "solutions.maze.about":
    "One table of directions serves both hands, and a breadth-first search finds the shortest route.",
  "solutions.dfs.about":
    "One board serves the whole search: each throw breaks its block, and puts it back afterwards.",
  "solutions.bfs.about":
    "A queue cannot put blocks back, so each position in it carries the blocks that it has broken.",
});
