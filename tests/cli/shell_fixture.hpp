#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "support/files.hpp"

namespace upsolve::cli {

struct Result {
  int status = 0;
  std::string output;
  std::string errors;
};

/// Runs shell lines as a user would: in an empty folder, with the real upsolve on the PATH.
class ShellTest : public testing::Test {
 protected:
  Result shell(const std::string& line, std::string_view input = "") const;
  /// Both streams go to one terminal, and come back as the output.
  Result on_terminal(const std::string& line) const;

  void put(std::string_view name, std::string_view bytes) const {
    create_directories((home() / name).parent_path());
    write_file(home() / name, bytes);
  }
  std::string get(std::string_view name) const { return read_file(home() / name); }
  const std::filesystem::path& home() const { return home_.path(); }

  /// The line exits with status 2, prints no result, and gives the cause on standard error.
  void expect_refusal(const std::string& line, std::string_view cause) const;

 private:
  TemporaryFolder home_;
  TemporaryFolder streams_;
};

}  // namespace upsolve::cli
