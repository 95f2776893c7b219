#include "format/infer/infer.hpp"

#include <gtest/gtest.h>

#include "format/formats.hpp"
#include "format/generate/draw.hpp"
#include "format/read/read.hpp"
#include "format/read/write.hpp"
#include "support/text.hpp"

namespace upsolve::format {
namespace {

/// Without its comments, and on one line.
std::string draft_of(const std::vector<std::string>& texts, const std::vector<Known>& known = {}) {
  std::vector<Sample> samples;
  samples.reserve(texts.size());
  for (const std::string& text : texts) samples.push_back({"sample", text});
  const std::string draft = print(infer(samples, known));
  for (const std::string& text : texts) EXPECT_NO_THROW(read(parse(draft), text)) << draft << text;
  std::string bare;
  for (std::string_view line : lines(draft)) {
    if (line.starts_with('#')) continue;
    line.remove_prefix(line.find_first_not_of(' '));
    bare.append(bare.empty() ? "" : "; ").append(line.substr(0, line.find("  # ")));
  }
  return bare;
}

TEST(Infer, CountsSizeListsLinesAndGrids) {
  EXPECT_EQ(draft_of({"4 10\n5 -1 9 2\n", "2 7\n3 3\n"}), "n: 2..4, k: 7..10; a[n]: -1..9");
  EXPECT_EQ(draft_of({"3\n10 20\n30 5\n7 7\n"}), "n: 3..3; repeat n {; x: 7..30, y: 5..20; }");
  EXPECT_EQ(draft_of({"2 3\n1 0 1\n0 0 9\n"}), "n: 2..2, m: 3..3; g[n][m]: 0..9");
  EXPECT_EQ(draft_of({"4\n3 1 4 2\n"}), "n: 4..4; p[n]: 1..n distinct");
  EXPECT_EQ(draft_of({"3\n2 7 8\n0\n3 4 5 6\n"}), "n: 3..3; repeat n {; k: 0..3, a[k]: 4..8; }");
  EXPECT_EQ(draft_of({"3\n1 2 3\n", "0\n\n"}), "n: 0..3; a[n]: 1..3");
}

TEST(Infer, WordsAndRealsKeepTheirNotation) {
  EXPECT_EQ(draft_of({"2 3\n.#.\n##.\n"}), R"(n: 2..2, m: 3..3; g[n]: text(m, "#."))");
  EXPECT_EQ(draft_of({"3 3\n101\n110\n111\n"}), R"(n: 3..3, m: 3..3; g[n]: text(m, "01"))");
  EXPECT_EQ(draft_of({"5\nhedge\n", "6\nbanana\n"}), R"(n: 5..6; s: text(n, "a-z"))");
  EXPECT_EQ(draft_of({"3\n-0.5 2 1.25\n"}), "n: 3..3; a[n]: -0.50..2.00");
  EXPECT_EQ(draft_of({"007\n"}), R"(s: text(3..3, "07"))");
  EXPECT_EQ(draft_of({"3\n^ ]- \\\"\n"}), R"x(n: 3..3; a[n]: word(1..2, "\"\-\\]^"))x");
}

TEST(Infer, PairsAreTreesGraphsOrRanges) {
  EXPECT_EQ(draft_of({"4\n1 2 9\n1 3 5\n3 4 7\n"}), "n: 4..4; edges: tree(n), w: 5..9");
  EXPECT_EQ(draft_of({"3\n0 1\n0 2\n"}), "n: 3..3; edges: tree(n) from 0");
  EXPECT_EQ(draft_of({"3 3\n1 2\n2 3\n3 1\n"}),
            "n: 3..3, m: 3..3; edges: graph(n, m) simple connected");
  EXPECT_EQ(draft_of({"5 3\n9 8 7 6 5\n1 3\n2 2\n4 5\n"}),
            "n: 5..5, q: 3..3; a[n]: 5..9; repeat q {; l: 1..n, r: l..n; }");
}

TEST(Infer, QueriesAreToldApartByTheirFirstWord) {
  EXPECT_EQ(draft_of({"4\npush 5\npop\npush 8\ntop\n"}),
            R"(q: 4..4; repeat q {; one of { "pop" | "push", x: 5..8 | "top" }; })");
  EXPECT_EQ(draft_of({"4 3\n9 8 7 6\n1 2 50\n2 1 4\n1 3 60\n"}),
            "n: 4..4, q: 3..3; a[n]: 6..9; repeat q {; "
            "one of { 1, x: 2..3, y: 50..60 | 2, z: 1..1, w: 4..4 }; }");
}

TEST(Infer, CasesAreCountedOrClosed) {
  EXPECT_EQ(draft_of({"2\n3\n1 2 3\n4\n5 6 7 8\n"}), "t: 2..2; repeat t {; n: 3..4; a[n]: 1..8; }");
  EXPECT_EQ(draft_of({"1 2\n3 4\n9 8\n0 0\n"}),
            R"(repeat 1..3 until "0 0" {; x: 1..9, y: 2..8; })");
  EXPECT_EQ(draft_of({"7 8\n9 9\n", "5 6\n"}), "repeat 1..2 until end {; x: 5..9, y: 6..9; }");
}

TEST(Infer, AWidthThatMatchesACountByChanceIsARecord) {
  EXPECT_EQ(draft_of({"3\n20 22 3 9\n20 21 7 2\n13 11 5 6\n"}),
            "n: 3..3; repeat n {; x: 13..20, y: 11..22, z: 3..7, w: 2..9; }");
  EXPECT_EQ(draft_of({"3\n0 7 8\n7 0 5\n8 5 0\n"}), "n: 3..3; g[n][n]: 0..8");
}

TEST(Infer, RealsAreNoTagsOfQueries) {
  EXPECT_EQ(draft_of({"3\n1.5 1.0\n2.5 2.0\n2.5 4.0\n"}),
            "n: 3..3; repeat n {; x: 1.5..2.5, y: 1.0..4.0; }");
}

TEST(Infer, TwoCountsMayAddUp) {
  EXPECT_EQ(draft_of({"2 3 2\n70\n80\n5 9 6\n6 9 5\n7 9 2\n8 9 5\n9 9 9\n"}),
            "n: 2..2, m: 3..3, k: 2..2; repeat n {; x: 70..80; }; repeat m + k {; y: 5..9, z: "
            "9..9, w: 2..9; }");
}

TEST(Infer, ACountBeatsReadingToTheEnd) {
  EXPECT_EQ(draft_of({"9\n11\n12\n13\n14\n15\n16\n17\n18\n19\n"}),
            "n: 9..9; repeat n {; x: 11..19; }");
  EXPECT_EQ(draft_of({"1\n3\n7 8 9\n"}), "t: 1..1; repeat t {; n: 3..3; a[n]: 7..9; }");
}

TEST(Infer, OneLineMoreThanACountIsAThingOfItsOwn) {
  EXPECT_EQ(draft_of({"3\n0 6 9\n6 0 4\n9 4 0\n7 7 8\n", "2\n0 5\n5 0\n8 9\n"}),
            "n: 2..3; g[n][n]: 0..9; a[n]: 7..9");
}

TEST(Infer, LengthsOfListsAreNoTagsOfQueries) {
  EXPECT_EQ(draft_of({"5\n0\n1 7\n1 8\n2 9 7\n2 8 7\n"}),
            "n: 5..5; repeat n {; k: 0..2, a[k]: 7..9; }");
  EXPECT_EQ(draft_of({"2\n3\n3 5 1\n1\n1\n"}), "t: 2..2; repeat t {; n: 1..3; a[n]: 1..5; }");
}

TEST(Infer, CountsThatFitSeveralSamplesAreNoChance) {
  EXPECT_EQ(draft_of({"1 2\n50 60\n70 80\n55 65\n", "3 2\n51 61\n52 62\n53 63\n71 81\n72 82\n"}),
            "n: 1..3, m: 2..2; repeat n {; x: 50..53, y: 60..63; }; "
            "repeat m {; z: 55..72, w: 65..82; }");
}

TEST(Infer, FindsCasesOfManyLines) {
  EXPECT_EQ(draft_of({"2\n4 3\n5 2 6 4\n1 2\n2 3\n1 4\n30\n"
                      "5 7\n2 3 8 7 9\n1 2\n1 3\n2 4\n3 2\n4 5\n2 5\n1 5\n40\n"}),
            "t: 2..2; repeat t {; n: 4..5, m: 3..7; a[n]: 2..9; "
            "edges: graph(n, m) simple connected; x: 30..40; }");
}

TEST(Infer, FindsTrianglesTextsAndFixedSquares) {
  EXPECT_EQ(draft_of({"3\n7\n8 9\n5 6 7\n"}), "n: 3..3; repeat n as i {; a[i + 1]: 5..9; }");
  EXPECT_EQ(draft_of({"ab ba a bb\n", "b a\n"}), R"(s: line(3..10, "ab "))");
  EXPECT_EQ(draft_of({"#...\n.#..\n..#.\n...#\n"}), R"(repeat 4 {; s: text(4..4, "#."); })");
  EXPECT_EQ(draft_of({"2\n5 6 7 -1\n8 -1\n"}),
            R"(n: 2..2; repeat n {; a[1..3]: 5..8 until "-1"; })");
}

TEST(Infer, SamplesWithNoCommonLayoutGetALooseDraft) {
  EXPECT_EQ(draft_of({"50 60 70\n", "80\n"}), "repeat 1..4 until end {; x: 50..80; }");
}

TEST(Infer, ListsKeepTheirMarks) {
  EXPECT_EQ(draft_of({"[3,1,4]\n5\n"}), R"(a[3..3]: 1..4 like "[1,2,3]"; x: 5..5)");
  EXPECT_EQ(draft_of({"[3, -1]\n", "[]\n"}), R"(a[0..2]: -1..3 like "[1, 2, 3]")");
  EXPECT_EQ(draft_of({"7,8,9\n"}), R"(a[3..3]: 7..9 like "1,2,3")");
}

TEST(Infer, SaysWhereItHasNotUnderstoodAWord) {
  const std::vector<Sample> samples = {{"sample", "((1,2),(3))\n"}};
  EXPECT_NE(draft_for_editing(samples).find("were not understood"), std::string::npos);
}

TEST(Infer, LinesOfJsonAreAFunctionsArguments) {
  const std::vector<Sample> samples = {{"1", "[[1,2],[3]]\n[\"a b\"]\n[4,null,6]\ntrue\n"},
                                       {"2", "[[]]\n[\"\", \"b\"]\n[5]\nfalse\n"}};
  const std::string draft = draft_for_editing(samples);
  EXPECT_EQ(draft.substr(draft.find("arguments\n")),
            "arguments\nargument1[1..2][0..2]: 1..3\nargument2[1..2]: text(0..3, \" ab\")\n"
            "argument3: binary_tree(1..2, 4..6)\nargument4: boolean\n");
  for (const char* text : {"[3,1,4]\n5\n", "[[1,\"a\"]]\n", "[[]]\n", "2 \"a\"\n"}) {
    const std::vector<Sample> other = {{"sample", text}};
    EXPECT_EQ(draft_for_editing(other).find("arguments\n"), std::string::npos) << text;
  }
}

Formula just(const std::string& name) {
  return {name, {name}, [](auto values) { return values[0]; }};
}

TEST(Infer, KnownLengthsSettleCountsThatAreEqual) {
  const std::vector<std::string> samples = {"2 2\n5 6\n7\n8\n"};
  EXPECT_EQ(
      draft_of(
          samples,
          {{"p"}, {"q"}, {.name = "a", .length = just("q")}, {.name = "b", .rows = just("p")}}),
      "p: 2..2, q: 2..2; a[q]: 5..6; repeat p {; b: 7..8; }");
  EXPECT_EQ(
      draft_of(
          samples,
          {{"p"}, {"q"}, {.name = "a", .length = just("p")}, {.name = "b", .rows = just("q")}}),
      "p: 2..2, q: 2..2; a[p]: 5..6; repeat q {; b: 7..8; }");
}

TEST(Infer, KnownBoundsTellWhichNameIsNoPartOfTheInput) {
  EXPECT_EQ(
      draft_of({"3 500\n"},
               {{.name = "n", .most = 9}, {.name = "i", .most = 9}, {.name = "x", .most = 1000}}),
      "n: 3..3, x: 500..500");
}

TEST(Infer, AKnownFormulaGivesALengthThatNoGuessWould) {
  const Formula power{"2 ^ n", {"n"}, [](auto values) { return std::int64_t{1} << values[0]; }};
  EXPECT_EQ(draft_of({"3\n1 2 3 4 5 6 7 8\n", "1\n9 9\n"}, {{"n"}, {.name = "a", .length = power}}),
            "n: 1..3; a[2 ^ n]: 1..9");
}

TEST(Infer, OneKnownCaseHoldsAllTheLines) {
  EXPECT_EQ(draft_of({"1\n5 6\n110\n"},
                     {{.name = "t", .counts_cases = true}, {"a"}, {"b"}, {"s", Known::Kind::text}}),
            R"(t: 1..1; repeat t {; a: 5..5, b: 6..6; s: text(3..3, "01"); })");
}

TEST(Infer, HowASampleWasSavedChangesNothing) {
  EXPECT_EQ(draft_of({"\uFEFF3 \r\n\r\n5\t1\u00A09 "}), draft_of({"3\n5 1 9\n"}));
}

TEST(Infer, DraftsAcceptDrawsOfEveryFormatAndCanBeDrawnFrom) {
  for (const char* source : kVariedFormats) {
    const Format format = parse(source);
    Random random(1);
    std::vector<Sample> samples;
    for (const std::int64_t size : {6, 3, 1}) {
      samples.push_back(
          {"draw", write(format, draw(format, random, {.size = size, .full = true}))});
      const Format draft = parse(draft_for_editing(samples));
      for (const Sample& sample : samples) EXPECT_NO_THROW(read(draft, sample.text)) << source;
      EXPECT_NO_THROW(draw(draft, random, {})) << draft.source;
    }
  }
}

}  // namespace
}  // namespace upsolve::format
