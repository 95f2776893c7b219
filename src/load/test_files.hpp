#pragma once

#include <optional>
#include <string>

#include "load/parts.hpp"
#include "model/oracle.hpp"

namespace upsolve::load {

/// A test that is in files or in a manifest, read.
struct TestTexts {
  const TestPart* part;
  std::string input;
  std::optional<model::Answer> answer;
};

/// The smallest first, and without those that a generator makes. A package's inputs keep their
/// bytes, and others lose what an editor adds unseen, such as CRLF. Throws UserError.
std::vector<TestTexts> read_tests(const std::vector<TestPart>& tests, bool of_a_package,
                                  const Deadline& deadline);

std::optional<model::Answer> read_answer(const TestPart& test);

/// The file as a test, with NAME.ans, NAME.out or NAME.a where that lies beside NAME.in.
TestPart test_in_file(const std::filesystem::path& path);

}  // namespace upsolve::load
