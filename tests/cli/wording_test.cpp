#include "view/text/wording.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "support/files.hpp"
#include "support/text.hpp"
#include "view/html/remedies.hpp"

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

constexpr std::string_view kPage = "page:";

std::string id_without_the_page(const Wording& wording) {
  return std::string(wording.id.substr(kPage.size()));
}

TEST(Wording, EveryIdHasExactlyOneAndEveryOneIsUsed) {
  std::set<std::string> unworded = ids_in_use();
  ASSERT_TRUE(unworded.contains("verbatim"));
  for (const Wording& wording : page_wordings())
    EXPECT_TRUE(unworded.contains(id_without_the_page(wording))) << wording.id << " is unused";
  for (const Wording& wording : all_wordings()) {
    if (wording.id.starts_with(kPage)) continue;
    EXPECT_EQ(unworded.erase(std::string(wording.id)), 1U)
        << wording.id << " is unused or repeated";
  }
  EXPECT_THAT(unworded, testing::IsEmpty());
}

TEST(Wording, ThePageNamesNoFlagAndNoCommand) {
  constexpr std::string_view kOnlyOfCommands =
      "nothing-to-validate-with nothing-to-generate-with name-a-problem problem-is-guessed "
      "bad-collection-name name-is-built-in no-such-collection collection-is-empty "
      "collection-added "
      "library-keeps-its-name no-collections more-choices name-is-a-collection nothing-to-verify";
  std::map<std::string, std::string_view> shown;
  for (const Wording& wording : all_wordings()) shown.emplace(wording.id, wording.text);
  for (const Wording& wording : page_wordings()) shown[id_without_the_page(wording)] = wording.text;
  for (const auto& [id, text] : shown) {
    if (is_listed(id, kOnlyOfCommands)) continue;
    EXPECT_THAT(std::string(text), testing::Not(testing::ContainsRegex(
                                       "--[a-z]|upsolve (init|check|show|list|collection|verify)")))
        << id;
  }
}

TEST(Wording, ThePagesWordsLastAsLongAsItsScope) {
  const model::Message advice = model::message("add-a-reference");
  {
    const OnThePage on_the_page;
    EXPECT_THAT(in_words(advice), testing::HasSubstr("a brute force, new inputs"));
  }
  EXPECT_THAT(in_words(advice), testing::HasSubstr("(--reference)"));
}

TEST(Wording, EveryReasonForNoVerdictHasARemedy) {
  constexpr std::string_view kNoReasons =
      "only-so-many-judged checked-under-pypy is-too-slow recurses-too-deeply pypy-does-not-help "
      "pypy-may-help";
  for (const Wording& wording : verdict_wordings()) {
    if (is_listed(wording.id, kNoReasons)) continue;
    EXPECT_THAT(remedies_for({std::string(wording.id)}), testing::Not(testing::IsEmpty()))
        << wording.id;
  }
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
