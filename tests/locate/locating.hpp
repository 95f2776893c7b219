#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "check/checking.hpp"

namespace upsolve::check {

/// A problem, with a reference in Python.
struct Task {
  std::string format;
  std::string reference;
  std::optional<double> time_limit;
  double seconds_to_locate = 120;  ///< Ample, so that a busy machine finds the same.
};

inline const std::string kReadsAList = "n = int(input())\na = list(map(int, input().split()))\n";
inline const Task kSum{"n: 1..50\na[n]: 1..1e9", kReadsAList + "print(sum(a))"};
inline const Task kLargest{"n: 1..50\na[n]: -99..99", kReadsAList + "print(max(a))"};

inline model::Report diagnosed(const Task& task, std::string_view file, std::string_view text,
                               Options options = inputs(150)) {
  const TemporaryFolder folder;
  write_file(folder.path() / "p.format", task.format);
  write_file(folder.path() / "reference.py", task.reference);
  const Problem problem = load::load_problem({.name = folder.path() / "p.format",
                                              .references = {folder.path() / "reference.py"},
                                              .time_limit = task.time_limit});
  options.seconds_to_locate = task.seconds_to_locate;
  options.reveals_the_edit = true;
  return check_text(problem, file, text, options);
}

/// A program in C that has read a list, with its own code from line 5 on.
inline std::string in_c(const std::string& body) {
  return "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n"
         "  int n, a[50]; scanf(\"%d\", &n); for (int i = 0; i < n; i++) scanf(\"%d\", a + i);\n" +
         body + "\n}\n";
}

/// The same in Java.
inline std::string in_java(const std::string& body) {
  return "import java.util.*;\npublic class Main { public static void main(String[] args) {\n"
         "  Scanner in = new Scanner(System.in); int n = in.nextInt(); int[] a = new int[n];\n"
         "  for (int i = 0; i < n; i++) a[i] = in.nextInt();\n" +
         body + "\n} }\n";
}

}  // namespace upsolve::check
