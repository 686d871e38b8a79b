#pragma once

#include <coroutine>
#include <cstdlib>
#include <utility>

namespace cornice {

// NOLINTBEGIN(readability-identifier-naming): the language fixes these names.
/// A coroutine that starts at once, and that another can await. Destroying it abandons its work.
///
/// GCC 12 destroys some temporaries of a `co_await` twice, so give a name to a lambda or an
/// aggregate before passing it, and keep `co_await` out of conditions.
class [[nodiscard]] Task {
 public:
  struct promise_type {
    std::coroutine_handle<> awaiting = std::noop_coroutine();

    struct HandBack : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> ended) noexcept {
        return ended.promise().awaiting;
      }
    };

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_never initial_suspend() { return {}; }
    HandBack final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {
#ifdef __cpp_exceptions
      throw;
#else
      std::abort();
#endif
    }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  bool await_ready() const { return handle_.done(); }
  void await_suspend(std::coroutine_handle<> awaiting) { handle_.promise().awaiting = awaiting; }
  void await_resume() {}

 private:
  using Handle = std::coroutine_handle<promise_type>;

  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};
// NOLINTEND(readability-identifier-naming)

}  // namespace cornice
