#pragma once

#include "cli/shell_fixture.hpp"
#include "support/text.hpp"

namespace upsolve::cli {

/// A shell in a folder that holds a right and a wrong program for rain.
class CheckTest : public ShellTest {
 protected:
  CheckTest() {
    put("right.py", rain_printing("water"));
    put("wrong.py", rain_printing("water + 1"));
  }

  static std::string rain_printing(const std::string& arguments) {
    return R"(h, w, *a = map(int, open(0).read().split())
water = sum(min(max(a[:i + 1]), max(a[i:])) - a[i] for i in range(w))
print()" + arguments +
           ")\n";
  }

  /// The rest of the line that starts with a label.
  static std::string after(std::string_view label, const std::string& report) {
    for (const std::string_view line : lines(report)) {
      if (line.starts_with(label)) return std::string(line.substr(label.size()));
    }
    ADD_FAILURE() << "no " << label << " in " << report;
    return "";
  }
};

}  // namespace upsolve::cli
