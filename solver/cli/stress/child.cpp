#include "cli/stress/child.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "cli/refusal.hpp"
#include "support/words.hpp"

namespace cornice::cli {
namespace {

#ifdef __linux__
/// A descendant that has left the group becomes our child once its parent is dead.
void adoptOrphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }
void dieWithParent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }
#else
void adoptOrphans() {}
void dieWithParent() {}
#endif

pid_t parentOf(const std::filesystem::path& process) {
  std::string line;
  std::ifstream status(process / "stat");
  std::getline(status, line, '\0');
  // "id (name) state parent", where the name may hold anything.
  const std::size_t name = line.rfind(") ");
  return name == std::string::npos ? 0 : std::strtol(line.c_str() + name + 3, nullptr, 10);
}

void killAdopted() {
  for (pid_t reaped = 0; (reaped = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (reaped > 0) continue;
    bool found = false;
    std::error_code unlisted;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", unlisted)) {
      const pid_t id = std::strtol(entry.path().filename().c_str(), nullptr, 10);
      if (id <= 0 || parentOf(entry.path()) != getpid() || kill(id, SIGKILL) != 0) continue;
      waitpid(id, nullptr, 0);
      found = true;
    }
    if (!found) return;
  }
}

std::string startAdvice(const std::string& program, int reason) {
  std::error_code unknown;
  const bool isHere = !program.contains('/') && std::filesystem::is_regular_file(program, unknown);
  return reason == ENOENT && isHere ? words("; for the file here, write ./", program) : "";
}

}  // namespace

void Descriptor::close() {
  if (number_ >= 0) ::close(number_);
  number_ = -1;
}

Pipe::Pipe() {
  std::array<int, 2> ends{-1, -1};
  // If this fails the ends stay closed, and `Child::start` reports it.
  if (pipe(ends.data()) != 0) return;
  reading.take(fcntl(ends[0], F_DUPFD_CLOEXEC, 3));
  writing.take(fcntl(ends[1], F_DUPFD_CLOEXEC, 3));
  for (const int end : ends) ::close(end);
}

Child::Child() {
  // An interruption waits until the destructor has cleaned up.
  sigset_t held;
  sigemptyset(&held);
  for (const int interruption : interruptions) {
    struct sigaction action{};
    sigaction(interruption, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&held, interruption);
  }
  sigprocmask(SIG_BLOCK, &held, &maskBefore_);
  std::signal(SIGCHLD, SIG_DFL);
  adoptOrphans();
}

Child::~Child() {
  if (id_ > 0) {
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
    killAdopted();
  }
  sigprocmask(SIG_SETMASK, &maskBefore_, nullptr);
}

Result<void> Child::start(const std::vector<std::string>& command, std::array<int, 3> streams) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  Pipe report;
  if (report.writing && std::ranges::min(streams) >= 0) id_ = fork();
  int reason = errno;
  if (id_ == 0) {
    setpgid(0, 0);
    dieWithParent();
    sigprocmask(SIG_SETMASK, &maskBefore_, nullptr);
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
    execvp(arguments[0], arguments.data());
    reason = errno;
    _exit(::write(*report.writing, &reason, sizeof reason) > 0 ? 127 : 126);
  }
  report.writing.close();
  if (id_ > 0 && ::read(*report.reading, &reason, sizeof reason) == 0) return {};
  return refusal("cannot start ", command[0], ": ", std::strerror(reason),
                 startAdvice(command[0], reason));
}

std::optional<Child::End> Child::end() const {
  sigset_t pending;
  sigpending(&pending);
  for (const int interruption : interruptions) {
    if (sigismember(&pending, interruption) == 1) return End{true, interruption};
  }
  // It stays a zombie, so that its number cannot go to another process before the group is killed.
  siginfo_t info{};
  waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return std::nullopt;
  return End{info.si_code != CLD_EXITED, info.si_status};
}

}  // namespace cornice::cli
