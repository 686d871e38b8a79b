export default /** @type {const} */ ({
  "maze.outOfReach": "The shaded squares are cut off from the start.",
  "curling.outOfReach": "The stone can never come to rest on a shaded square.",
  "ice.outOfReach": "The stone can never come to rest on a shaded square.",
});
