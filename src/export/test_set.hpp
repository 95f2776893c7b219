#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "check/problem.hpp"

namespace upsolve::packaging {

struct TestCase {
  std::string input;
  std::string answer;
};

struct TestSet {
  std::vector<TestCase> samples;
  std::vector<TestCase> secrets;
  std::vector<std::string> notes;  ///< Sentences on what the set lacks.
};

/// How many inputs of a search the tests are chosen from, unless a listed mistake needs more.
constexpr int kCasesWeighed = 200;

/// Varied legal inputs with their answers, among which every listed mistake goes wrong. Throws
/// UserError if no input has an answer.
TestSet choose_tests(const check::Problem& problem, std::uint64_t seed, int cases = kCasesWeighed);

}  // namespace upsolve::packaging
