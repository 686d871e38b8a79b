#pragma once

// The formats of other programs and of people's own typing. Each holds one board, and leaves
// something to guess. docs/formats.md has examples.

#include "formats/reader.hpp"

namespace cornice {

/// A character a square.
extern const Reader drawingReader;
/// A drawing with a space between squares.
extern const Reader spacedReader;
/// A drawing with each square two characters wide.
extern const Reader doubledReader;
/// Walls drawn between cells, as in `+---+`.
extern const Reader cellsReader;
/// Rows of 0 and 1: plain, CSV or a spreadsheet's.
extern const Reader matrixReader;
/// The same in the brackets of JSON, Python or C.
extern const Reader arrayReader;
/// The `.map` files of the Moving AI benchmarks.
extern const Reader movingAiReader;

}  // namespace cornice
