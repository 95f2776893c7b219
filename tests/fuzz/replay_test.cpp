#include <gtest/gtest.h>

#include "format/formats.hpp"
#include "fuzz/targets/promises.hpp"
#include "support/files.hpp"

namespace upsolve::fuzz {
namespace {

std::vector<std::filesystem::directory_entry> kept_cases(const std::string& target) {
  const std::filesystem::directory_iterator files(UPSOLVE_SOURCE_DIR "/tests/fuzz/cases/" + target);
  std::vector cases(begin(files), end(files));
  EXPECT_FALSE(cases.empty()) << target;
  return cases;
}

TEST(Replay, KeptFormatsBreakNoPromise) {
  for (const auto& file : kept_cases("format")) {
    EXPECT_NO_THROW(try_format(read_file(file))) << file.path();
  }
}

TEST(Replay, KeptInputsBreakNoPromiseUnderAnyFormat) {
  for (const char* source : format::kVariedFormats) {
    const format::Format format = format::parse(source);
    for (const auto& file : kept_cases("input")) {
      EXPECT_NO_THROW(try_input(format, read_file(file).substr(1))) << file.path();
    }
  }
}

TEST(Replay, KeptStatementsBreakNoPromise) {
  for (const auto& file : kept_cases("statement")) {
    EXPECT_NO_THROW(try_statement(read_file(file))) << file.path();
  }
}

}  // namespace
}  // namespace upsolve::fuzz
