// The text readers. An input is a file, and then perhaps the reading options.

#include "cornice.hpp"
#include "input.hpp"
#include "properties.hpp"
#include "support/spellings.hpp"
#include "support/utf16.hpp"
#include "support/words.hpp"
#include "targets.hpp"

namespace cornice::fuzz {
namespace {

bool run(std::string_view input) {
  const std::vector<char> bytes = takePart(input);
  const std::string_view file(bytes);
  const ReadOptions options = takeOptions(input);
  const auto reading = read(file, options);
  expectSound(reading);
  expectAgreement(preview(file, options), reading);
  return reading.has_value();
}

Seeds seeds() {
  const std::string golden = contentsOf("tests/golden/version1.txt");
  const auto puzzles = read(golden).value().puzzles;
  Seeds files{golden, write(puzzles, Format::link).value(),
              write(std::span(puzzles).subspan(1), Format::judge).value(),
              test::inUtf16("\uFEFF" + golden, true),
              "Sample Input\n```\nS\u00A0#\n..E\n```\nSample Output\n4 4 4\n"};
  for (const auto& [file, board] : test::spellings) files.push_back(file);
  for (std::string& file : files) file += words(separator, std::string(10, '\0'));
  return files;
}

}  // namespace

const Target textTarget{"text", run, seeds};

}  // namespace cornice::fuzz
