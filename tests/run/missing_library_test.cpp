#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "run/programs.hpp"
#include "run/sandbox/process.hpp"
#include "support/errors.hpp"

namespace upsolve::run {
namespace {

class MissingLibrary : public testing::Test {
 protected:
  /// Why the program is not run, or else how it fared.
  std::string fate(const std::string& name, std::string_view text) const {
    write_file(folder_.path() / name, text);
    try {
      return Runner(build({folder_.path() / name})).run_warm("", kGenerous).succeeded() ? "ran"
                                                                                        : "crashed";
    } catch (const Unavailable& error) {
      return error.what();
    } catch (const CompileError&) {
      return "refused";
    }
  }

  const TemporaryFolder folder_;
};

TEST_F(MissingLibrary, IsNamedAndNotHeldAgainstTheProgram) {
  using testing::StartsWith;
  EXPECT_THAT(fate("a.py", "from absent.part import x"),
              StartsWith("a.py needs the module absent,"));
  EXPECT_THAT(fate("a.js", "require('absent')"), StartsWith("a.js needs the module absent,"));
  EXPECT_THAT(fate("a.js", "import x from 'absent'"), StartsWith("a.js needs the module absent,"));
  EXPECT_THAT(fate("a.cpp", "#include <boost/absent.hpp>"), testing::EndsWith("libboost-dev"));
  EXPECT_THAT(fate("a.rs", "use absent::input;\nfn main() { input! { n: u32 } }"),
              StartsWith("a.rs needs the crate absent,"));
  EXPECT_THAT(fate("Main.java", "import org.absent.*;\nclass Main { Pair pair; }"),
              StartsWith("Main.java needs the package org.absent,"));
}

TEST_F(MissingLibrary, ImportThatTheProgramCanDoWithoutIsHarmless) {
  EXPECT_EQ(fate("a.py", "try: import absent\nexcept ImportError: pass\nif 0: import absent"),
            "ran");
  EXPECT_EQ(fate("a.py", "try: import absent\nexcept ImportError: [][0]"), "crashed");
}

TEST_F(MissingLibrary, MistypedStandardNameIsTheProgramsFault) {
  EXPECT_EQ(fate("a.py", "import sysy"), "crashed");
  EXPECT_EQ(fate("a.py", "import collections.deque"), "crashed");
  EXPECT_EQ(fate("a.cpp", "#include <iostrem>"), "refused");
  EXPECT_EQ(fate("a.c", "#include <stido.h>"), "refused");
  EXPECT_EQ(fate("a.rs", "fn main() { io::stdin(); }"), "refused");
}

TEST_F(MissingLibrary, FileBesideTheProgramIsExplained) {
  write_file(folder_.path() / "maths.py", "");
  write_file(folder_.path() / "lib.h", "");
  EXPECT_THAT(fate("a.py", "import maths"), testing::HasSubstr("name that folder with -I"));
  EXPECT_THAT(fate("a.c", "#include \"lib.h\""), testing::HasSubstr("name that folder with -I"));
}

TEST_F(MissingLibrary, PackageOfAVirtualEnvironmentIsFound) {
  const std::string environment = folder_.path() / "environment";
  output_of({"/usr/bin/env", "python3", "-m", "venv", "--without-pip", environment});
  const std::filesystem::directory_iterator version(environment + "/lib");
  write_file(version->path() / "site-packages/present.py", "");
  const std::string path = std::getenv("PATH");
  setenv("PATH", (environment + "/bin:" + path).c_str(), 1);
  EXPECT_EQ(fate("a.py", "import present"), "ran");
  setenv("PATH", path.c_str(), 1);
}

}  // namespace
}  // namespace upsolve::run
