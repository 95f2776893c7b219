#include <gtest/gtest.h>

#include "format/generate/draw.hpp"
#include "format/read/read.hpp"
#include "support/files.hpp"

namespace upsolve::format {
namespace {

TEST(Reference, EveryExampleParsesAndDraws) {
  const std::string page = read_file(UPSOLVE_SOURCE_DIR "/docs/reference/format.md");
  constexpr std::string_view kOpening = "```format\n";
  int examples = 0;
  for (std::size_t at = page.find(kOpening); at != page.npos; at = page.find(kOpening, at)) {
    at += kOpening.size();
    const std::string source = page.substr(at, page.find("```", at) - at);
    SCOPED_TRACE(source);
    const Format format = parse(source);
    Random random(1);
    for (const std::int64_t size : {2, 5, 20}) {
      EXPECT_TRUE(is_legal(format, draw(format, random, {.size = size})));
    }
    ++examples;
  }
  EXPECT_GT(examples, 5);
}

}  // namespace
}  // namespace upsolve::format
