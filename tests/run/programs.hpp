#pragma once

#include <fcntl.h>
#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <string_view>
#include <thread>

#include "run/runner.hpp"
#include "run/sandbox/descriptor.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace upsolve::run {

/// Limits that no test means to reach.
inline constexpr model::Limits kGenerous{.seconds = 10, .megabytes = 256};

/// Builds a text as if the user had saved it under this name.
inline Program built(const std::string& name, std::string_view text,
                     const BuildOptions& options = {}) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  return build({folder.path() / name}, options);
}

/// Whether building fails with this type of error, in a message that holds the words.
template <class Error>
testing::AssertionResult refused(const std::string& name, std::string_view text,
                                 std::string_view words) {
  try {
    built(name, text);
    return testing::AssertionFailure() << "it was built";
  } catch (const Error& error) {
    const bool says = std::string_view(error.what()).find(words) != std::string_view::npos;
    return testing::AssertionResult(says) << error.what();
  }
}

/// A C program with these statements in main. C is the quickest to build.
inline Program c_program(const std::string& statements) {
  std::string text = "#define _GNU_SOURCE\n";
  for (const char* header : {"errno", "fcntl", "netinet/in", "pthread", "signal", "stdio", "stdlib",
                             "string", "sys/mman", "sys/ptrace", "sys/resource", "sys/shm",
                             "sys/socket", "sys/stat", "time", "unistd"}) {
    text += "#include <" + std::string(header) + ".h>\n";
  }
  return built("test.c", text + "int main(int argc, char** argv) {\n" + statements + "\n}\n");
}

/// Whether the condition comes to hold, with time to spare for a loaded machine.
inline bool eventually(const std::function<bool()>& condition) {
  for (const Deadline deadline = Deadline().within(30); !deadline.passed();) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return false;
}

/// Empty for a process that has ended.
inline std::string command_line_of(int process) {
  const std::string path = "/proc/" + std::to_string(process) + "/cmdline";
  return read_all(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)));
}

inline Outcome run_c(const std::string& statements, const model::Limits& limits = kGenerous) {
  return Runner(c_program(statements)).run("", limits);
}

}  // namespace upsolve::run
