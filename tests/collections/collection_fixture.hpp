#pragma once

#include <nlohmann/json.hpp>

#include "cli/shell_fixture.hpp"
#include "support/text.hpp"

namespace upsolve::cli {

/// Folders of one problem: the double of a number from 1 to 50.
class ProblemFolders : public ShellTest {
 protected:
  static constexpr const char* kRight = "print(2 * int(input()))\n";
  static constexpr const char* kWrongFromSeven = "n = int(input())\nprint(2 * n + (n >= 7))\n";

  void problem(const std::string& folder, const std::string& title = "Twice",
               const std::string& url = "") const {
    put(folder + "/metadata.yaml", "title: \"" + title + "\"\nexternalLink: \"" + url + "\"\n");
    put(folder + "/validator.py", "assert 1 <= int(input()) <= 50\n");
    put(folder + "/correct.py", kRight);
    put(folder + "/sample_1.in", "3\n");
    put(folder + "/sample_1.out", "6\n");
  }

  /// The standard output of a line that must succeed.
  std::string run(const std::string& line) const {
    const Result result = shell(line);
    EXPECT_EQ(result.status, 0) << line << '\n' << result.errors;
    return result.output;
  }

  static std::vector<nlohmann::json> json_lines(const std::string& text) {
    std::vector<nlohmann::json> all;
    for (const std::string_view line : lines(text)) all.push_back(nlohmann::json::parse(line));
    return all;
  }
};

}  // namespace upsolve::cli
