#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/comparison.hpp"

namespace upsolve::model {

struct Answer {
  enum class From { built_in, reference, file };

  std::string text;
  From from = From::built_in;
  /// A file's own bytes, where invisible characters were taken out of `text`. They are right too.
  std::optional<std::string> as_saved;
  bool passed_a_limit = false;  ///< An accepted solution needed more than the judge allows.
};

/// The rules of a package's group of tests. Where it has none, the problem's own apply.
struct TestGroup {
  std::optional<Comparison> comparison;
  /// An interactor gets them in place of the checker, where it follows ICPC's conventions.
  std::optional<std::vector<std::string>> checker_arguments;
  std::map<std::string, std::vector<std::string>> validator_arguments;  ///< By the program's name.
  bool is_sample = false;

  bool operator==(const TestGroup&) const = default;
};

/// What comes with a test besides its input. Two tests with the same input may differ in all of it.
struct TestDetails {
  std::optional<Answer> answer;
  TestGroup group;
  std::vector<std::string> arguments;        ///< For the solution's command line.
  std::map<std::string, std::string> files;  ///< For its working folder: the bytes by the name.
};

}  // namespace upsolve::model
