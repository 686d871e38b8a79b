// Usage: scale_capped MIB SECONDS PROGRAM [ARG...]
//
// Runs a program under caps on address space and CPU time, and exits as it does. Descriptor 3 gets
// the CPU seconds and the peak MiB that it used, which Node cannot see.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

int main(int count, char** arguments) {
  if (count < 4) return 2;
  if (fork() == 0) {
    const rlim_t bytes = std::strtoull(arguments[1], nullptr, 10) << 20;
    const rlim_t seconds = std::strtoull(arguments[2], nullptr, 10);
    const rlimit memory{bytes, bytes};
    const rlimit time{seconds, seconds};
    if (setrlimit(RLIMIT_AS, &memory) == 0 && setrlimit(RLIMIT_CPU, &time) == 0) {
      execv(arguments[3], arguments + 3);
    }
    _exit(127);
  }
  int status = 0;
  rusage used{};
  if (wait3(&status, 0, &used) < 0) return 127;
  const auto secondsIn = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  dprintf(3, R"({"seconds":%g,"mib":%g})", secondsIn(used.ru_utime) + secondsIn(used.ru_stime),
          used.ru_maxrss / 1024.0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
