export default /** @type {const} */ ({
  "gallery.title": "Gallery",
  "gallery.progress": "Easiest first. You have solved {solved} of {count}.",
  "gallery.par": "{rules}, par {par}",
  "gallery.solved": "Solved",

  "gallery.lesson.First Steps": "Walk from the start to the goal, one square at a time.",
  "gallery.lesson.Fishbone": "Every square you visit counts, so a dead end costs you both ways.",
  "gallery.lesson.The Long Way Round":
    "A hand on the wall leads out of this maze, but one hand takes far longer.",
  "gallery.lesson.First Stone": "Throw the stone at the goal: it wins as soon as it gets there.",
  "gallery.lesson.Dogleg":
    "Only a block stops the stone; with none in its way, it slides off the board.",
  "gallery.lesson.Run-Up":
    "A block breaks when it is hit, but you cannot throw at one that the stone touches.",
  "gallery.lesson.Keyhole": "A broken block leaves a gap, and a later throw can pass through it.",
  "gallery.lesson.Icebreaker": "You have ten throws, and the tenth may win.",
  "gallery.lesson.Thin Ice": "The stone slides until something stops it, and here the rim does.",
  "gallery.lesson.Stepping Stones": "On ice, a rock stops the stone and stays where it is.",
  "gallery.lesson.Passing Through":
    "The stone need not come to rest at the goal: sliding onto it wins.",

  "solved.notStored": "This win will not be remembered: {reason}.",
  "solved.newer": "a newer Cornice keeps the list",
  "solved.damaged": "the stored list is damaged",
});
