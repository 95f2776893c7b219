// What a learner must act on, in Korean: the faults of formats, inputs and folders, and drafts.

#include "cli/shell_fixture.hpp"
#include "format/read/read.hpp"
#include "problems/explaining.hpp"
#include "support/translation.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;
using testing::Not;
using KoreanFaults = ShellTest;

std::string korean_fault(std::string_view source, std::string_view input = "",
                         const std::vector<std::string>& narrowings = {}) {
  const InLocale korean(Locale::korean);
  try {
    format::read(format::parse(source, narrowings), input);
    return "";
  } catch (const UserError& error) {
    return error.what();
  }
}

TEST(KoreanFormats, SayWhatToCorrect) {
  EXPECT_EQ(korean_fault("n 1..9"),
            "1번째 줄 3번째 글자: 여기에 필요한 것: n: 1..100처럼 ':'과 범위\n    n 1..9\n      ^");
  EXPECT_THAT(korean_fault("n: {1, }"), HasSubstr("{-1, 1}에서와 같은 값"));
  EXPECT_THAT(korean_fault("n: 1..9; m: 1..9"), HasSubstr("문장은 한 줄에 하나씩 쓰세요"));
  EXPECT_THAT(korean_fault("a[3]: 1..9 sortd"), HasSubstr("혹시 sorted 아닌가요?\n"));
  EXPECT_THAT(korean_fault("n: 1..9\nrequire sorted(n)"), HasSubstr("값을 읽는 repeat 뒤에서"));
  EXPECT_THAT(korean_fault("n: 1..9", "", {"m=1"}), HasSubstr("범위를 좁힐 수 없습니다"));
}

TEST(KoreanFormats, SayWhyAnInputIsRefused) {
  EXPECT_EQ(korean_fault("n: 1..9", "12"),
            "1번째 줄 1번째 글자: n의 값이 12입니다. 필요한 값: 1..9");
  EXPECT_THAT(korean_fault("n: {1, 3}", "2"), HasSubstr("필요한 값: {1, 3} 중 하나"));
  EXPECT_THAT(korean_fault("\"go\", n: 1..9", "stop 1"), HasSubstr("정해진 단어 자리에 \"stop\""));
  EXPECT_THAT(korean_fault("a: 1..9, b: 1..9\nrequire a < b", "2 1"),
              HasSubstr("조건 a < b에 어긋납니다: a = 2, b = 1"));
  EXPECT_THAT(korean_fault("n: 1..3\ne: tree(n)", "3\n1 2\n2 2"),
              HasSubstr("이 간선: 양 끝이 같은"));
  EXPECT_THAT(korean_fault("arguments\na[2]: 1..9", "[1]"), HasSubstr("a에 원소 1개가 있습니다"));
}

TEST(KoreanExplanations, NoteThatStepsAreGrouped) {
  const InLocale korean(Locale::korean);
  EXPECT_EQ(problems::grouping_note({{0, 2}, {3, 4}}, "cut"),
            "전체 자르기 5번, 한 단계에 최대 3개씩 묶어서 보여 줍니다.");
}

TEST_F(KoreanFaults, AFormatFilesPlaceIsOneThatAnEditorReads) {
  put("p.format", "n: 1..9\na[m]: 1..9\n");
  expect_refusal("upsolve gen p.format --lang ko", "p.format:2:3: 앞에 이름이 m인 필드가 없습니다");
}

TEST_F(KoreanFaults, ADraftHasKoreanCommentsAndParses) {
  put("1.in", "4\n3 1 4 2\n");
  EXPECT_EQ(shell("upsolve init 1.in --lang ko >p.format; upsolve validate p.format 1.in").status,
            0);
  EXPECT_THAT(get("p.format"), AllOf(HasSubstr("# 초안입니다."), HasSubstr("항상 순열인가요?")));
}

TEST_F(KoreanFaults, AMissingBoundEarnsNoPassInEitherLocale) {
  put("open.md",
      "## Input\n\nThe only line contains an integer $n$ ($1 \\le n$).\n\n## Output\n\nPrint "
      "$n$.\n\n## Sample Input\n\n```\n3\n```\n\n## Sample Output\n\n```\n3\n```\n");
  put("same.py", "print(input())\n");
  put("other.py", "print(int(input()))\n");
  shell("upsolve init open.md --lang ko >ko.format; upsolve init open.md >en.format");
  EXPECT_THAT(get("ko.format"), HasSubstr("assume \"n의 상한을 찾지 못했습니다.\""));
  const std::string check = "upsolve check --reference other.py ";
  EXPECT_THAT(shell(check + "ko.format same.py --lang en").output, HasSubstr("Write that bound"));
  EXPECT_THAT(shell(check + "en.format same.py --lang ko").output, HasSubstr("assume을 지우세요"));
}

TEST_F(KoreanFaults, FoldersAndToolsAreSpokenOf) {
  put("damaged/metadata.yaml", "title: [\n");
  put("empty/notes.pdf", "");
  put("a.py", "import no_such_library\n");
  expect_refusal("upsolve show damaged --lang ko", "metadata.yaml 파일이 손상되었습니다");
  EXPECT_THAT(shell("upsolve check rain empty --lang ko 2>&1").output,
              HasSubstr("empty에 프로그램이 없습니다"));
  EXPECT_THAT(shell("upsolve check rain a.py --lang ko 2>&1").output,
              HasSubstr("이 컴퓨터에 없습니다: no_such_library 모듈"));
}

TEST_F(KoreanFaults, AValidatorThatRunsBackwardsComplainsInKorean) {
  put("validator.cpp", R"(#include "testlib.h"
int main(int argc, char** argv) {
  registerValidation(argc, argv);
  inf.readInt(1, 9, "n");
  inf.readEoln();
  inf.readEof();
})");
  const std::string validate = "upsolve validate --validator validator.cpp --lang ko 2>&1";
  EXPECT_THAT(shell(validate, "12\n").output,
              HasSubstr("1번째 줄: n 값이 \"12\"입니다. 필요한 값: 1..9"));
  EXPECT_THAT(shell(validate, "1 \n").output, HasSubstr("여기서 줄이 끝나야 합니다"));
}

TEST_F(KoreanFaults, JsonHasThemInEnglish) {
  put("a.py", "import no_such_library\n");
  EXPECT_THAT(shell("upsolve check rain a.py --lang ko --json").output,
              HasSubstr("needs the module no_such_library"));
  EXPECT_THAT(shell("upsolve validate rain --lang ko --json", "0 0").output,
              AllOf(HasSubstr("line 1, column 1: h is 0"), Not(HasSubstr("\\u"))));
}

}  // namespace
}  // namespace upsolve::cli
