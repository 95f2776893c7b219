#include "collections/collection_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::HasSubstr;

/// Git is told to clone small libraries of our own in place of the real ones.
class Libraries : public ProblemFolders {
 protected:
  void SetUp() override {
    put("origin/atcoder/ac-library/atcoder/all", "#include \"atcoder/dsu.hpp\"\n");
    put("origin/atcoder/ac-library/atcoder/dsu.hpp",
        "namespace atcoder { struct dsu { int factor = 2; }; }\n");
    put("origin/atcoder/ac-library/notes.h", "int main() {}\n");
    put("origin/MikeMirzayanov/testlib/testlib.h", "#define ACCEPTED 0\n");
    commit("atcoder/ac-library");
    commit("MikeMirzayanov/testlib");
    put("task/1.in", "3\n");
    put("task/1.out", "6\n");
  }
  void commit(const std::string& repository) const {
    run("cd origin/" + repository +
        " && git init -q && git add -A && "
        "git -c user.name=A -c user.email=a@example.org -c commit.gpgsign=false commit -qm next");
  }
  static std::string collection(const std::string& words) {
    return "GIT_ALLOW_PROTOCOL=file GIT_CONFIG_COUNT=1 "
           "GIT_CONFIG_KEY_0=url.file://$PWD/origin/.insteadOf "
           "GIT_CONFIG_VALUE_0=https://github.com/ upsolve collection " +
           words;
  }
  void put_guarded(const std::string& name, const std::string& statements) const {
    put(name,
        "extern \"C\" int printf(const char*, ...);\n"
        "#if __has_include(<atcoder/all>)\n#include <atcoder/all>\nusing Sets = atcoder::dsu;\n"
        "#endif\nint main() { " +
            statements + " }\n");
  }
  void expect_advice(const std::string& line, const std::string& library) const {
    const Result result = shell(line);
    EXPECT_EQ(result.status, 3) << line;
    EXPECT_THAT(result.output + result.errors, HasSubstr("upsolve collection add " + library));
  }
};

TEST_F(Libraries, AtCodersIsNamedAddedUpdatedAndRemoved) {
  if (std::filesystem::exists("/usr/local/include/atcoder")) GTEST_SKIP() << "it is installed";
  put_guarded("task/a.cpp", R"(printf("%d\n", 3 * Sets().factor);)");
  put("task/right.py", kRight);
  const std::string as_solution = "upsolve check task/a.cpp --diagnose 0";
  const std::string as_reference = "upsolve check task/right.py --reference task/a.cpp";
  expect_advice(as_solution, "ac-library");
  expect_advice(as_reference, "ac-library");

  run(collection("add ac-library"));
  run(as_solution + " && " + as_reference);
  EXPECT_THAT(run("upsolve collection list"), HasSubstr("ac-library  library"));
  EXPECT_THAT(get("share/upsolve/collections.json"), testing::Not(HasSubstr("ac-library")));
  expect_refusal(collection("add ac-library"), "already");
  put("task/b.cpp", "#include <atcoder/../notes.h>\n");
  EXPECT_NE(shell("upsolve check task/b.cpp").status, 0);

  put("origin/atcoder/ac-library/atcoder/dsu.hpp",
      "namespace atcoder { struct dsu { int factor = 3; }; }\n");
  commit("atcoder/ac-library");
  run(collection("update"));
  EXPECT_THAT(shell(as_solution).output, HasSubstr("wrong answer"));
  run("upsolve collection remove ac-library");
  expect_advice(as_solution, "ac-library");
}

TEST_F(Libraries, AMistakeBesideAnUnusedGuardIsTheProgramsFault) {
  put_guarded("task/a.cpp", "return totl;");
  EXPECT_THAT(shell("upsolve check task/a.cpp").output, HasSubstr("compile error"));
}

TEST_F(Libraries, TestlibIsFoundByHelpersAndCarriedIntoAnExport) {
  put("own.h", "");
  put("judge.c",
      "#include \"own.h\"\n#include \"../lib/testlib.h\"\nint main() { return ACCEPTED; }\n");
  put("task/right.py", kRight);
  const std::string validate = "upsolve validate task task/1.in --validator judge.c";
  expect_advice(validate, "testlib");
  expect_refusal(collection("add testlib --name mine"), "takes no --name");
  run(collection("add testlib"));
  run(validate);
  run("upsolve export task --validator judge.c --reference task/right.py --to icpc --out package");
  EXPECT_EQ(run("find package -path '*/.*/*' -o -path '*share*'"), "");
  run("cd package/input_validators/* && ./build && { ./run </dev/null; test $? = 42; }");
}

TEST_F(Libraries, AnAnswerInAnIncludeFolderIsSaidToBeWithheld) {
  put("elsewhere/a.c", "int main() { return\n#include \"1.out\"\n; }\n");
  EXPECT_THAT(shell("upsolve check task elsewhere/a.c -I task").output,
              HasSubstr("1.out, which it may not read. A solution gets no test"));
}

}  // namespace
}  // namespace upsolve::cli
