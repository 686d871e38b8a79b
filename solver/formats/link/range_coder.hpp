#pragma once

// The binary range coder of links. Its arithmetic is frozen: see docs/links.md.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace cornice {

/// The chance that a bit is set, in 65536ths: from 1 to 65535.
using Chance = std::uint32_t;
inline constexpr Chance evenChance = 1 << 15;

/// Learns a chance from the bits seen so far.
class BitTally {
 public:
  Chance chance() const { return ((4 * ones_ + 1) << 16) / (4 * total_ + 2); }

  void add(bool bit) {
    ones_ += bit;
    // Halving keeps `chance` within 32 bits, and away from 0 and 65536.
    if (++total_ == 1 << 14) {
      ones_ /= 2;
      total_ /= 2;
    }
  }

 private:
  std::uint32_t ones_ = 0;
  std::uint32_t total_ = 0;
};

/// The values still possible, both ends included. Only settled bytes leave it, so nothing carries.
class CodeRange {
 public:
  std::uint32_t low() const { return low_; }

  /// The highest value that stands for a set bit.
  std::uint32_t split(Chance chance) const {
    return low_ + static_cast<std::uint32_t>(std::uint64_t{high_ - low_} * chance >> 16);
  }

  void narrow(bool bit, std::uint32_t split) {
    high_ = bit ? split : high_;
    low_ = bit ? low_ : split + 1;
  }

  bool topByteSettled() const { return (low_ ^ high_) >> 24 == 0; }

  char takeTopByte() {
    const auto top = static_cast<char>(low_ >> 24);
    low_ <<= 8;
    high_ = high_ << 8 | 0xff;
    return top;
  }

 private:
  std::uint32_t low_ = 0;
  std::uint32_t high_ = 0xffffffff;
};

class RangeEncoder {
 public:
  void put(bool bit, Chance chance = evenChance) {
    range_.narrow(bit, range_.split(chance));
    while (range_.topByteSettled()) bytes_ += range_.takeTopByte();
  }

  /// Fewer than four closing bytes would do, but then the decoder could not tell a cut stream.
  std::string finish() && {
    for (int left = 4; left > 0; --left) bytes_ += range_.takeTopByte();
    return std::move(bytes_);
  }

 private:
  CodeRange range_;
  std::string bytes_;
};

class RangeDecoder {
 public:
  explicit RangeDecoder(std::string_view bytes) : bytes_(bytes) {
    for (int left = 4; left > 0; --left) pullByte();
  }

  bool take(Chance chance = evenChance) {
    const std::uint32_t split = range_.split(chance);
    const bool bit = value_ <= split;
    range_.narrow(bit, split);
    while (range_.topByteSettled()) {
      range_.takeTopByte();
      pullByte();
    }
    return bit;
  }

  /// The bits taken since this became true mean nothing.
  bool ranOut() const { return pulled_ > bytes_.size(); }

  /// The bytes are exactly what the encoder writes for the bits taken.
  bool finished() const { return pulled_ == bytes_.size() && value_ == range_.low(); }

 private:
  void pullByte() {
    const char byte = pulled_ < bytes_.size() ? bytes_[pulled_] : '\0';
    value_ = value_ << 8 | static_cast<unsigned char>(byte);
    ++pulled_;
  }

  CodeRange range_;
  std::string_view bytes_;
  std::size_t pulled_ = 0;
  std::uint32_t value_ = 0;
};

}  // namespace cornice
