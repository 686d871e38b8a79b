#include "board/board.hpp"

#include <utility>

namespace cornice {

void Board::setSpecials(std::vector<Special> specials) {
  specials_ = std::move(specials);
  int count = 0;
  for (const Special special : specials_) count += static_cast<int>(special != Special::plain);
  specialCount_ = count;
  if (specialCount_ == 0) specials_.clear();
}

void Board::replaceSpecial(Square square, Special special) {
  const Special before = specialAt(square);
  if (special == before) return;
  specials_.resize(static_cast<std::size_t>(width_) * height_);
  specials_[square.y * width_ + square.x] = special;
  specialCount_ += int{special != Special::plain} - int{before != Special::plain};
  if (specialCount_ == 0) specials_.clear();
}

}  // namespace cornice
