#include "cli/stress/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "cli/stress/child.hpp"
#include "support/try.hpp"

namespace cornice::cli {
namespace {

using judge::Ending;
using judge::Run;

/// A route may take a line for each square of its board.
constexpr std::size_t outputBytesForAByte = 12;
/// Of each end of the standard error.
constexpr std::size_t errorBytesKept = 1 << 15;

/// Appends what the pipe holds now, and returns whether there was any.
bool drain(Descriptor& pipe, std::string& text) {
  if (!pipe) return false;
  std::array<char, 1 << 16> chunk;
  const ssize_t count = ::read(*pipe, chunk.data(), chunk.size());
  if (count == 0) pipe.close();
  text.append(chunk.data(), std::max<ssize_t>(count, 0));
  return count > 0;
}

void feed(Descriptor& pipe, std::string_view& input) {
  if (!pipe) return;
  input.remove_prefix(std::max<ssize_t>(::write(*pipe, input.data(), input.size()), 0));
  if (input.empty()) pipe.close();
}

std::size_t bytesWaitingIn(const Descriptor& pipe) {
  int count = 0;
  ioctl(*pipe, FIONREAD, &count);
  return count;
}

}  // namespace

Result<Run> runProgram(const std::vector<std::string>& command, std::string_view input,
                       Seconds timeLimit) {
  // Our copy of the input's far end stays open. So a write never raises SIGPIPE, and what the
  // program left unread can be counted.
  Pipe in;
  Pipe out;
  Pipe errors;
  Child child;
  CORNICE_NEED(child.start(command, {*in.reading, *out.writing, *errors.writing}));
  out.writing.close();
  errors.writing.close();
  for (const int end : {*in.writing, *out.reading, *errors.reading})
    fcntl(end, F_SETFL, O_NONBLOCK);

  Run run;
  std::string_view unsent = input;
  for (const auto began = Clock::now();;) {
    // Looked at first, so that what it wrote before it ended is still read.
    const auto end = child.end();
    feed(in.writing, unsent);
    const bool printed = drain(out.reading, run.output);
    const bool complained = drain(errors.reading, run.errors);
    if (run.errors.size() > 2 * errorBytesKept) {
      run.errors.erase(errorBytesKept, run.errors.size() - 2 * errorBytesKept);
    }
    if (run.output.size() > mostOutputBytes + outputBytesForAByte * input.size()) {
      run.ending = Ending::flooded;
    } else if (end && !printed && !complained) {
      run.ending = end->signalled ? Ending::crashed : Ending::exited;
      run.status = end->code;
    } else if (Clock::now() - began > timeLimit) {
      run.ending = Ending::timedOut;
    } else {
      std::array<pollfd, 3> pipes{
          {{*in.writing, POLLOUT, 0}, {*out.reading, POLLIN, 0}, {*errors.reading, POLLIN, 0}}};
      // A process ends a moment after its pipes close.
      if (!end) poll(pipes.data(), pipes.size(), out.reading ? 10 : 1);
      continue;
    }
    run.seconds = Seconds(Clock::now() - began).count();
    run.readInput = bytesWaitingIn(in.reading) + unsent.size() < input.size();
    return run;
  }
}

}  // namespace cornice::cli
