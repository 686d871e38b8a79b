#include <memory>

#include "cli/command.hpp"
#include "cli/io/console.hpp"
#include "cli/io/problem_file.hpp"
#include "cornice.hpp"
#include "support/try.hpp"

namespace cornice::cli {
namespace {

Result<ExitStatus> runProblems(const std::string& wanted) {
  std::string text;
  if (wanted.empty()) {
    for (const std::string& name : problemNames()) text += name + '\n';
  } else {
    CORNICE_TRY(problem, loadProblem(wanted));
    text = std::move(problem.text);
  }
  CORNICE_NEED(print(text));
  return ExitStatus::done;
}

}  // namespace

Command addProblems(CLI::App& app) {
  const auto wanted = std::make_shared<std::string>();
  CLI::App* arguments =
      app.add_subcommand("problems", "List the names of problems, or print one's description");
  arguments->add_option("PROBLEM", *wanted, "A name or a file")->type_name("");
  return {arguments, [wanted] { return runProblems(*wanted); }};
}

}  // namespace cornice::cli
