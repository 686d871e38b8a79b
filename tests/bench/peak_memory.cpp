// Runs a command, discards its output and prints its peak memory in MiB, which Node cannot see.

#include <sys/wait.h>
#include <unistd.h>

#include "measure.hpp"

int main(int count, char** arguments) {
  if (count < 2) return 2;
  if (fork() == 0) {
    if (std::freopen("/dev/null", "w", stdout) != nullptr) execv(arguments[1], arguments + 1);
    _exit(127);
  }
  int status = 0;
  if (wait(&status) < 0 || status != 0) return 1;
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  std::printf("%g\n", usage.ru_maxrss / 1024.0);
}
