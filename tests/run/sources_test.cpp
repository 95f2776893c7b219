// Programs that are more than one source: with modules, flags, folders and scripts.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "run/build/testlib.hpp"
#include "run/helper_program.hpp"
#include "run/programs.hpp"
#include "run/sandbox/process.hpp"
#include "run/sanitizer.hpp"
#include "run/text_search.hpp"

namespace upsolve::run {
namespace {

using testing::HasSubstr;

class RealPrograms : public testing::Test {
 protected:
  ~RealPrograms() override { setenv("PATH", path_.c_str(), 1); }

  std::filesystem::path save(const std::string& name, std::string_view text) const {
    create_directories((root_ / name).parent_path());
    write_file(root_ / name, text);
    return root_ / name;
  }

  Source seeing(const std::string& name, std::string_view text) const {
    return {.path = save(name, text), .sees_neighbours = true};
  }

  void install(const std::string& tool, std::string_view text) const {
    permissions(save("tools/bin/" + tool, text), std::filesystem::perms::owner_all);
    setenv("PATH", ((root_ / "tools/bin:").string() + path_).c_str(), 1);
  }

  /// What it prints on both streams, or why it is not run.
  static std::string printed(const Source& source, const BuildOptions& options = {}) {
    try {
      const Outcome outcome = Runner(build(source, options)).run("5\n", kGenerous);
      return outcome.output + outcome.errors;
    } catch (const Unavailable& error) {
      return std::string("unavailable: ") + error.what();
    }
  }

  const TemporaryFolder folder_;
  const std::filesystem::path root_ = folder_.path();
  const std::string path_ = std::getenv("PATH");
};

TEST_F(RealPrograms, PythonGetsTheModulesThatItImportsAndNoOthers) {
  save("task/main.py", "\uFEFFfrom kit.sub import (b as bee,\r\n c)\r\nA = bee.B + c.C\r\n");
  save("library/kit/__init__.py", "");
  save("library/kit/sub/b.py", "from ..base import B");
  save("library/kit/sub/c.py", "from . import b\nC = b.B * 2");
  save("library/kit/base.py", "B = 1");
  save("task/star/__init__.py", "__all__ = ['d']");
  save("task/star/d.py", "D = 4");
  save("task/heapq.py", "print('another solution')");
  save("task/unused.py", "");
  Source source = seeing("task/a.py", R"(import heapq, os.path as p, main
from star import *
# import unused
print(main.A + d.D, p.exists(p.dirname(__file__) + "/unused.py")))");
  source.include_folders = {root_ / "library"};
  EXPECT_EQ(printed(source), "7 False\n");
  EXPECT_EQ(Runner(build(source)).run_warm("", kGenerous).output, "7 False\n");
}

TEST_F(RealPrograms, JavaScriptGetsFilesAndPackages) {
  save("task/lib/index.js", "module.exports = require('../../up') + require('./n.json')");
  save("task/lib/n.json", "2");
  save("up.js", "module.exports = 1");
  save("task/node_modules/kit/package.json", R"({"main": "src/k.js"})");
  save("task/node_modules/kit/src/k.js", "module.exports = 4");
  save("library/mine.js", "module.exports = 8");
  Source source =
      seeing("task/a.js", "console.log(require('./lib') + require('kit') + require(\"mine\"))");
  source.include_folders = {root_ / "library"};
  EXPECT_THAT(printed(source), testing::StartsWith("unavailable"));
  source.root = root_;
  EXPECT_EQ(printed(source), "15\n");
}

TEST_F(RealPrograms, HiddenFileIsNotCopiedUnderAnyName) {
  const auto other = save("class/other.py", "print('copied')");
  create_symlink(other, root_ / "class/soft.py");
  create_hard_link(other, root_ / "class/hard.py");
  save("class/third/main.py", "print('copied')");
  for (const std::string name : {"other", "soft", "hard", "third.main"}) {
    Source source = seeing("class/a.py", "import " + name);
    EXPECT_EQ(printed(source), "copied\n");
    source.hidden = {source.path, other, root_ / "class/third"};
    source.include_folders = {root_ / "class"};
    EXPECT_THAT(printed(source), HasSubstr("may not read")) << name;
  }
}

TEST_F(RealPrograms, NeitherDotsNorALinkLeaveTheRoot) {
  create_directory(root_ / "task");
  create_symlink(save("up.h", "int main() { return 0; }"), root_ / "task/linked.h");
  for (const char* name : {"../up.h", "linked.h"}) {
    Source source = seeing("task/a.c", fmt::format("#include \"{}\"", name));
    EXPECT_THAT(printed(source), HasSubstr("may not read"));
    source.root = root_;
    EXPECT_EQ(printed(source), "");
  }
}

TEST_F(RealPrograms, FaultInANeighbourNamesThatFile) {
  save("kit.py", "\n1 // 0");
  EXPECT_THAT(printed(seeing("a.py", "import kit")), HasSubstr("File \"kit.py\", line 2"));

  save("sub/kit.h", "int cells[1];\nint get(int i) { return cells[i + 1]; }");
  const Program program =
      build(seeing("a.c", "#include \"sub/kit.h\"\nint main(int n) { return get(n); }"),
            {.sanitize = true});
  const Outcome outcome = Runner(program).run("", kGenerous);
  const auto finding = sanitizer_finding(program, outcome);
  ASSERT_TRUE(finding && finding->text.id == "fault-at") << outcome.errors;
  const auto place = std::get<model::Place>(finding->text.values.at(0));
  EXPECT_EQ(place.file, "sub/kit.h") << outcome.errors;
  EXPECT_EQ(place.line, 2);
}

TEST_F(RealPrograms, FlagsReachTheCompilerAndTheCacheKey) {
  save("library/kit.h", "#include <stdio.h>");
  Source source{save("a.c", "#include <kit.h>\nint main() { printf(\"%d\", N); }")};
  for (const std::string value : {"1", "2"}) {
    source.compile_flags = {"-DN=" + value, "-I", root_ / "library"};
    EXPECT_EQ(printed(source), value);
  }
  source.path = save("a.py", "");
  EXPECT_EQ(build(source).adaptations.at(0).id, "flags-unused");
}

TEST_F(RealPrograms, FolderIsBuiltFromItsSourcesAndStrayFilesAreIgnored) {
  save("c/check.c", "#include \"kit.h\"\nint main() { say(); }");
  save("c/kit.h", "#include <stdio.h>\nvoid say(void);");
  save("c/kit.c", "#include \"kit.h\"\nvoid say(void) { puts(\"c\"); }");
  for (const char* stray : {"check.c.bak", "check.bin", ".gitignore", ".old/a.c", "test.py"})
    save(std::string("c/") + stray, "?");
  save("java/Start.java",
       "public class Start { public static void main(String[] a) { Kit.say(); } }");
  save("java/Kit.java", "public class Kit { static void say() { System.out.println(\"java\"); } }");
  save("python/solve.py", "import kit");
  save("python/kit.py", "print('python')");
  for (const std::string language : {"c", "java", "python"}) {
    EXPECT_TRUE(is_runnable(root_ / language));
    EXPECT_EQ(language_of({root_ / language}), language);
    EXPECT_EQ(printed({root_ / language}), language + '\n');
  }
  save("python/second.py", "");
  EXPECT_THAT([&] { build({root_ / "python"}); },
              testing::ThrowsMessage<UserError>(HasSubstr("name one of them main")));
  EXPECT_FALSE(is_runnable(save("notes/a.txt", "text")));
  EXPECT_FALSE(is_runnable(root_ / "notes"));
  EXPECT_FALSE(is_runnable(root_ / "absent.c"));
}

TEST_F(RealPrograms, FolderWithScriptsIsBuiltAndRunByThem) {
  save("p/a.c", "#include <stdio.h>\nint main() { putchar(getchar()); }");
  save("p/build", "#!/bin/sh\r\nset -e\r\ngcc a.c -o a\r\ncp start run\r\nchmod +x run\r\n");
  save("p/start", "#!/bin/sh\n\"$(dirname \"$0\")/a\" | cat\n");
  EXPECT_EQ(printed({root_ / "p"}), "5");
  EXPECT_EQ(printed({root_ / "p"}, {.sandbox = false}), "5");
  save("p/build", "#!/bin/sh\nabsent-compiler a.c\n");
  EXPECT_THAT(printed({root_ / "p"}), testing::StartsWith("unavailable"));
  save("p/build", "#!/bin/sh\n");
  EXPECT_THROW(build({root_ / "p"}), CompileError);
}

TEST_F(RealPrograms, BinaryAndScriptRunAsTheyAre) {
  EXPECT_EQ(printed({save("copy.bin", read_file("/bin/cat"))}), "5\n");
  EXPECT_EQ(printed({save("gen.sh", "#!/usr/bin/env bash\necho $(($(cat) * 2))\n")}), "10\n");
  EXPECT_EQ(language_of({save("gen", "#!/usr/bin/python3\n")}), "python");
  EXPECT_THAT(printed({save("gen", "#!/usr/bin/absent\n")}), testing::StartsWith("unavailable"));
}

TEST_F(RealPrograms, GrammarRunsUnderChecktestdata) {
  const Source source{save("valid.ctd", "INT(1, 9) NEWLINE\n")};
  if (!find_command("checktestdata")) {
    EXPECT_THAT(printed(source), HasSubstr("needs checktestdata"));
  }
  install("checktestdata", "#!/bin/sh\nexec cat \"$1\" -\n");
  EXPECT_EQ(printed(source), "INT(1, 9) NEWLINE\n5\n");
}

TEST_F(RealPrograms, WithoutPython2AFileRunsAsPython3OnlyIfItCan) {
  install("python2", "#!/bin/sh\nexit 127\n");
  EXPECT_EQ(printed({save("a.py", "#!/usr/bin/env python2\nprint(1)")}), "1\n");
  EXPECT_THAT(printed({save("a.py", "#!/usr/bin/python2\nprint(raw_input())")}),
              HasSubstr("needs Python 2"));
  Source source{save("a.py", "print 1")};
  EXPECT_THROW(build(source), CompileError);
  source.may_be_python2 = true;
  EXPECT_THAT(printed(source), HasSubstr("needs Python 2"));
}

TEST_F(RealPrograms, Python2IsChosenByTheShebangOrWherePython3Refuses) {
  // It says where it is, and accepts every source.
  install("python2", "#!/bin/sh\necho \"$0\"\n");
  const auto language = [&](std::string_view text, bool may_be_python2) {
    return build({.path = save("a.py", text), .may_be_python2 = may_be_python2}).language;
  };
  EXPECT_EQ(language("#!/usr/bin/env python2.7\n", false), "python2");
  EXPECT_EQ(language("#!/usr/bin/python\n", false), "python");
  EXPECT_EQ(language("#!/usr/bin/python\n", true), "python2");
  EXPECT_EQ(language("print 1", true), "python2");
  EXPECT_EQ(language("print(1)", true), "python");
}

constexpr std::string_view kSmallTestlib = R"(#ifndef _TESTLIB_H_
#define _TESTLIB_H_
extern "C" int puts(const char*);
#ifdef EJUDGE
void quit() { puts("ejudge"); }
#else
void quit() { puts("plain"); }
#endif
#endif
)";

TEST_F(RealPrograms, TestlibIsFoundUnderAnySpellingAndSeesEarlierMacros) {
  save("common/testlib.h", kSmallTestlib);
  save("task/settings.h", "#define EJUDGE\n");
  for (const auto& [start, expected] :
       {std::pair{"#include <testlib.h>", "plain\n"},
        {"#include \"../lib/testlib.h\"", "plain\n"},
        {"#define EJUDGE\n#include \"testlib.h\"", "ejudge\n"},
        {"#include \"settings.h\"\n#include \"testlib.h\"", "ejudge\n"}}) {
    Source source = seeing("task/a.cpp", std::string(start) + "\nint main() { quit(); }");
    source.include_folders = {root_ / "common"};
    EXPECT_EQ(printed(source, {.quick = true}), expected) << start;
  }
}

TEST(Testlib, DeclarationsKeepOnlyWhatAnObjectCannotHold) {
  const auto declared = [](std::string_view text) {
    std::string kept = testlib_declarations(text, language_of_id("cpp")->syntax).value_or("none");
    std::erase_if(kept, is_space);
    return kept;
  };
  EXPECT_EQ(declared("int f(int a = 1) { return a; }"), "intf(inta=1);");
  EXPECT_EQ(declared("template <> int f<int>() { return 1; }"), "template<>intf<int>();");
  EXPECT_EQ(declared("std::string A::f() const {} A::A() : x(1) {} A::~A() {}"), ";;;");
  EXPECT_EQ(declared("const int A::most = 5; std::function<int(int)> f; int n[2] = {1, 2};"),
            ";externstd::function<int(int)>f;externintn[2];");
  EXPECT_EQ(declared("int rand() THROWS {} const char* news[] = {0};"),
            "intrand()THROWS;externconstchar*news[];");
  EXPECT_EQ(declared("struct A { int f() { return 1; } } a;"), "externstructA{intf(){return1;}}a;");
  EXPECT_EQ(declared("#if X > 1\n__attribute__((const))\n#endif\nint A::f() {}"), "#ifX>1#endif;");
  for (const char* whole : {"class A;", "enum E{a};", "const int n=1;", "static int f(){}",
                            "inline int f(){}", "template<class T>T f(T a){return a;}"})
    EXPECT_EQ(declared(whole), replaced(whole, " ", ""));
  EXPECT_EQ(declared("static int calls;"), "none");
}

TEST(Testlib, ProgramsShareOnePreludeUnlessTheirMacrosBearOnIt) {
  const auto prelude = [](const std::string& start) {
    return testlib_prelude(
        {.language = language_of_id("cpp"), .source = {"", start + "\n#include \"testlib.h\"\n"}},
        {.files = {{"testlib.h", std::string(kSmallTestlib)}}});
  };
  EXPECT_EQ(prelude("#include <vector>\n#define MOST 5"), kSmallTestlib);
  EXPECT_EQ(prelude("#define EJUDGE"), "#define EJUDGE\n" + std::string(kSmallTestlib));
  EXPECT_EQ(prelude("#ifdef LOCAL"), std::nullopt);
}

TEST_F(RealPrograms, WarmGeneratorPrintsWhatAFreshOneDoesAndVariesWithoutASeed) {
  const Source source{save("gen.py", R"(import random, sys
if sys.argv[1:]: random.seed(sys.argv[1])
print(sys.argv[1:], random.random(), set("abcdef")))")};
  HelperProgram generator(model::verbatim("gen.py"), source, {});
  for (const Command& arguments : {Command{"1"}, {"2", "", "한 글"}, {std::string(5000, 'x')}}) {
    const Outcome warm = generator.run_warm("", 10, {}, true, arguments);
    EXPECT_EQ(warm.warm, arguments[0].size() == 1);
    EXPECT_EQ(warm.output, generator.run("", 10, {}, {arguments}).output);
  }
  EXPECT_NE(generator.run_warm("", 10, {}, true).output,
            generator.run_warm("", 10, {}, true).output);
}

}  // namespace
}  // namespace upsolve::run
