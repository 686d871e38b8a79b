#include <memory>
#include <optional>
#include <string>

#include "cli/command.hpp"
#include "cli/io/console.hpp"
#include "cli/options.hpp"
#include "formats/settings.hpp"
#include "formats/title.hpp"
#include "support/try.hpp"

namespace cornice::cli {
namespace {

struct ConvertRequest {
  Input input;
  Format format = Format::text;
  WriteOptions links;
  bool noRoutes = false;
  /// Empty keeps the input's; holding an empty text takes it away.
  std::optional<std::string> title;
};

Result<std::string> parseTitleOption(const std::string& text) {
  CORNICE_NEED(checkTitle(text));
  return text;
}

Result<ExitStatus> runConvert(const ConvertRequest& request) {
  const auto reading = load(request.input);
  if (!reading) return std::unexpected(reading.error());
  if (request.input.problem && request.format == Format::judge) {
    CORNICE_TRY(input, writeInput(*request.input.problem, reading->puzzles));
    CORNICE_NEED(print(input));
    return ExitStatus::done;
  }
  const WriteOptions options{.base = request.links.base,
                             .play = request.links.play || reading->play,
                             .routes = !request.noRoutes,
                             .pack = request.links.pack,
                             .title = request.title.value_or(reading->title)};
  CORNICE_NEED(printPuzzles(reading->puzzles, request.format, options));
  return ExitStatus::done;
}

}  // namespace

Command addConvert(CLI::App& app) {
  const auto request = std::make_shared<ConvertRequest>();
  CLI::App* arguments = app.add_subcommand("convert", "Print the puzzles in another format");
  addParsed(*arguments, "--format", request->format, parseFormat, "The format to print")
      ->type_name(formatChoices())
      ->required();
  addBaseOption(*arguments, request->links);
  arguments->add_flag("--play", request->links.play,
                      "A link, a text file or an SVG opens for play, with no route shown");
  arguments->add_flag("--pack", request->links.pack, "One link holds all the boards");
  addParsed(*arguments, "--title", request->title, parseTitleOption,
            "The title of a pack's link or a text file; by default the input's")
      ->type_name("TEXT");
  arguments->add_flag("--no-routes", request->noRoutes,
                      "Leave the routes and answers out of an SVG");
  addInputOptions(*arguments, request->input);
  return {arguments, [request] { return runConvert(*request); }};
}

}  // namespace cornice::cli
