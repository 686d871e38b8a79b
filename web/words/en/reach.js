export default /** @type {const} */ ({
  "maze.outOfReach": "The shaded squares are cut off from the start.",
  "terrain.outOfReach": "No route reaches the shaded squares.",
  "curling.outOfReach": "The stone can never come to rest on a shaded square.",
  "ice.outOfReach": "The stone can never come to rest on a shaded square.",
});
