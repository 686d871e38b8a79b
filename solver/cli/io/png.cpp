#include "cli/io/png.hpp"

#include <png.h>

#include <csetjmp>
#include <memory>
#include <string>

#include "board/limits.hpp"
#include "cli/refusal.hpp"
#include "formats/picture/picture.hpp"
#include "support/try.hpp"

namespace cornice::cli {
namespace {

/// Empty for what is no picture.
std::string_view kindOf(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return "PNG";
  if (bytes.starts_with("\xff\xd8\xff")) return "JPEG";
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a")) return "GIF";
  if (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP")) return "WebP";
  return "";
}

/// libpng's simplified API is shorter, but garbles interlaced pictures of 16 bits in some releases.
class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Result<Picture> decode() {
    if (info_ == nullptr) return refusal("there is no memory to decode the PNG");
    if (!survives([&] { readHeader(); })) return damaged();
    const std::size_t width = png_get_image_width(png_, info_);
    const std::size_t height = png_get_image_height(png_, info_);
    Picture picture{static_cast<int>(width), static_cast<int>(height)};
    CORNICE_NEED(checkPictureSize(picture.width, picture.height));

    // Left unfilled, so that a header with no pixels behind it costs no memory.
    const auto rgba = std::make_unique_for_overwrite<std::uint8_t[]>(4 * width * height);
    std::vector<std::uint8_t*> rows(height);
    for (std::size_t y = 0; y < height; ++y) rows[y] = &rgba[4 * width * y];
    if (!survives([&] { readRgba(rows.data()); })) return damaged();
    picture.addPixels({rgba.get(), 4 * width * height});
    return picture;
  }

 private:
  /// libpng leaves by `longjmp` on an error, so `step` must own nothing.
  bool survives(auto step) {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;
    step();
    return true;
  }

  void readHeader() {
    png_set_read_fn(png_, this, supply);
    // `checkPictureSize` has the lower limit, and the better message.
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and profiles are of no use here, and can take long to inflate.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_read_info(png_, info_);
  }

  void readRgba(std::uint8_t** rows) {
    png_set_expand(png_);
    png_set_strip_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
    png_read_image(png_, rows);
    png_read_end(png_, nullptr);
  }

  std::unexpected<Error> damaged() const {
    return refusal("the PNG is cut short or damaged (", cause_, ")");
  }

  static void supply(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = static_cast<Decoder*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it ends too soon");
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
  }

  static void fail(png_structp png, png_const_charp cause) {
    *static_cast<std::string*>(png_get_error_ptr(png)) = cause;
    png_longjmp(png, 1);
  }

  std::string_view rest_;
  std::string cause_;
  png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, &cause_, fail,
                                            [](png_structp, png_const_charp) {});
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

bool isPicture(std::string_view bytes) { return !kindOf(bytes).empty(); }

Result<Reading> readPng(std::string_view bytes, const ReadOptions& options) {
  if (kindOf(bytes) != "PNG") {
    return refusal("the input is a ", kindOf(bytes),
                   " picture: save it as PNG, or open it in the page");
  }
  if (bytes.size() > maxInputBytes) {
    return refusal("the PNG is past the limit of ", maxInputBytes >> 20, " MiB");
  }
  CORNICE_TRY(picture, Decoder(bytes).decode());
  return readPicture(picture, options);
}

}  // namespace cornice::cli
