#include "run/adapt/lexer.hpp"

#include <gtest/gtest.h>

#include <random>

#include "run/adapt/adapt.hpp"
#include "run/adapt/code.hpp"

namespace upsolve::run {
namespace {

std::string joined(const std::vector<Token>& tokens) {
  std::string text;
  for (const Token& token : tokens) text.append(text.empty() ? "" : "|").append(token.text);
  return text;
}

std::string lexed(std::string_view language, std::string_view text) {
  return joined(tokens_of(text, language_of_id(language)->syntax));
}

TEST(Code, APhraseIsTokensInARowAndChoicesAreAlternatives) {
  const Code code("f(a, g(b, c)) <= 1e-9", language_of_id("cpp")->syntax);
  EXPECT_TRUE(code.is(0, "f ( a"));
  EXPECT_FALSE(code.is(0, "g f"));
  EXPECT_TRUE(code.is_any(0, "g f"));
  EXPECT_FALSE(code.is_any(-1, "g f"));
  EXPECT_TRUE(code.is(code.past(1), "<= 1e-9"));
  EXPECT_EQ(code.text(code.arguments(1).at(1)), "g(b, c)");
}

TEST(Code, RewritesOfOneTokenAddUpAndReachIntoMacros) {
  Code code("#define N 5\nint a = N;", language_of_id("cpp")->syntax);
  code.rewrite(0) = "long";
  code.rewrite(0) += " long";
  code.rewrite(code.macro_values().at(0).first) += "LL";
  EXPECT_EQ(code.edited(), "#define N 5LL\nlong long a = N;");
}

TEST(Lexer, DropsCommentsAndKeepsLiteralsWhole) {
  EXPECT_EQ(lexed("cpp", "a /* b */ \"c // \\\" d\" // e\n1'000"), R"(a|"c // \" d"|1'000)");
  EXPECT_EQ(lexed("cpp", R"-(R"x(a)" b)x" c)-"), R"-(R|"x(a)" b)x"|c)-");
  EXPECT_EQ(lexed("python", "a // b # c\n'''d\n'e'''"), "a|/|/|b|'''d\n'e'''");
  EXPECT_EQ(lexed("javascript", "a / b; c = /'/; `d\n`"), "a|/|b|;|c|=|/'/|;|`d\n`");
  EXPECT_EQ(lexed("rust", R"(&'a 'b' r#"c"\"# d)"), R"(&|'|a|'b'|r|#"c"\"#|d)");
}

TEST(Lexer, CountsLinesInsideCommentsAndLiterals) {
  const auto tokens = tokens_of("/*\n*/ \"\"\"\n\"\"\"\n  last", language_of_id("java")->syntax);
  ASSERT_EQ(tokens.size(), 2U);
  EXPECT_EQ(tokens[1].line, 4);
  EXPECT_EQ(tokens[1].column, 2);
}

TEST(Lexer, KeepsOnlyTheBranchesThatAJudgeSurelyCompiles) {
  const std::string text =
      "#ifdef ONLINE_JUDGE\na\n#else\nb\n#endif\n#if X > 1\nc\n#else\nd\n#endif\ne";
  EXPECT_EQ(joined(without_skipped_lines(tokens_of(text, language_of_id("c")->syntax))), "a|e");
}

TEST(Lexer, AnyTextIsAdaptedWithItsLinesKept) {
  const std::vector<std::string> pieces{"\n",
                                        "\n",
                                        " ",
                                        "\"",
                                        "'",
                                        "`",
                                        "\\",
                                        "/",
                                        "*",
                                        "#",
                                        "(",
                                        ")",
                                        "{",
                                        "}",
                                        "<",
                                        ",",
                                        ";",
                                        "=",
                                        ".",
                                        "R",
                                        "r",
                                        "a",
                                        "1",
                                        "\xC2",
                                        "\xA0",
                                        "#if ",
                                        "#include ",
                                        "#define ",
                                        "void main(",
                                        "class ",
                                        "import ",
                                        "open(",
                                        "freopen(",
                                        "scanf_s(",
                                        "ifstream ",
                                        "new File(",
                                        "readFileSync("};
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    std::string text;
    for (auto left = random() % 30; left > 0; --left) text += pieces[random() % pieces.size()];
    for (const Language& language : languages()) {
      if (language.headers.includes_in != nullptr) language.headers.includes_in(text);
      const std::string adapted = adapt(language, {"a", text}).source.bytes;
      ASSERT_EQ(std::ranges::count(adapted, '\n'), std::ranges::count(text, '\n'))
          << language.id << ": " << text;
    }
  }
}

}  // namespace

}  // namespace upsolve::run
