#include <gtest/gtest.h>

#include "format/formats.hpp"
#include "fuzz/targets/promises.hpp"
#include "support/files.hpp"

namespace upsolve::fuzz {
namespace {

std::filesystem::directory_iterator kept_cases(const std::string& target) {
  return std::filesystem::directory_iterator(UPSOLVE_SOURCE_DIR "/tests/fuzz/cases/" + target);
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

}  // namespace
}  // namespace upsolve::fuzz
