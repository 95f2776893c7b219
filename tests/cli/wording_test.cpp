#include "view/text/wording.hpp"

#include <gmock/gmock.h>

#include <set>

#include "support/files.hpp"

namespace upsolve::view {
namespace {

/// The literal that starts each call of model::message in the sources.
std::set<std::string> ids_in_use() {
  constexpr std::string_view kCall = "message(";
  std::set<std::string> ids;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(UPSOLVE_SOURCE_DIR "/src")) {
    if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp") continue;
    const std::string text = read_file(file.path());
    for (auto at = text.find(kCall); at != text.npos; at = text.find(kCall, at + 1)) {
      const auto quote = text.find_first_not_of(" \n", at + kCall.size());
      if (text[at - 1] == '_' || text[quote] != '"') continue;
      ids.insert(text.substr(quote + 1, text.find('"', quote + 1) - quote - 1));
    }
  }
  return ids;
}

TEST(Wording, EveryIdHasExactlyOneAndEveryOneIsUsed) {
  std::set<std::string> unworded = ids_in_use();
  ASSERT_TRUE(unworded.contains("verbatim"));
  for (const Wording& wording : all_wordings())
    EXPECT_EQ(unworded.erase(std::string(wording.id)), 1U)
        << wording.id << " is unused or repeated";
  EXPECT_THAT(unworded, testing::IsEmpty());
}

TEST(Wording, AValueIsNeverReadAsAWording) {
  EXPECT_EQ(in_words(model::verbatim("{0} {")), "{0} {");
}

TEST(Wording, NumbersGetCommasAndPlurals) {
  EXPECT_EQ(in_words(model::message("layout-word-count", 1200, 1, 2)),
            "line 1,200 has 1 word where the answer has 2");
}

TEST(Wording, APlaceNamesItsFileUnlessThatIsTheProgram) {
  const auto at = [](const char* file) {
    return in_words(model::message("verbatim", model::Place{file, 1200}), "class/a.c");
  };
  EXPECT_EQ(at("class/a.c"), "line 1200");
  EXPECT_EQ(at("a.c"), "line 1200");
  EXPECT_EQ(at("lib.h"), "line 1200 of lib.h");
}

}  // namespace
}  // namespace upsolve::view
