export default /** @type {const} */ ({
  "lessons.title": "Lessons",
  "lessons.about":
    "A short course, in order. Each lesson is a board, a few sentences and something to try. Your own board stays in Recent.",
  "lessons.lesson": "Lesson",
  "lessons.numbered": "{number}. {title}",
  "lessons.next": "Next lesson",
  "lessons.close": "Close the lesson",

  "lesson.hand": "A hand on the wall",
  "lesson.hand.text":
    "A walker needs no map and no memory. With one hand always on the wall, it traces that wall's whole outline, into every dead end and out again. The exit is a gap in the same wall as the entrance, so it must come to it.",
  "lesson.hand.try": "Play it, and count the visits: why does each dead end cost twice its length?",

  "lesson.circles": "When the hand circles",
  "lesson.circles.text":
    "Here the goal is inside an island, which the outer wall never touches. Each walker comes round to the same square, facing the same way, and so repeats itself for ever. POJ 3083 puts both ends on the border, which rules this out.",
  "lesson.circles.try": "Draw a wall that joins the island to the outside.",

  "lesson.directions": "The direction table",
  "lesson.directions.text":
    "One loop over a table tries all four ways. Rows count downward, so north is −1. In clockwise order, (d + 1) % 4 turns right and (d + 3) % 4 turns left. An array takes the row first: the square x,y is grid[y][x].",
  "lesson.directions.try": "Take six steps, and watch which number changes for each way.",

  "lesson.shortest": "Why breadth first is shortest",
  "lesson.shortest.text":
    "A queue serves in order of arrival, so every square 2 moves away is taken before any that is 3 away, and the goal is first met by a shortest route. A stack follows the newest square wherever it leads, and keeps the first route that arrives.",
  "lesson.shortest.try": "Play to the end, then drag the goal until depth first gets lucky.",

  "lesson.backtracking": "Backtracking",
  "lesson.backtracking.text":
    "A throw breaks a block, so it changes the board. Depth-first search needs only one board: break the block, search on, and put it back before trying the next way. This search stops at its first route; to find the best, a program goes on.",
  "lesson.backtracking.try": "Step on until the stack shrinks, and watch the block return.",

  "lesson.positions": "A square is not a position",
  "lesson.positions.text":
    "The best route here comes back to the start's square, with two blocks gone. A search that marks squares refuses that throw, and finds no route at all. Breadth first does work in curling, if each entry holds the stone and the blocks left.",
  "lesson.positions.try":
    "Step on, and point at the entries of the queue: each has a board of its own.",

  "lesson.deepening": "Iterative deepening",
  "lesson.deepening.text":
    "Search depth first within 1 throw, then within 2, and so on. The first route found is shortest, as with a queue, yet the stack holds only one route. Each round repeats the last, which costs little when each is several times larger.",
  "lesson.deepening.try":
    "Open Compare for the largest frontiers. Then drag the goal about: the stack needs only the start and an entry a throw, and the queue is never smaller.",

  "lesson.estimate": "What an estimate buys",
  "lesson.estimate.text":
    "A* adds to the moves so far an estimate of those to come: the distance if there were no walls. That is never too high, so the route is still shortest, and squares that lead away from the goal may never be expanded.",
  "lesson.estimate.try":
    "Play to the end. Then wall the goal in on all four sides, and watch A* lose its lead: with no route, both must expand every square.",
  "lesson.costs": "When moves have costs",
  "lesson.costs.text":
    "Rough ground costs its number. A queue counts only moves, so breadth first wades straight through. Dijkstra's search takes the cheapest position first, so nothing that it takes later can offer a cheaper way, and it goes round.",
  "lesson.costs.try":
    "Play to the end. Then put a wall above and below the rough ground: Dijkstra crosses as little of it as it can, and breadth first's route stays the same.",
  "lesson.informed": "From Dijkstra to A*",
  "lesson.informed.text":
    "Dijkstra's search knows nothing of where the goal is, so it spreads every way. A* is the same program with one change: it orders the heap by g + h, where h estimates the cost to come. It finds a route as cheap, and expands fewer squares.",
  "lesson.informed.try":
    "Under Choices, set A*'s estimate to None: now it takes the very same steps as Dijkstra.",
  "lesson.overestimate": "An estimate that is too high",
  "lesson.overestimate.text":
    "The second A* triples its estimate. It hurries to the goal and expands far less. But the way round now looks dearer than it is, so it waits in the heap until too late. Only an estimate that is never too high promises the best route.",
  "lesson.overestimate.try":
    "Under Choices, lower the second weight to 1.2: the estimate is still too high in places, yet here the route is best again.",
  "lesson.diagonals": "Diagonals and their estimate",
  "lesson.diagonals.text":
    "Here a diagonal costs no more than a straight move, as a king's does. Manhattan counts it as two, so it is too high, and A* misses the best route. Chebyshev counts the columns or the rows, whichever are more, which is just what a king needs.",
  "lesson.diagonals.try":
    "Under Choices, try Octile and then Euclid for the first A*. Both count a diagonal as about 1.4, so both are still too high.",
  "lesson.keys": "Keys: a position is more than a square",
  "lesson.keys.text":
    "The key lies behind the start, so the route must come back over its own squares. A search with one mark a square would refuse. Mark the square together with what is held: each set of keys is a layer, a fresh copy of the board.",
  "lesson.keys.try":
    "Step on until the key is in hand. The marks vanish, and the start is expanded a second time.",
});
