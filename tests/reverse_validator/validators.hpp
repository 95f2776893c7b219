#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "inputs/reversed/reversed_source.hpp"
#include "support/files.hpp"
#include "support/temporary.hpp"

namespace upsolve::inputs {

/// A validator whose main function has this body, between the opening and the end of the input.
inline std::string validator_with(const std::string& body) {
  return "#include \"testlib.h\"\nusing namespace std;\nint main(int argc, char** argv) {\n"
         "registerValidation(argc, argv);\n" +
         body + "\ninf.readEof();\n}\n";
}

inline const std::string kList = R"(
  int n = inf.readInt(1, 100000, "n");
  inf.readEoln();
  inf.readInts(n, -1000000000, 1000000000, "a");
  inf.readEoln();)";

inline ReverseValidator reversed_of(const std::string& body,
                                    const std::vector<std::string>& examples) {
  const TemporaryFolder folder;
  write_file(folder.path() / "validator.cpp", validator_with(body));
  ReverseValidator reversed(std::make_shared<run::HelperProgram>(
                                model::message("the-validator", "validator.cpp"),
                                as_a_reverse_validator({folder.path() / "validator.cpp"}),
                                run::BuildOptions{.quick = true}),
                            {});
  EXPECT_TRUE(reversed.study(examples, {}));
  return reversed;
}

inline std::shared_ptr<const model::InputSource> source_of(
    const std::string& body, const std::vector<std::string>& examples = {},
    const Validator& real = nullptr) {
  return reversed_source(
      reversed_of(body, examples), [real](const Deadline&) { return real; }, examples);
}

inline std::vector<std::string> streamed(const model::InputSource& source, std::size_t count,
                                         model::Allowed allowed = {.large = false},
                                         std::uint64_t seed = 1) {
  std::vector<std::string> texts;
  const auto stream = source.stream(seed, 1);
  while (texts.size() < count) {
    const std::optional<model::Drawn> drawn = stream->next(allowed, {});
    if (!drawn) break;
    texts.push_back(drawn->input.text());
  }
  return texts;
}

}  // namespace upsolve::inputs
