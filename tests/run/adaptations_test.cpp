#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <random>

#include "run/adapt/adapt.hpp"
#include "run/programs.hpp"
#include "view/text/wording.hpp"

namespace upsolve::run {
namespace {

std::string ids_of(const std::vector<model::Adaptation>& adaptations) {
  std::vector<std::string> ids;
  ids.reserve(adaptations.size());
  for (const auto& adaptation : adaptations) ids.push_back(adaptation.id);
  return fmt::format("{}", fmt::join(ids, " "));
}

/// A file as someone saved it. Each doubles the number that it reads.
struct Saved {
  std::string habit;
  std::string file;
  std::string adaptations;
  std::string text;
};

void PrintTo(const Saved& saved, std::ostream* out) { *out << saved.habit; }

std::string as_utf16(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

const Saved kSavedFiles[] = {
    {"KoreanClassInAPackageWithLocalFiles", "-문제 1.java",
     "byte-order-mark line-ends not-utf-8 java-class-name java-package local-input-file "
     "local-output-file",
     "\uFEFFpackage 백준.week1;\r\n// \xB0\xA1\xB3\xAA\r\n"
     R"(import java.io.*; import java.util.*; import 백준.week1.풀이.Twice;
        class Helper { String text = "public class Decoy { static void main(String[] a) {"; }
        public class 풀이 {
          static class Twice { int of(int n) { return 2 * n; } }
          public static void main(String args[]) throws IOException {
            System.setIn(new FileInputStream("C:\\Users\\me\\input.txt"));
            System.setOut(new PrintStream(new File("out.txt")));
            System.out.println(new Twice().of(new Scanner(System.in).nextInt()));
          }
        })"},
    {"MainInANestedClassWithAStrayImport", "Main.java",
     "java-public-classes java-class-name local-input-file unused-import",
     R"(import java.io.*;
import week2.Other.Node;
        public class First {}
        public final class Second { static class Inner {
          static public void main(String... args) throws Exception {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            in = new BufferedReader(new FileReader("res/input.txt"));
            System.out.println(2 * Integer.parseInt(in.readLine()));
        } } })"},
    {"PythonFromABlog", "a.py", "no-break-spaces",
     "if\u00A0True:  # it's\n\u00A0\u00A0print(int(input())\u200B * len('\u00A0'.encode()))\n"},
    {"PythonInCp949WithACodingLine", "a.py", "not-utf-8",
     "# -*- coding: cp949 -*-\n# \xB0\xA1\nprint(2 * int(input()))  # \xB0"},
    {"PythonInItsDeclaredEncoding", "a.py", "",
     "# -*- coding: cp949 -*-\n\xC2\xA0 = ord('\xB0\xA1') - 0xAC00\nprint(2 * int(input()) + "
     "\xC2\xA0)"},
    {"PythonInLatin1", "a.py", "",
     "#!/bin/python\n# coding=latin-1\nprint(int(input()) * len('\u00E9'))"},
    {"PythonInUtf8ThatDeclaresCp949", "a.py", "coding-line",
     "# coding: cp949\nprint(int(input()) * 2 * len('가'))"},
    {"PythonThatPrintsToAFile", "a.py", "local-input-file local-output-file", R"(import sys
with open("a.in", encoding="ascii") as f: n = int(f.read())
print("debug", file=sys.stderr)
with open("a.out", encoding="utf-8", mode="w") as g: print(*[2 * n], sep=" ", file=g))"},
    {"PythonThatReopensItsStreams", "a.py", "", R"(import sys
input = open(sys.stdin.fileno()).readline
sys.stdout = open(sys.stdout.fileno(), "w", closefd=False)
print(2 * int(input())))"},
    {"NodeWithOddSpacesInLiterals", "a.js", "",
     "const two = `${`\u00A0`}`.charCodeAt(0) / 80, odd = s => /\u200B/.test(s);\n"
     "let\uFEFFn =\u00A0require('fs').readFileSync(0); console.log(odd('') ? 0 : two * n)"},
    {"CWithCp949InALiteral", "a.c", "",
     "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); // \xB0\xA1\n"
     "printf(\"%d\\n\", n * (int)(sizeof \"\xB0\xA1\" - 1)); }"},
    {"CThatSuppliesVisualNamesItself", "a.c", "", R"(#include <stdio.h>
        #if !defined(_MSC_VER) && !defined(__MINGW32__)
        typedef long long __int64;
        #endif
        int main() { __int64 n; scanf("%lld", &n); printf("%lld\n", 2 * n); })"},
    {"Cpp23", "a.cpp", "", R"(#include <cstdio>
        int main() { int n; scanf("%d", &n); if consteval {} else { printf("%zu\n", 2uz * auto(n)); } })"},
    {"Cpp20WithANameThatCpp23Took", "a.cpp", "", R"(#include <bit>
        #include <cstdio>
        using namespace std;
        int byteswap;
        int main() { scanf("%d", &byteswap); printf("%d\n", byteswap * popcount(3u)); })"},
    {"PythonInUtf16", "a.py", "utf-16 line-ends", as_utf16("print(2 * int(input()))\r\n")},
    {"PythonWithLocalFiles", "a.py", "local-input-file local-output-file", R"(import sys
if __name__ == "__main__":
    sys.stdin = open(r"C:\in.txt",
                     "rt")
    sys.stdout = open("/home/me/out.txt", "w")
    print(2 * int(input())))"},
    {"PythonThatReadsOnlyAFile", "a.py", "local-input-file",
     "name = 'in.txt'\nwith open(name) as f: print(2 * int(f.read()))"},
    {"NodeWithALocalFile", "a.js", "local-input-file",
     R"(const quote = /'/; console.log(2 * require("fs").readFileSync(__dirname + "/input.txt")))"},
    {"NodeSplitsAtWindowsLineEnds", "a.js", "windows-lines",
     R"(const all = (require('fs').readFileSync(0) + '\n7').split('\r\n'); console.log(2 * all[0]))"},
    {"NodeModule", "a.js", "es-module relative-stdin",
     "import fs from 'fs';\nconsole.log(2 * fs.readFileSync('dev/stdin'))"},
    {"NodeWithTopLevelAwait", "a.mjs", "es-module",
     "for await (const chunk of process.stdin) console.log(2 * chunk)"},
    {"VisualC", "a.c",
     "system-pause void-main visual-c windows-header local-input-file local-output-file",
     R"(#include "stdafx.h"
        #include <stdio.h>
        #include <conio.h>
        void main() {
          char digit[2]; __int64 rest = 0; int last;
          freopen("input.txt", "r", stdin); freopen("output.txt", "w", stdout);
          scanf_s("%1s%d", digit, (unsigned)sizeof(digit), &last);
          printf("%d\n", 2 * (10 * (digit[0] - '0') + last));
          system("PAUSE"); _getch();
          return;
        })"},
    {"WindowsFormats", "a.c", "windows-format", R"(#include <stdio.h>
        int main(void) { long long n = -1; scanf("%I64d", &n); printf("%1I64d\n", 2 * n); })"},
    {"CppSavedAsCWithStreams", "a.c", "cpp-as-c local-input-file local-output-file",
     R"(#include <fstream>
        int main() { std::ifstream in("a.in"); std::ofstream out; out.open("a.out");
                     int n; in >> n; out << 2 * n << '\n'; })"},
    {"CThatOnlyCppAccepts", "a.c", "cpp-as-c", R"(#include <stdio.h>
        struct Box { int n; };
        int main() { Box box; scanf("%d", &box.n); printf("%d\n", 2 * box.n); })"},
    {"GlobalNamedDataAndGets", "a.cpp", "gets older-standard", R"(#include <cstdio>
        #include <array>
        using namespace std;
        int data; char line[9];
        int main() { gets(line); sscanf(line, "%d", &data); printf("%d\n", 2 * data); })"},
    {"MissingInclude", "a.cpp", "missing-include",
     R"(int main() { int n; std::cin >> n; std::cout << 2 * n << '\n'; })"},
    {"RustWithALocalFile", "a.rs", "no-break-spaces local-input-file",
     "fn\u00A0trim<'a>(text:\u00A0&'a str) -> &'a str { text.trim() }"
     R"(fn main() { let text = std::fs::read_to_string("in.txt").unwrap();
                    println!("{}", 2 * trim(&text).parse::<i32>().unwrap()); })"},
};

class AsSaved : public testing::TestWithParam<Saved> {};

TEST_P(AsSaved, RunsAndListsWhatWasDone) {
  const Saved& saved = GetParam();
  const Program program = built(saved.file, saved.text);
  EXPECT_EQ(ids_of(program.adaptations), saved.adaptations);
  for (const auto& done : program.adaptations)
    EXPECT_TRUE(view::in_words(done.text).ends_with('.'));
  const Outcome outcome = Runner(program).run("21\n", kGenerous);
  EXPECT_TRUE(outcome.succeeded()) << outcome.errors;
  EXPECT_EQ(outcome.output, "42\n");
}

INSTANTIATE_TEST_SUITE_P(Adaptation, AsSaved, testing::ValuesIn(kSavedFiles),
                         [](const auto& saved) { return saved.param.habit; });

TEST(Adaptation, LocalFileIsReportedWithItsLine) {
  const WorkingCopy copy = adapt(*language_of_id("python"), {"week 1/a.py", "\nopen('in').read()"});
  EXPECT_EQ(view::in_words(copy.adaptations.at(0).text, "week 1/a.py"),
            "Standard input took the place of the file that line 2 opens. On a judge the program "
            "fails unless that is removed.");
}

using Snippets = std::initializer_list<std::pair<const char*, std::string>>;

TEST(Adaptation, WhatAJudgeAcceptsIsLeftAlone) {
  for (const auto& [language, text] : Snippets{
           {"cpp", R"(// freopen("in", "r", stdin);)"},
           {"cpp", "#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif"},
           {"cpp", "#ifndef BOJ\nfreopen(\"in\", \"r\", stdin);\n#endif"},
           {"cpp", "#define LOCAL 0\n#if LOCAL\nfreopen(\"in\", \"r\", stdin);\n#endif"},
           {"cpp", "#define L\n#undef L\n#ifdef L\nfreopen(\"in\", \"r\", stdin);\n#endif"},
           {"cpp", R"(void local() { freopen("in", "r", stdin); } int main() { cin >> n; })"},
           {"cpp", R"(freopen(NULL, "rb", stdin); puts("dev/stdin");)"},
           {"cpp", R"(struct Solver { void main() {} }; int main() { shell.system("cls"); })"},
           {"java", R"(System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out)));)"},
           {"python", "log = open('log', 'w')\nprint(1, file=log)\nprint(2)"},
           {"python", "log = open('log', 'w')\nprint(1, file=log)\nprint(2, file=sys.stdout)"},
           {"python", "sys.stdout = open(os.devnull, 'w')\nprint(1)"},
           {"python", "def local():\n  sys.stdin = open('in')\ninput()"},
           {"python", "s = '''\n# coding: x\n'''"},
           {"javascript", "const from = 0; readFileSync(from)"},
           {"javascript", R"(s.replace(/\n/g, '\r\n').split('\r\n'))"},
           {"rust", "// a\rb\nfn main() {}"},
           {"cpp", "#if defined(LOCAL)\nsystem(\"pause\");\n#endif"},
           {"cpp", "#ifdef ONLINE_JUDGE\n#else\nfreopen(\"in\", \"r\", stdin);\n#endif"},
           {"cpp", "#define FILES freopen(\"in\", \"r\", stdin)\nint n;"},
           {"cpp", R"(if (fopen("in", "r")) { f(); freopen("out", "w", stdout); } cin >> n;)"},
           {"cpp", R"(ifstream probe("local"); debug = probe.good(); cin >> n;)"},
           {"cpp", R"(ofstream log("log"); freopen("err", "w", stderr); cout << n;)"},
           {"cpp", R"(ifstream in(argv[1]); ofstream why(string(argv[3]) + "why.txt");)"},
           {"cpp", "n = 1'000; s = R\"x(\"\u00A0)x\"; c = '\"'; t = \"\\\"\u00A0\";"},
           {"c", R"(printf("I64d is 100%%I64d");)"},
           {"c", "#define scanf_s scanf\nint getch(void) { scanf_s(\"%d\", &n); }"},
           {"java", R"(public class Main { public static void main(String[] a) {
                         if (LOCAL) System.setIn(new FileInputStream("in"));
                         File f = new File("in"); new Scanner(System.in); } })"},
           {"python", "try:\n  f()\n  sys.stdin = open('in')\nexcept OSError: pass\ninput()"},
           {"python", "if exists('in'):\n  sys.stdin = open('in')\ninput()"},
           {"python", "open('t', 'w').write(input()); print(open('t').read())"},
           {"python", "'''\nsys.stdin = open('in')\u00A0\n'''\nprint(open(0).read())"},
           {"python", "def probe(): open('in')\ntry: probe()\nexcept OSError: input()"},
           {"python", "def open(x): return x\nopen('door')"},
           {"javascript", "readFileSync(process.platform == 'linux' ? 0 : 'in.txt')"},
           {"javascript", "const path = linux ? '/dev/stdin' : 'in.txt'; readFileSync(path)"},
           {"javascript", "split(/\u00A0/); `\n\u00A0`"},
       }) {
    const WorkingCopy copy = adapt(*language_of_id(language), {"a", text});
    EXPECT_EQ(copy.source.bytes, text);
    EXPECT_EQ(ids_of(copy.adaptations), "") << text;
  }
}

TEST(Adaptation, EveryWayToOpenALeftoverInputIsFound) {
  for (const auto& [language, text] : Snippets{
           {"cpp", "#define LOCAL\n#ifdef LOCAL\nfreopen(\"a.in\", \"r\", stdin);\n#endif"},
           {"cpp", R"(if (n) { f(); } freopen((name + "a.in").c_str(), "r", stdin);)"},
           {"cpp", R"(ifstream in("a.in"); f(); cin.rdbuf(in.rdbuf());)"},
           {"cpp", R"(ifstream cin("a.in"); cin >> n;)"},
           {"c", R"(FILE* f = fopen("a.in", "r"); fscanf(f, "%d", &n);)"},
           {"java", R"(try { System.setIn(new FileInputStream("a.in")); f(System.in); })"},
           {"java", R"(File f = new File("a.in"); new Scanner(f);)"},
           {"java", R"(Files.readAllLines(Paths.get("a.in"));)"},
           {"python", "sys.stdin = open('a.in')\ntry: input()\nexcept EOFError: pass"},
           {"python", "input = open('a.in').readline\nn = input()"},
           {"javascript", "createInterface({input: fs.createReadStream(`${__dirname}/a.in`)})"},
       }) {
    const std::string adapted = adapt(*language_of_id(language), {"a", text}).source.bytes;
    EXPECT_NE(adapted.find("(\"/dev/stdin\""), adapted.npos) << adapted;
    EXPECT_EQ(adapted.find("a.in"), adapted.npos) << adapted;
  }
}

TEST(Adaptation, EveryWayToWriteALeftoverOutputIsFound) {
  for (const auto& [language, text] : Snippets{
           {"python", "print(1, file=open('a.out', 'w'))"},
           {"python", "g = open(file='a.out', mode='w')\nprint(f(1, 2), end='', file = g)"},
           {"python", "g = open('a.out', 'w')\nprint = partial(print, file=g)\nprint(1)"},
           {"python", "with open('a.out', 'w') as g, redirect_stdout(g): print(1)"},
           {"python", "Path('a.out').write_text('1')"},
           {"python", "with Path('a.out').open('w') as g: print(1, file=g)"},
           {"java", R"(Files.writeString(Path.of("a.out"), "1");)"},
           {"javascript", "console.error(1); fs.appendFileSync('a.out', '1')"},
           {"rust", R"(std::fs::write("a.out", "1");)"},
       }) {
    const std::string adapted = adapt(*language_of_id(language), {"a", text}).source.bytes;
    EXPECT_NE(adapted.find("\"/dev/stdout\""), adapted.npos) << adapted;
    EXPECT_EQ(adapted.find("a.out"), adapted.npos) << adapted;
  }
}

TEST(Adaptation, BrokenTextKeepsItsLines) {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const Saved& saved = kSavedFiles[round % std::size(kSavedFiles)];
    if (saved.text.find('\r') != std::string::npos) continue;
    std::string text = saved.text;
    text.erase(random() % text.size(), random() % 20);
    text.resize(text.size() - random() % (text.size() / 2 + 1));
    const WorkingCopy copy = adapt(*language_of_extension(saved.file), {"a", text});
    ASSERT_EQ(std::ranges::count(copy.source.bytes, '\n'), std::ranges::count(text, '\n')) << text;
  }
}

TEST(Adaptation, ProgramThatOpensManyFilesIsLeftAlone) {
  std::string text = "open('a'),";
  EXPECT_FALSE(adapt(*language_of_id("python"), {"a", text}).adaptations.empty());
  for (int file = 0; file < 20000; ++file) text += "open('a'),";
  EXPECT_TRUE(adapt(*language_of_id("python"), {"a", text}).adaptations.empty());
}

TEST(Adaptation, ErrorComesFromTheMostNaturalAttempt) {
  EXPECT_TRUE(refused<CompileError>("my.c", "int main() { int new = 1;\n return old; }", "my.c:2"));
  EXPECT_TRUE(refused<CompileError>("my.c", "#include <cstdio>\nint x = ;", "my.c:2"));
  EXPECT_TRUE(
      refused<CompileError>("my.java", "package a;\npublic class B { int x = ; }", "my.java:2"));
  EXPECT_TRUE(refused<CompileError>("my.java", "class Main {}", "my.java:1:1: no class has"));
}

}  // namespace
}  // namespace upsolve::run
