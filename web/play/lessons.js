/**
 * The rule that each of the gallery's first puzzles teaches, by its name.
 * @type {Record<string, string>}
 */
export const LESSONS = {
  "First Steps": "Walk from the start to the goal, one square at a time.",
  Fishbone: "Every square you visit counts, so a dead end costs you both ways.",
  "The Long Way Round": "A hand on the wall leads out of this maze, but one hand takes far longer.",
  "First Stone": "Throw the stone at the goal: it wins as soon as it gets there.",
  Dogleg: "Only a block stops the stone; with none in its way, it slides off the board.",
  "Run-Up": "A block breaks when it is hit, but you cannot throw at one that the stone touches.",
  Keyhole: "A broken block leaves a gap, and a later throw can pass through it.",
  Icebreaker: "You have ten throws, and the tenth may win.",
  "Thin Ice": "The stone slides until something stops it, and here the edge does.",
  "Stepping Stones": "On ice, a block stops the stone and stays where it is.",
  "Passing Through": "The stone need not come to rest at the goal: sliding onto it wins.",
};
