// Ground comes in patches, so a square is first guessed to be like a neighbour. docs/links.md has
// the bits.

#include "formats/link/specials.hpp"

#include <array>
#include <utility>
#include <vector>

#include "board/squares.hpp"

namespace cornice {
namespace {

constexpr int symbolBits = 7;

/// Writes or reads the squares. `code(bit, chance)` gives the bit that was written or read.
template <typename Code>
class SpecialsCoder {
 public:
  explicit SpecialsCoder(Code code) : code_(code) {}

  void codeRow(const Board& board, int y, std::vector<Special>& specials) {
    for (Square at{0, y}; at.x < board.width(); ++at.x) {
      if (board.isWall(at) || at == board.start || at == board.goal) continue;
      const int index = indexOf(board, at);
      const Special west = at.x > 0 ? specials[index - 1] : Special::plain;
      const Special north = y > 0 ? specials[index - board.width()] : Special::plain;
      specials[index] = codeSquare(specials[index], west, north);
    }
  }

 private:
  Special codeSquare(Special special, Special west, Special north) {
    const int context = int{west == Special::plain} + 2 * int{north == Special::plain};
    if (codeBit(special == west, likeWest_[context + 4 * int{west == north}])) return west;
    if (north != west && codeBit(special == north, likeNorth_[context])) return north;
    int prefix = 1;
    for (int bit = symbolBits; bit-- > 0;) {
      const bool set = codeBit((static_cast<int>(special) >> bit & 1) != 0, symbols_[prefix]);
      prefix = 2 * prefix + int{set};
    }
    return static_cast<Special>(prefix - (1 << symbolBits));
  }

  bool codeBit(bool bit, BitTally& tally) {
    bit = code_(bit, tally.chance());
    tally.add(bit);
    return bit;
  }

  Code code_;
  std::array<BitTally, 8> likeWest_{};
  std::array<BitTally, 4> likeNorth_{};
  /// By the bits of the symbol so far, behind a leading 1.
  std::array<BitTally, 1 << symbolBits> symbols_{};
};

}  // namespace

void putSpecials(RangeEncoder& encoder, const Board& board) {
  encoder.put(board.hasSpecials());
  if (!board.hasSpecials()) return;
  std::vector specials(board.specials().begin(), board.specials().end());
  SpecialsCoder coder([&](bool bit, Chance chance) {
    encoder.put(bit, chance);
    return bit;
  });
  for (int y = 0; y < board.height(); ++y) coder.codeRow(board, y, specials);
}

void takeSpecials(RangeDecoder& decoder, Board& board) {
  if (!decoder.take()) return;
  std::vector<Special> specials(areaOf(board));
  SpecialsCoder coder([&](bool /*unknown*/, Chance chance) { return decoder.take(chance); });
  for (int y = 0; y < board.height() && !decoder.ranOut(); ++y) coder.codeRow(board, y, specials);
  board.setSpecials(std::move(specials));
}

}  // namespace cornice
