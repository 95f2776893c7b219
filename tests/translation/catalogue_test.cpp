// po/ko.po against the texts that the sources mark. A failure prints the entry to add.

#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <regex>
#include <set>
#include <thread>

#include "problems/problems.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/wording.hpp"

namespace upsolve {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

constexpr char kAfterContext = '\x04';

/// Each English text, as the catalogue files it, with the place that it comes from.
using Originals = std::map<std::string, std::string>;

void add_marked_literals(Originals& originals) {
  const std::filesystem::path sources = UPSOLVE_SOURCE_DIR "/src";
  for (const auto& file : std::filesystem::recursive_directory_iterator(sources)) {
    const std::filesystem::path kind = file.path().extension();
    if (kind != ".cpp" && kind != ".hpp" && kind != ".js") continue;
    const std::string source = read_file(file.path());
    const std::string place = file.path().lexically_relative(sources);
    for (const char* mark : {"tr", "translatable"}) {
      for (const std::string& text : literals_passed_to(mark, source)) originals[text] = place;
    }
    for (const char* mark : {"tr_counted", "grouping_note"}) {
      for (const std::string& noun : literals_passed_to(mark, source))
        originals["{} " + noun + 's'] = place;
    }
  }
}

/// Each row under [unsupported] starts with what such a problem needs.
void add_unsupported_kinds(Originals& originals) {
  for (const std::string place : {"statement/phrases/english_functions.phrases",
                                  "statement/phrases/korean_functions.phrases"}) {
    const std::string table = read_file(UPSOLVE_SOURCE_DIR "/src/" + place);
    const std::string rows = table.substr(table.find("[unsupported]"));
    for (const std::string_view row : lines(rows)) {
      if (row.empty()) break;
      if (!row.starts_with('[')) originals[std::string(row.substr(0, row.find("  ")))] = place;
    }
  }
}

/// The string literals of C++ that hold two words in a row. Adjacent literals count as one.
std::vector<std::string> phrases_in(const std::string& source) {
  static const std::regex token(R"re(//.*|'\\?.'|R"(\w*)\(.*?\)\1"|("([^"\\]|\\.)*"\s*)+)re");
  static const std::regex two_words("[a-z][,:;]? [a-z]");
  std::vector<std::string> phrases;
  for (std::sregex_iterator found(source.begin(), source.end(), token), end; found != end;
       ++found) {
    const std::string text = found->str();
    if (text.starts_with("//") || !std::regex_search(text, two_words)) continue;
    phrases.push_back(text.starts_with('R') ? text
                                            : literals_passed_to("f", "f(" + text + ')').at(0));
  }
  return phrases;
}

Originals all_originals() {
  Originals originals;
  add_marked_literals(originals);
  add_unsupported_kinds(originals);
  for (const view::Wording& wording : view::all_wordings())
    originals[fmt::format("{}{}{}", wording.id, kAfterContext, wording.text)] = "view/text";
  for (const problems::BuiltIn& problem : problems::all()) {
    std::vector<std::string> texts = {problem.summary, problem.statement, problem.solution};
    for (const problems::Method& method : problem.methods) texts.push_back(method.summary);
    for (const problems::Mistake& mistake : problem.mistakes) texts.push_back(mistake.hint);
    for (const std::string& text : texts) originals[text] = "problems/" + problem.name;
  }
  return originals;
}

std::string blank_entry(std::string_view original) {
  std::string entry = original.find(kAfterContext) == original.npos ? "msgid \"" : "msgctxt \"";
  for (const char byte : original) {
    switch (byte) {
      case kAfterContext: entry += "\"\nmsgid \""; break;
      case '\n': entry += "\\n"; break;
      case '"': entry += "\\\""; break;
      case '\\': entry += "\\\\"; break;
      default: entry += byte;
    }
  }
  return entry + "\"\nmsgstr \"\"\n";
}

/// Each placeholder as its number and its format. The noun that a wording counts is no part of it.
std::set<std::string> placeholders_of(std::string_view text) {
  std::set<std::string> found;
  int unnumbered = 0;
  for (auto open = text.find('{'); open != text.npos; open = text.find('{', open + 1)) {
    const std::string_view inside = text.substr(open + 1, text.find('}', open) - open - 1);
    const std::string_view number = inside.substr(0, inside.find(':'));
    const std::string_view detail = inside.substr(number.size());
    const bool is_noun = detail.size() > 2 && detail != ":translated" &&
                         std::ranges::all_of(detail.substr(1), [](unsigned char letter) {
                           return std::islower(letter) != 0;
                         });
    found.insert(fmt::format("{}{}", number.empty() ? std::to_string(unnumbered++) : number,
                             is_noun ? "" : detail));
  }
  return found;
}

class KoreanCatalogue : public testing::Test {
  InLocale korean_{Locale::korean};
};

TEST_F(KoreanCatalogue, HasEveryText) {
  Originals missing = all_originals();
  for (const auto& [original, translation] : all_translations())
    missing.erase(std::string(original));
  for (const auto& [original, place] : missing)
    ADD_FAILURE() << "po/ko.po lacks this, from " << place << ":\n" << blank_entry(original);
}

TEST_F(KoreanCatalogue, HasNoTextThatTheSourcesLack) {
  const Originals originals = all_originals();
  ASSERT_THAT(all_translations(), testing::Not(IsEmpty()));
  for (const auto& [original, translation] : all_translations())
    EXPECT_TRUE(originals.contains(std::string(original))) << "unused:\n" << blank_entry(original);
}

TEST(FormatSources, MarkEveryPhraseForTranslation) {
  ASSERT_THAT(phrases_in("f('\"', \"so is\"\n \" this\", \"word\");  // \"not this\""),
              ElementsAre("so is this"));
  // The format language itself, and an internal error.
  const std::set<std::string> exempt = {"one of {",
                                        "n, m",
                                        "repeat n { ... }",
                                        "repeat 1..100 until \"0 0\" { ... }",
                                        "1, one of { \"a\" | \"b\" }",
                                        "one of {{ {} }}",
                                        "1..{} until end",
                                        "the bounds of ",
                                        " do not fit 32 bits"};
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(UPSOLVE_SOURCE_DIR "/src/format")) {
    if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp") continue;
    const std::string source = read_file(file.path());
    std::multiset<std::string> marked;
    for (const char* mark : {"tr", "translatable", "tr_counted"}) {
      for (const std::string& text : literals_passed_to(mark, source)) marked.insert(text);
    }
    for (const std::string& phrase : phrases_in(source)) {
      EXPECT_TRUE(exempt.contains(phrase) || !marked.extract(phrase).empty())
          << file.path() << " must pass this to tr: " << phrase;
    }
  }
}

TEST_F(KoreanCatalogue, KeepsEveryPlaceholder) {
  ASSERT_THAT(placeholders_of("{} {:.2f} {2:input} {3:, }"),
              ElementsAre("0", "1:.2f", "2", "3:, "));
  for (const auto& [original, translation] : all_translations()) {
    EXPECT_EQ(placeholders_of(translation), placeholders_of(original)) << translation;
    EXPECT_EQ(std::ranges::count(translation, '{'), std::ranges::count(translation, '}'))
        << translation;
  }
}

// fmt refuses a mix of numbered and plain ones, and wordings and pages know only numbers.
TEST_F(KoreanCatalogue, NumbersEveryPlaceholder) {
  for (const auto& [original, translation] : all_translations())
    EXPECT_THAT(std::string(translation), testing::Not(testing::ContainsRegex("[{][^0-9]")));
}

TEST_F(KoreanCatalogue, GivesAScriptItsOwnTextsOnce) {
  const std::string_view script = R"(str("Actual"); tr("In" + 'put'); tr("Input"); tr("no such"))";
  EXPECT_THAT(translations_used_in(script), ElementsAre(Pair("Input", "입력")));
  const InLocale english(Locale::english);
  EXPECT_THAT(translations_used_in(script), IsEmpty());
}

TEST(Literals, AreThoseOfTheCallItself) {
  EXPECT_THAT(literals_passed_to("f", R"cpp(f(g("inner)"),
                                              "a \"b\"\n"
                                              "c");
                                            f(x);
                                            h("d"))cpp"),
              ElementsAre("a \"b\"\nc"));
}

TEST(Locales, BelongToOneThreadAndNest) {
  const InLocale korean(Locale::korean);
  std::string elsewhere;
  std::thread([&] { elsewhere = tr_counted(1, "input"); }).join();
  EXPECT_EQ(elsewhere, "1 input");
  std::thread(in_this_locale([&] { elsewhere = tr_counted(1, "input"); })).join();
  EXPECT_EQ(elsewhere, "입력 1개");
  {
    const InLocale english(Locale::english);
    EXPECT_EQ(tr("see note {}", 2), "see note 2");
  }
  EXPECT_EQ(tr_counted(1200, "input"), "입력 1,200개");
  EXPECT_EQ(tr("a text with no translation"), "a text with no translation");
}

}  // namespace
}  // namespace upsolve
