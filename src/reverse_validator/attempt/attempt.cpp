#include "reverse_validator/attempt/attempt.hpp"

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "reverse_validator/attempt/comparisons.hpp"

namespace upsolve::reverse_validator {
namespace {

// A validator whose failed checks are ignored may never end.
constexpr std::int64_t kLeastMicroseconds = 150'000;
constexpr std::int64_t kMicrosecondsForAValue = 4;
constexpr rlim_t kMostBytesOfAnAttempt = 700 << 20;

ucontext_t validator_context;
Stream* stream_of_the_attempt = nullptr;
void (*the_server)() = nullptr;

void serve_and_exit() {
  the_server();
  _exit(0);
}

void limit_to(std::size_t most_values) {
  const std::int64_t time =
      kLeastMicroseconds + kMicrosecondsForAValue * static_cast<std::int64_t>(most_values);
  const itimerval timer{.it_value = {.tv_sec = time / 1'000'000, .tv_usec = time % 1'000'000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
  const rlimit memory{kMostBytesOfAnAttempt, kMostBytesOfAnAttempt};
  setrlimit(RLIMIT_DATA, &memory);
}

void note(Fault fault, std::string_view message) {
  Record& done = record();
  done.fault = fault;
  done.message[message.copy(done.message.data(), done.message.size() - 1)] = '\0';
}

}  // namespace

void run_attempts_for(void (*server)()) {
  if (the_server != nullptr) return;
  the_server = server;
  static std::array<char, 1 << 20> stack;
  ucontext_t server_context;
  getcontext(&server_context);
  server_context.uc_stack = {.ss_sp = stack.data(), .ss_size = stack.size()};
  server_context.uc_link = nullptr;
  makecontext(&server_context, serve_and_exit, 0);
  swapcontext(&validator_context, &server_context);
}

bool attempt(Stream& stream, std::size_t most_values) {
  Record& done = record();
  done.reset();
  const pid_t child = fork();
  if (child < 0) std::abort();
  if (child == 0) {
    // Standard output is for the reply alone.
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    limit_to(most_values);
    stream_of_the_attempt = &stream;
    setcontext(&validator_context);
  }
  int status = 0;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  if (done.fault != Fault::none) return false;
  done.has_crashed = WIFSIGNALED(status) && WTERMSIG(status) != SIGABRT;
  if (status != 0) {
    note(Fault::check, WIFSIGNALED(status) ? "it ended with a signal" : "it ended with an error");
  } else if (!done.read_the_end) {
    note(Fault::check, "it ended without readEof");
  }
  return done.fault == Fault::none;
}

Stream& current_stream() {
  if (stream_of_the_attempt == nullptr) std::abort();  // There was no registerValidation.
  return *stream_of_the_attempt;
}

void reject(Fault fault, std::string_view message) {
  note(fault, message);
  record().comparison_count = latest_comparisons(record().comparisons);
  _exit(1);
}

}  // namespace upsolve::reverse_validator
