export default /** @type {const} */ ({
  "whatIf.title": "What if",
  "whatIf.about": "What one click there would do to the par.",
  "whatIf.aboutNoRoute": "A number is the par after one click there.",
  "whatIf.longer": "longer",
  "whatIf.shorter": "shorter",
  "whatIf.impossible": "no way",
  "whatIf.same": "same",
  "whatIf.tooLarge": "Only for boards of up to {side} × {side} squares.",
  "whatIf.working": "{count} {count|square|squares} to go…",
  "whatIf.gaveUp": "{count} {count|square|squares}, marked ?, took too long.",

  "click.longer": "A click on {square} raises the par to {par}.",
  "click.shorter": "A click on {square} lowers the par to {par}.",
  "click.same": "A click on {square} keeps the par at {par}.",
  "click.impossible": "A click on {square} leaves no way.",
  "click.stillImpossible": "A click on {square} opens no way.",
  "click.opens": "A click on {square} opens a way, with par {par}.",
  "click.unknown": "What a click on {square} does is not known.",

  "stepper.previous": "Previous solution",
  "stepper.next": "Next solution",
  "stepper.at": "Solution {number} of {count}. It parts from solution {other} at {square}.",

  "refine.noRoute": "First the board needs a way to the goal, within its limit if it has one.",

  "harder.action": "Harder",
  "harder.working": "Looking for a harder board…",
  "harder.changed": "The par is now {par}, with {count} {count|square|squares} changed.",
  "harder.atLimit": "The par is already at the throw limit. Raise the limit first.",
  "harder.notFound": "No change was found that raises the par.",

  "unique.action": "Make unique",
  "unique.working": "Looking for a unique solution…",
  "unique.changed":
    "Only one solution has par {par} now, with {count} {count|square|squares} changed.",
  "unique.needless": "The best solution is already unique.",
  "unique.notFound": "No change was found that keeps the par and leaves one best solution.",

  "tidy.action": "Tidy",
  "tidy.working": "Tidying…",
  "tidy.changed": "Cleared {count} {count|square|squares}. The par is still {par}.",
  "tidy.partly": "Cleared {count} {count|square|squares}, but there was no time to check them all.",
  "tidy.needless": "Nothing can go without changing the par or its uniqueness.",
  "tidy.notFound": "Nothing that could go was found in time.",
});
