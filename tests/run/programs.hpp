#pragma once

#include <string>
#include <string_view>

#include "run/runner.hpp"
#include "support/files.hpp"

namespace upsolve::run {

/// Limits that no test means to reach.
inline constexpr model::Limits roomy{.seconds = 10, .megabytes = 256};

/// Builds a text as if the user had saved it under this name.
inline Program built(const std::string& name, std::string_view text) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, text);
  return build({folder.path() / name});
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

inline Outcome run_c(const std::string& statements, const model::Limits& limits = roomy) {
  return Runner(c_program(statements)).run("", limits);
}

}  // namespace upsolve::run
