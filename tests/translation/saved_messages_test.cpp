// A saved line gives its sentences in the reader's locale, or else as they were saved.

#include <gmock/gmock.h>

#include "support/translation.hpp"
#include "view/data/json.hpp"
#include "view/text/sentences.hpp"

namespace upsolve::view {
namespace {

using model::message;

class SavedLine : public testing::Test {
  InLocale korean_{Locale::korean};

 protected:
  /// The warning of a line that has `messages` as its last key's value.
  static std::string warning_beside(const std::string& messages) {
    std::string line = json_line({.warnings = {model::verbatim("exit status 3")}});
    line.insert(line.rfind('}'), R"(,"messages":)" + messages);
    return Sentences(read_json_lines(line).at(0)).warnings.at(0);
  }

  static std::string nested(int levels) {
    std::string text;
    for (int level = 0; level < levels; ++level) text += R"({"id":"verbatim","values":[)";
    text += R"({"id":"exit-status","values":[3]})";
    for (int level = 0; level < levels; ++level) text += "]}";
    return '[' + text + ']';
  }
};

TEST_F(SavedLine, ReadsAsTheReportDid) {
  const model::Message status = message("exit-status", 3);
  const model::Message at_a_line = message("said-of", model::Place{"lib.h", 1200}, status);
  const model::Report report{
      .solution = "a.py",
      .message = message("still-running", 2.0, 0.25),
      .counterexample = model::Counterexample{.ending = status},
      .diagnosis = model::Diagnosis{.sentences = {status, at_a_line}, .grounds = at_a_line},
      .adaptations = {{"some-id", message("exit-status", -1)}},
      .warnings = {model::verbatim("as it is"), message("said-of", model::Place{"a.py", 2}, "x")},
      .drawn = message("exit-status", 4),
      .parts = message("parts-and-advice", message("exit-status", 5), status),
      .guess = message("exit-status", 6)};
  const std::string line = json_line(report);
  const model::Report saved = read_json_lines(line).at(0);
  const auto texts_of = [](const Sentences& said) {
    return std::tuple(said.message, said.ending, said.diagnosis, said.grounds, said.adaptations,
                      said.warnings, said.drawn, said.parts, said.guess);
  };
  EXPECT_EQ(Sentences(saved).ending, "종료 코드 3");
  EXPECT_EQ(texts_of(Sentences(saved)), texts_of(Sentences(report)));
  EXPECT_EQ(json_line(saved), line);
}

TEST_F(SavedLine, KeepsItsSentenceWhereNoMessageFits) {
  ASSERT_EQ(warning_beside(R"([7,{"id":"exit-status","values":[3]}])"), "종료 코드 3");
  for (const char* messages :
       {"null", "7", R"("text")", "[]", "[[]]", "[{}]", R"([{"id":"from-later","values":[3]}])",
        R"([{"id":"exit-status"}])", R"([{"id":"exit-status","values":[]}])",
        R"([{"id":"exit-status","values":[4]}])", R"([{"id":"exit-status","values":[null]}])",
        R"([{"id":"exit-status","values":[{"file":1}]}])", R"([{"id":3,"values":[3]}])",
        R"([{"id":"over-the-assumed-limit","values":[1,0.5,[]]}])"})
    EXPECT_EQ(warning_beside(messages), "exit status 3") << messages;
}

TEST_F(SavedLine, KeepsItsSentenceWhereMessagesNestTooDeeply) {
  EXPECT_EQ(warning_beside(nested(5)), "종료 코드 3");
  EXPECT_EQ(warning_beside(nested(20)), "exit status 3");
  EXPECT_EQ(warning_beside(nested(100'000)), "exit status 3");
}

}  // namespace
}  // namespace upsolve::view
