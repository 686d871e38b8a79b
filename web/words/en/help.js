export default /** @type {const} */ ({
  "help.title": "Help",
  "welcome.title": "Welcome",
  "welcome.purpose":
    "Draw mazes, curling, ice and terrain puzzles, and see each solved as you draw.",
  "welcome.play": "Play a puzzle",
  "welcome.watch": "Watch a search",
  "welcome.check": "Check my code",
  "welcome.close": "Hide the welcome",
  "welcome.again": "Show the welcome",
  "help.draw": "Make a puzzle",
  "help.draw.about":
    "In Draw, the answers follow each stroke. Generate makes a board to order, Import reads text and pictures, and What if shows what one more click would do.",
  "help.learn": "Understand a search",
  "help.learn.about":
    "Learn plays breadth-first search, depth-first search, A* and others step by step, or two side by side. It has short lessons and reference solutions.",
  "help.play": "Play",
  "help.play.about":
    "Play turns any board into a game against par. The Gallery has packs of levels and a daily puzzle.",
  "help.share": "Send, embed or print",
  "help.share.about":
    "Share puts a board or a whole pack in one link, or in a frame for your notes. The menu's Export saves pictures and prints worksheets.",
  "help.check": "Find your program's mistake",
  "help.check.about":
    "Code runs your C, C++ or Python solution beside the board, and finds the smallest board on which it fails.",
  "help.keep": "Come back later",
  "help.keep.about":
    "Every change is saved in this browser, and the menu's Recent lists your drafts. Save to a file what you must not lose.",
  "help.licences": "Licences",
  "help.statement": "The statement of {problem}",
});
