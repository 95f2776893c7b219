// The accepted submission and the input validators of an exported package.
#include "cli/shell_fixture.hpp"

namespace upsolve::packaging {
namespace {

using testing::HasSubstr;

class ExportedPrograms : public cli::ShellTest {
 protected:
  void SetUp() override {
    put("p/1.in", "1\n");
    put("p/1.out", "1\n");
  }

  /// Returns what the export said.
  std::string make(const std::string& problem = "p") {
    const cli::Result result = shell("upsolve export --to icpc --force --out out " + problem);
    EXPECT_EQ(result.status, 0) << result.errors;
    return result.errors;
  }

  std::string make_of(const std::string& format) {
    put("f.format", format);
    put("one.py", "print(1)\n");
    return make("f.format --reference one.py");
  }

  int validity_of(std::string_view input) {
    return shell("python3 out/input_validators/validate.py", input).status;
  }
};

TEST_F(ExportedPrograms, AJavaFileIsNamedAfterTheClassThatStarts) {
  const std::string body = " { public static void main(String[] a) { System.out.println(1); } }\n";
  put("p/correct.java", "public class Main" + body);
  make();
  EXPECT_EQ(get("out/submissions/accepted/Main.java"), get("p/correct.java"));

  put("p/correct.java", "package week.one;\nclass Echo" + body);
  make();
  EXPECT_EQ(shell("javac -d built out/submissions/accepted/* && java -cp built Echo").output,
            "1\n");
  EXPECT_EQ(shell("ls out/submissions/accepted").output, "Echo.java\n");

  put("out/submissions/accepted/Mine.java", "");
  expect_refusal("upsolve export p --to icpc --force --out out", "files that no export made");
}

TEST_F(ExportedPrograms, ASubmissionBuildsWithAPlainCommand) {
  put("p/one.h", "enum { ONE = 1 };\n");
  put("p/correct.c", R"(#include <stdio.h>
#include "one.h"
int main(void) {
#ifndef ONLINE_JUDGE
  puts("debug");
#endif
  printf("%d\n", ONE);
})");
  make();
  EXPECT_EQ(shell("gcc out/submissions/accepted/solution/*.c && ./a.out").output, "1\n");
}

TEST_F(ExportedPrograms, AValidatorIsNotCarriedWithoutItsTestlib) {
  put("p/validator.cpp",
      "#include \"testlib.h\"\nint main() {\n"
      "  registerValidation(); inf.readInt(1, 1); inf.readEoln(); inf.readEof();\n}\n");
  put("p/correct.py", "print(1)\n");
  EXPECT_THAT(make(), HasSubstr("without testlib.h"));
  EXPECT_NE(shell("test -e out/input_validators").status, 0);
}

TEST_F(ExportedPrograms, AnInputIsExportedOnceForEachOfItsAnswers) {
  put("p/2.in", "1\n");
  put("p/2.out", "1\n");
  put("p/3.in", "1\n");
  put("p/3.out", "one\n");
  put("p/checker.py", "");
  make();
  EXPECT_EQ(shell("cat out/data/*/*.ans | sort").output, "1\none\n");
}

TEST_F(ExportedPrograms, AFormatOfIntegersBecomesAValidator) {
  make_of("reader: 0..2, list[reader]: 1..2\npass: reader..2\n");
  for (const char* input : {"0\n0\n", "2 1 2\n2\n"}) EXPECT_EQ(validity_of(input), 42) << input;
  for (const char* input : {"0 \n0\n", "2 1 2\n1\n", "2 1\n2\n", "1 3\n1\n"})
    EXPECT_EQ(validity_of(input), 43) << input;
}

TEST_F(ExportedPrograms, AFormThatTheValidatorWouldMissIsNamed) {
  EXPECT_THAT(make_of("n: 1..2\nprices[n]: 1..2 distinct\n"), HasSubstr("format, for prices"));
  EXPECT_NE(shell("test -e out/input_validators").status, 0);
}

}  // namespace
}  // namespace upsolve::packaging
