#include "cli/io/interruption.hpp"

#include <csignal>

namespace cornice::cli {
namespace {

volatile std::sig_atomic_t interruptionCaught = 0;

}  // namespace

void catchInterruption() {
  struct sigaction action{};
  sigaction(SIGINT, nullptr, &action);
  // A shell starts its background jobs deaf to Ctrl-C, and they should stay so.
  if (action.sa_handler == SIG_IGN) return;
  action.sa_handler = [](int) { interruptionCaught = 1; };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
}

bool interrupted() { return interruptionCaught != 0; }

}  // namespace cornice::cli
