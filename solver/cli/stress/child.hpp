#pragma once

#include <sys/types.h>

#include <array>
#include <csignal>
#include <optional>
#include <string>
#include <vector>

#include "board/error.hpp"

namespace cornice::cli {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  void take(int number) { number_ = number; }
  void close();
  /// Negative once closed, which `poll` skips.
  int operator*() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

/// Both ends close when a program starts, and neither is a standard stream.
struct Pipe {
  Descriptor reading;
  Descriptor writing;

  Pipe();
};

/// A program in a process group of its own. It and its descendants are killed when this object
/// goes, also if that is because the command was interrupted. A library such as reproc would end
/// only the program itself, and gives a signal and an exit status as one number.
class Child {
 public:
  struct End {
    bool signalled;
    int code;
  };

  Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// `streams` become its standard input, output and error.
  Result<void> start(const std::vector<std::string>& command, std::array<int, 3> streams);

  /// Empty while it runs.
  std::optional<End> end() const;

 private:
  static constexpr std::array interruptions{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

  pid_t id_ = -1;
  sigset_t maskBefore_{};
};

}  // namespace cornice::cli
