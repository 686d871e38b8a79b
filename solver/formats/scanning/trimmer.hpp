#pragma once

// What people copy along with a board: titles, Markdown fences and a statement's headings.

#include <string_view>

#include "formats/scanning/lines.hpp"

namespace cornice {

/// More lines than this above or below a board are a document.
inline constexpr int mostTitleLines = 100;

/// Has a word in it, so it is no row of a board, not even a damaged one.
bool isProse(std::string_view text);

/// Mostly not UTF-8, so perhaps a title in another encoding. Which one is never guessed.
bool isUndecodable(std::string_view text);

/// "Sample Output", in English, Chinese or Japanese.
bool isSampleOutputHeading(std::string_view text);

/// Narrows an input, a step at a time, to the lines that hold its boards.
class Trimmer {
 public:
  /// Begins below a "Sample Input" heading, if there is one, and then ends at "Sample Output".
  explicit Trimmer(const Lines& all);

  const Lines& inside() const { return lines_; }

  /// Takes the next line if it is a title, or opens a block. The lines then end with the block.
  bool skipTitle();

 private:
  void endAtOutput();

  Lines lines_;
  /// The search for the heading may read the whole input, so it is made once.
  bool endsAtOutput_ = false;
};

bool isFence(std::string_view text);

/// An empty row of a spreadsheet, such as `,,,`.
bool isEmptyRecord(std::string_view text);

}  // namespace cornice
