#include <gmock/gmock.h>

#include "run/build/artifact.hpp"
#include "run/programs.hpp"
#include "run/sanitizer.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

class Places : public testing::Test {
 protected:
  /// Saves a file in a folder that is named like one of the sandbox.
  std::filesystem::path saved(const std::string& name, std::string_view text) const {
    create_directories(folder_);
    write_file(folder_ / name, text);
    return folder_ / name;
  }

  /// The first line of the compile error, with "DIR" for the folder.
  std::string heading(const std::string& name, std::string_view text) const {
    try {
      build({.path = saved(name, text), .sees_neighbours = true});
      return "it was built";
    } catch (const CompileError& error) {
      return replaced(up_to(error.what(), "\n"), folder_.string(), "DIR");
    }
  }

  Crash crash(const std::string& name, std::string_view text) const {
    const Program program = build({saved(name, text)});
    const Outcome outcome = Runner(program).run("", kGenerous);
    EXPECT_TRUE(outcome.crashed());
    return crash_of(program, outcome);
  }

 private:
  TemporaryFolder root_;
  std::filesystem::path folder_ = root_.path() / "program";
};

TEST_F(Places, ACompileErrorStartsWithItsPathLineAndColumn) {
  using testing::StartsWith;
  EXPECT_THAT(heading("a.c", "int main() {\n\treturn );\n}"), StartsWith("DIR/a.c:2:9: error: "));
  EXPECT_THAT(heading("a.cpp", "#line 70 \"b.cpp\"\nint x = ;"),
              StartsWith("DIR/a.cpp:2:9: error"));
  EXPECT_EQ(heading("a.c", "\n  int solve();\nint main() { return solve(); }"),
            "DIR/a.c:2:3: error: undefined reference to `solve'");
  saved("kit.h", "\nint x = ;\n");
  EXPECT_THAT(heading("a.c", "#include \"kit.h\""), StartsWith("DIR/kit.h:2:9: error: "));
  EXPECT_THAT(heading("a.cpp", "#include <utility>\nint x = std::declval<int>();"),
              StartsWith("DIR/a.cpp:2:26: error: "));
  EXPECT_EQ(heading("a.java", "class A {\n\tint x = ;\n}"),
            "DIR/a.java:2:10: error: illegal start of expression");
}

TEST_F(Places, ASyntaxErrorOfAScriptStartsWithThemToo) {
  EXPECT_EQ(heading("a.py", "if 1:\n  x = = 1\n"), "DIR/a.py:2:7: SyntaxError: invalid syntax");
  EXPECT_EQ(heading("a.py", "x = 1\n  y = 2\n"),
            "DIR/a.py:2:3: IndentationError: unexpected indent");
  EXPECT_EQ(heading("a.js", "// a\u2028\n\tlet b = ;\n"),
            "DIR/a.js:2:10: SyntaxError: Unexpected token ';'");
}

TEST_F(Places, ATracebackNamesThePathAsItWasGiven) {
  saved("kit.py", "");
  const Program program =
      build({.path = saved("a.py", "import kit\n[][0]"), .sees_neighbours = true});
  const Outcome outcome = Runner(program).run("", kGenerous);
  EXPECT_THAT(outcome.errors, testing::HasSubstr(program.artifact->source.string() + "\", line 2"));
  EXPECT_EQ(crash_of(program, outcome).line, 2);
}

TEST_F(Places, WhatTheProgramPrintedItselfIsNoCrash) {
  const std::string caught =
      "import traceback\ntry:\n  [][0]\nexcept IndexError:\n  traceback.print_exc()\n";
  const Crash chosen = crash("a.py", caught + "exit(1)");
  EXPECT_EQ(chosen.line, 0);
  EXPECT_EQ(chosen.cause, Crash::Cause::other);
  EXPECT_EQ(crash("a.py", caught + "1 // 0").line, 6);
  EXPECT_EQ(crash("a.js", "try { null.x } catch (e) { console.error(e) }\nundefined.y").line, 2);
  EXPECT_EQ(crash("a.c",
                  "#include <stdio.h>\nint main() { fputs(__FILE__ \":2\\n\", stderr);\n"
                  "return 1; }")
                .line,
            0);
  EXPECT_EQ(crash("a.java",
                  "class Main { public static void main(String[] a) {\n"
                  "new Exception().printStackTrace();\na[0] = null; } }")
                .line,
            3);
}

TEST_F(Places, LinesAreCountedAsAnEditorCountsThem) {
  EXPECT_EQ(crash("a.js", "// a\u2028\nnull.x;\nlet y;").line, 2);
  const std::string bundle =
      "#line 1 \"kit.h\"\n#include <assert.h>\n# 2 \"main.c\"\nint main(int n) {\n";
  EXPECT_EQ(crash("a.c", bundle + "assert(n == 0); }").line, 5);
  const Program program =
      build({saved("a.c", bundle + "return n / (n - 1); }")}, {.sanitize = true});
  EXPECT_EQ(sanitizer_finding(program, Runner(program).run("", kGenerous)).value().line, 5);
}

}  // namespace
}  // namespace upsolve::run
