#pragma once

#include <optional>
#include <string>

#include "load/parts.hpp"
#include "support/deadline.hpp"

namespace upsolve::load {

/// A test that is in files or in a manifest, with its input read.
struct TestTexts {
  const TestPart* part;
  std::string input;
};

/// The smallest first, and without those that a generator makes. Throws UserError.
std::vector<TestTexts> read_tests(const std::vector<TestPart>& tests, const Deadline& deadline);

/// Reads its answer and its files. Throws UserError.
model::TestDetails details_of(const TestPart& test);

/// The file as a test, with NAME.ans, NAME.out or NAME.a where that lies beside NAME.in.
TestPart test_in_file(const std::filesystem::path& path);

}  // namespace upsolve::load
