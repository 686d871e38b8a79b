// The peer of the WebAssembly build: the search of textbook_bfs.hpp in JavaScript. This is an
// Emscripten library file, so that both are timed in one process.
addToLibrary({
  typedArrayBfs: (walls, squares, stride, start, goal, moves) => {
    const marks = HEAPU8.slice(walls, walls + squares);
    const queue = new Int32Array(squares);
    let tail = 0;
    queue[tail++] = start;
    marks[start] = 1;
    for (let head = 0; head < tail && queue[head] !== goal; head++) {
      const at = queue[head];
      if (marks[at - 1] === 0) {
        marks[at - 1] = 2;
        queue[tail++] = at - 1;
      }
      if (marks[at - stride] === 0) {
        marks[at - stride] = 3;
        queue[tail++] = at - stride;
      }
      if (marks[at + 1] === 0) {
        marks[at + 1] = 4;
        queue[tail++] = at + 1;
      }
      if (marks[at + stride] === 0) {
        marks[at + stride] = 5;
        queue[tail++] = at + stride;
      }
    }
    const steps = Int32Array.of(-1, -stride, 1, stride);
    const route = HEAPU8.subarray(moves, moves + squares);
    let length = 0;
    for (let at = goal; marks[at] >= 2; at -= steps[marks[at] - 2]) route[length++] = marks[at] - 2;
    route.subarray(0, length).reverse();
    return length;
  },
});
