#pragma once

// Cornice's public C++ interface: this header and the types that it includes. Every other header,
// and every member marked "Internal", may change in any release.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/analysis.hpp"
#include "board/effort.hpp"
#include "board/error.hpp"
#include "board/puzzle.hpp"
#include "board/route.hpp"
#include "formats/options.hpp"
#include "generate/options.hpp"
#include "judge/verdict.hpp"
#include "problems/problem.hpp"
#include "textbook/trace.hpp"

namespace cornice {

/// Reads every puzzle in `input`. The format and the rules are recognised from the content.
Result<Reading> read(std::string_view input, const ReadOptions& options = {});

/// `read`, under the name that JavaScript has for reading with the notes on what was guessed.
Result<Reading> examine(std::string_view input, const ReadOptions& options = {});

/// Writes the puzzles as one file, which ends in a newline. Links take a line each, unless
/// `WriteOptions::pack` asks for one.
Result<std::string> write(std::span<const Puzzle> puzzles, Format format,
                          const WriteOptions& options = {});

/// Fails only for a malformed puzzle, or if `Effort::routes` has one that its rules lack. The
/// routes are the same on every platform. If the shortest is not asked for, its outcome is
/// `stopped`.
Result<Solution> solve(const Puzzle& puzzle, const Effort& effort = {});

/// The squares stood on: the start, and where each move ends. The moves need not arrive, nor keep
/// to the throw limit. Fails for one that is blocked, leaves the board, never ends or comes after
/// the goal.
Result<std::vector<Square>> path(const Puzzle& puzzle, const Moves& moves);

/// The fewest moves from the start that end on each square, or in terrain their least cost, row by
/// row, or -1. Keys and gems may be held or not, and routes may go on from the goal. Fails for
/// curling, where a throw changes the board.
Result<std::vector<int>> distances(const Puzzle& puzzle);

/// Runs a textbook search within the throw limit, and tells what it expanded. It gives up after
/// about a million positions. Fails for `bidirectional` outside a maze.
Result<Trace> trace(const Puzzle& puzzle, SearchKind kind, const TraceOptions& options = {});

/// The best solutions, and what changing each square would do to the answer. If `effort` stops it,
/// the rest of `toggled` is -2, and solutions may be missing.
Result<Analysis> analyse(const Puzzle& puzzle, const Effort& effort = {});

/// Compares a program's output with the puzzles' judge output. Fails if a search is stopped.
Result<Verdict> check(std::span<const Puzzle> puzzles, std::string_view output,
                      const Effort& effort = {});

/// The names of the problems that come with Cornice.
std::vector<std::string> problemNames();

/// By one of those names, or from a description. An error has its line.
Result<Problem> readProblem(std::string_view nameOrDescription);

/// The boards of a problem's input. They need not keep its promises.
Result<std::vector<Puzzle>> readInput(const Problem& problem, std::string_view input);

/// Fails if the problem's input cannot hold those boards.
Result<std::string> writeInput(const Problem& problem, std::span<const Puzzle> puzzles);

/// A right output for those boards, under the problem's rules. Fails if a search is stopped.
Result<std::string> expectedOutput(const Problem& problem, std::span<const Puzzle> puzzles,
                                   const Effort& effort = {});

/// Where the problem asks for a route, any shortest one is right.
Result<Verdict> check(const Problem& problem, std::span<const Puzzle> puzzles,
                      std::string_view output, const Effort& effort = {});

/// Makes a puzzle that can be solved, the same on every platform. Curling and ice need a search,
/// which heeds `effort`; if it falls short of the par asked for, the error gives the nearest found.
/// Curling gets the limit of 10 throws, or none if its par is above that.
Result<Puzzle> generate(const GenerateOptions& options, const Effort& effort = {});

}  // namespace cornice
