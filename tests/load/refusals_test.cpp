#include <cstdlib>

#include "load/packages.hpp"

namespace upsolve::load {
namespace {

class Refusals : public PackageTest {
 protected:
  /// Runs Python that fills `z`, which is p.zip.
  static void make_zip(const std::string& code) {
    write_file("make.py", R"(import zipfile
z = zipfile.ZipFile("p.zip", "w")
def link(name, target):
    info = zipfile.ZipInfo(name)
    info.external_attr = 0o120777 << 16
    z.writestr(info, target)
)" + code + "\nz.close()\n");
    ASSERT_EQ(std::system("python3 make.py"), 0);
  }

  static std::string refusal_of(const std::string& manifest, const std::string& text) {
    put(manifest, text);
    std::string said = refusal();
    std::filesystem::remove("p/" + manifest);
    return said;
  }

  static std::string times(int count, std::string_view piece) {
    std::string text;
    while (count-- > 0) text += piece;
    return text;
  }
};

TEST_F(Refusals, ADamagedManifestIsNamedWithTheFault) {
  EXPECT_THAT(refusal_of("problem.yaml", "a: 1\nb: [\n"),
              HasSubstr("p/problem.yaml is damaged: line"));
  EXPECT_THAT(refusal_of("problem.yaml", "limits: {memory: lots}"),
              HasSubstr("memory must be a number"));
  EXPECT_THAT(refusal_of("problem.yaml", "just words"), HasSubstr("must hold keys"));
  EXPECT_THAT(refusal_of("problem.yaml", "validator_flags: float_tolerance"),
              HasSubstr("must be a number"));
  EXPECT_THAT(refusal_of("metadata.yaml", "timeLimitMs: nan"), HasSubstr("must be a number"));
  EXPECT_THAT(refusal_of("problem.xml", "<problem>\n<a></b>"), HasSubstr("damaged: line 2"));
  EXPECT_THAT(refusal_of("info.toml", "a = 1\nb = ["), HasSubstr("damaged: line 2"));
  EXPECT_THAT(refusal_of(".cph/.a.c_0.prob", "{\"tests\": ["), HasSubstr("damaged"));
}

TEST_F(Refusals, AHugeManifestMeetsAStatedLimit) {
  std::string bomb = "a: &a [x]\n";
  for (char name = 'b'; name <= 'z'; ++name) {
    const std::string alias{'*', static_cast<char>(name - 1), ','};
    bomb += std::string{name, ':', ' ', '&', name, ' ', '['} + times(9, alias) + "x]\n";
  }
  const auto limit = HasSubstr("the limit of");
  EXPECT_THAT(refusal_of("problem.yaml", bomb), limit);
  EXPECT_THAT(refusal_of("problem.yaml", "&a [*a]"), limit);
  EXPECT_THAT(refusal_of("problem.yaml", times(50'000, "[")), limit);
  EXPECT_THAT(refusal_of("problem.yaml", times(200'000, "#")), limit);
  EXPECT_THAT(refusal_of("info.toml", times(8'000, "a.") + "a = 1"), limit);
  EXPECT_THAT(refusal_of(".cph/.a.c_0.prob", times(50'000, "[")), limit);
  EXPECT_THAT(refusal_of("problem.xml", times(100'000, "<a>")), HasSubstr("damaged"));
}

TEST_F(Refusals, NoPathOrLinkReachesOutsideAFolder) {
  put_all({"../other.c", "../more/1.in", "data/secret/1.in"});
  EXPECT_THAT(refusal_of("problem.xml", R"(<problem><judging/><assets><checker>
    <source path="x/../../other.c"/></checker></assets></problem>)"),
              HasSubstr("outside it"));
  std::filesystem::create_symlink("../../../other.c", "p/data/secret/2.in");
  std::filesystem::create_symlink("1.in", "p/data/secret/3.in");
  std::filesystem::create_symlink(".", "p/data/secret/loop");
  std::filesystem::create_symlink("../../more", "p/data/sample");
  const Parts parts = read_parts("p");
  EXPECT_THAT(names(parts.tests), ElementsAre("p/data/secret/1.in", "p/data/secret/3.in"));
  EXPECT_THAT(warnings(parts), ElementsAre("part-leads-outside", "part-leads-outside"));
}

TEST_F(Refusals, AZipOpensWithATopFolderAndLinksWithin) {
  make_zip(R"(z.writestr("top/problem.yaml", "name: Z")
z.writestr("top\\data\\secret\\\uac00.in", "7")
z.writestr("__MACOSX/top/._problem.yaml", "")
link("top/data/sample/1.in", "../secret/\uac00.in"))");
  const Parts parts = read_parts("p.zip");
  EXPECT_EQ(parts.title, "Z");
  ASSERT_THAT(names(parts.tests), ElementsAre("p.zip/data/sample/1.in"));
  ASSERT_THAT(warnings(parts), ElementsAre("name-is-not-allowed"));
  EXPECT_EQ(std::get<std::string>(parts.warnings[0].values[0]), "p.zip/data/secret/가.in");
  EXPECT_EQ(read_file(*parts.tests[0].input_file), "7");
}

TEST_F(Refusals, AZipThatIsDamagedHugeOrLeadsOutsideIsRefused) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"z.writestr('a/../../1.in', '')", "outside it"},
      {"link('a', '..')", "leads outside"},
      {"link('a', '.'); link('b', 'a/..')", "leads outside"},
      {"link('a', '..'); z.writestr('a/1.in', '')", "cannot be unpacked"},
      {"z.writestr('a/' * 40 + '1.in', '')", "limit of 32 folders"},
      {"for i in range(700): z.writestr(f'{i}/' * 30 + 'a', '')", "limit of 20,000 files"},
      {"z.writestr('1.in', 'a' * 99, 8); z.filelist[0].file_size = 1 << 30; z.fp.seek(0);"
       "z.fp.write(z.filelist[0].FileHeader())",
       "limit of 512 MB"},
      {"z.writestr('1.in', 'abcd'); z.fp.seek(35); z.fp.write(b'x')", "damaged"},
  };
  for (const auto& [code, said] : cases) {
    make_zip(code);
    EXPECT_THAT(refusal("p.zip"), HasSubstr(said)) << code;
  }
  write_file("p.zip", read_file("p.zip").substr(0, 60));
  EXPECT_THAT(refusal("p.zip"), HasSubstr("cut short"));
}

}  // namespace
}  // namespace upsolve::load
