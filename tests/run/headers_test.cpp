#include "run/build/headers.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "run/programs.hpp"

namespace upsolve::run {
namespace {

class Including : public testing::Test {
 protected:
  void save(const std::string& name, std::string_view text) const {
    create_directories((root_ / name).parent_path());
    write_file(root_ / name, text);
  }

  /// The exit status of a program that starts with these lines and returns VALUE.
  int value_with(const std::string& includes, bool sandbox = true) const {
    write_file(source_.path, includes + "\nint main() { return VALUE; }\n");
    return Runner(build(source_, {.sandbox = sandbox})).run("", kGenerous).code;
  }

  /// The texts of the headers that a build would get.
  std::string copied_for(const std::string& includes) const {
    std::string all;
    Neighbours neighbours(*language_of_id("c"), source_);
    for (const File& file :
         collect_headers(*language_of_id("c"), neighbours, includes, {}, {}).files)
      all += file.bytes;
    return all;
  }

  void SetUp() override { save("task/main.c", ""); }

  const TemporaryFolder folder_;
  const std::filesystem::path root_ = folder_.path();
  Source source_{.path = root_ / "task/main.c", .sees_neighbours = true, .root = root_};
};

TEST_F(Including, EverySpellingIsFoundTransitively) {
  save("task/a.h", "\uFEFF#pragma once\r\n#include \"a.h\"\r\n#define A 1\r\n");
  save("task/b.h", "#define B 2\n");
  save("up.h", "#define C 4\n");
  save("task/sub dir/d.h", "#include \"e.h\"\n#include <f.h>\n#define D (E + F)\n");
  save("task/sub dir/e.h", "#define E 8\n");
  save("task/sub dir/f.h", "#define F 16\n");
  save("library/kit/all", "#include \"g.h\"\n");
  save("library/kit/g.h", "#define G 32\n");
  save("task/h.h", "#define H 64\n");
  create_directory(root_ / "task/empty");
  source_.include_folders = {root_ / "library"};
  for (const bool sandbox : {true, false}) {
    EXPECT_EQ(value_with(R"(#include"a.h"
      #  include /* why */ <b.h>
      #include "../up.h"
      #include "./sub dir/d.h"
      #include <kit/all>
      #define NAME "empty/../h.h"
      #include NAME
      #define VALUE A + B + C + D + G + H)",
                         sandbox),
              127);
  }
}

TEST_F(Including, ChangedHeaderIsBuiltAgain) {
  save("task/a.h", "#include \"b.h\"\n");
  for (const int value : {3, 4}) {
    save("task/b.h", fmt::format("#define VALUE {}\n", value));
    EXPECT_EQ(value_with("#include \"a.h\""), value);
  }
}

TEST_F(Including, QuotesPreferANeighbourAndBracketsTheSystem) {
  save("task/errno.h", "#define EDOM 5\n");
  EXPECT_EQ(value_with("#include \"errno.h\"\n#define VALUE EDOM"), 5);
  EXPECT_EQ(value_with("#include <errno.h>\n#define VALUE EDOM"), EDOM);
}

TEST_F(Including, LinkedFolderResolvesAsOnTheDisk) {
  save("library/kit/a.h", "#include \"../b.h\"\n");
  save("library/b.h", "#define VALUE 6\n");
  create_directory_symlink(root_ / "library/kit", root_ / "task/kit");
  EXPECT_EQ(value_with("#include \"kit/a.h\""), 6);
}

TEST_F(Including, OnlyWhatIsIncludedAndAllowedIsCopied) {
  save("task/a.h", "near");
  save("task/other.h", "other");
  save("task/map", "a program");
  save("notes.txt", "private");
  create_symlink(root_ / "notes.txt", root_ / "task/link.h");
  const std::string includes = fmt::format(R"(#include "a.h"
    // #include "other.h"
    #include <map>
    #include "../notes.txt"
    #include "link.h"
    #include "{}/task/other.h")",
                                           root_.string());
  EXPECT_EQ(copied_for(includes), "near");
  source_.sees_neighbours = false;
  create_directory(root_ / "library");
  source_.include_folders = {root_ / "library"};
  EXPECT_EQ(copied_for(includes), "");
}

TEST_F(Including, ErrorNamesTheHeaderAndItsLine) {
  save("task/sub/a.h", "\nint x = ;\n");
  EXPECT_THAT([&] { value_with("#include \"sub/a.h\""); },
              testing::ThrowsMessage<CompileError>(testing::HasSubstr("\nsub/a.h:2:")));
}

TEST_F(Including, TooManyHeadersTooManyBytesAndAMissingFolderAreRefused) {
  for (std::size_t number = 0; number <= kMostNeighbours; ++number) {
    save(fmt::format("task/{}.h", number), fmt::format("#include \"{}.h\"", number + 1));
  }
  EXPECT_NE(copied_for("#include \"1.h\""), "");
  EXPECT_THROW(copied_for("#include \"0.h\""), UserError);
  save("task/big.h", "");
  resize_file(root_ / "task/big.h", kMostNeighbourBytes + 1);
  EXPECT_THROW(copied_for("#include \"big.h\""), UserError);
  source_.include_folders = {root_ / "absent"};
  EXPECT_THROW(copied_for(""), UserError);
}

}  // namespace

}  // namespace upsolve::run
