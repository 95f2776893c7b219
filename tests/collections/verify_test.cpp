#include "collections/collection_fixture.hpp"

namespace upsolve::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Verifying : public ProblemFolders {
 protected:
  nlohmann::json verified(const std::string& problem, int status) const {
    const Result result = shell("upsolve verify --json --jobs 1 --runs 30 " + problem);
    EXPECT_EQ(result.status, status) << result.output << result.errors;
    return json_lines(result.output).at(0);
  }
  static std::vector<std::string> ids(const nlohmann::json& line) {
    std::vector<std::string> all;
    for (const auto& finding : line["findings"]) all.push_back(finding["id"]);
    return all;
  }
  /// With a format, which is quicker to draw from than a validator.
  void formatted(const std::string& folder) const {
    problem(folder);
    remove(home() / folder / "validator.py");
    put(folder + "/n.format", "n: 1..50\n");
  }
};

TEST_F(Verifying, ASoundProblemIsOk) {
  problem("p");
  put("p/brute.py", "n = int(input())\nprint(n + n)\n");
  put("p/rejected.py", kWrongFromSeven);
  put("p/generator.py", "import sys\nprint(int(sys.argv[1]) % 50 + 1)\n");
  const nlohmann::json line = verified("p", 0);
  EXPECT_EQ(line["problem"], "p");
  EXPECT_EQ(line["ok"], true);
  EXPECT_EQ(line["checkable"], true);
  EXPECT_GT(line["drawn"], 10);
  EXPECT_GT(line["judged"], 30);
}

TEST_F(Verifying, DrawingStopsAtAHundredOrWithTheLastInput) {
  put("few.format", "n: 1..9\n");
  const nlohmann::json few = verified("few.format", 1);
  EXPECT_EQ(few["drawn"], 9);
  EXPECT_EQ(few["exhausted"], true);
  EXPECT_EQ(few["checkable"], false);
  const nlohmann::json many = verified("rain", 0);
  EXPECT_EQ(many["drawn"], 100);
  EXPECT_EQ(many["exhausted"], false);
}

TEST_F(Verifying, IllegalInputsAreFound) {
  formatted("p");
  put("p/testcase_big", "51\n");
  put("p/singlegen.py", "print(0)\n");
  put("p/generator_a.py", "print(99)\n");
  put("p/generator_b.py", "exit(3)\n");
  const nlohmann::json line = verified("p", 1);
  EXPECT_THAT(ids(line), ElementsAre("illegal-test", "illegal-test", "illegal-generated-input",
                                     "generator-fails"));
  EXPECT_THAT(line["findings"][0]["text"], HasSubstr("p/testcase_big"));
  EXPECT_EQ(line["findings"][2]["input"], "99\n");
}

TEST_F(Verifying, ReferencesThatDifferGetAMinimalInput) {
  formatted("p");
  put("p/correct_b.py", kWrongFromSeven);
  put("p/correct_c.py", "n = int(input())\nassert n < 20\nprint(2 * n)\n");
  put("p/rejected.py", kRight);
  const nlohmann::json line = verified("p", 1);
  ASSERT_THAT(ids(line),
              ElementsAre("references-disagree", "reference-fails", "wrong-program-passes"));
  EXPECT_EQ(line["findings"][0]["input"], "7\n");
  EXPECT_EQ(line["findings"][1]["input"], "20\n");
}

TEST_F(Verifying, AWrongAnswerFileHidesNoDisagreement) {
  formatted("p");
  put("p/sample_1.out", "5\n");
  put("p/brute.py", kWrongFromSeven);
  const nlohmann::json line = verified("p", 1);
  ASSERT_THAT(ids(line),
              ElementsAre("reference-fails-test", "reference-fails-test", "references-disagree"));
  EXPECT_THAT(line["findings"][0]["text"], HasSubstr("p/sample_1.in: it prints \"6\" for \"5\""));
  EXPECT_EQ(line["findings"][2]["input"], "7\n");
}

TEST_F(Verifying, ABrokenProblemStopsNoOther) {
  put("club/a/metadata.yaml", "title: [\n");
  formatted("club/b");
  put("club/b/correct.py", "print(\n");
  formatted("club/c");
  run("upsolve collection add club");
  const Result result = shell("upsolve verify absent club --json --jobs 1 --runs 5");
  EXPECT_EQ(result.status, 2);
  const auto all = json_lines(result.output);
  ASSERT_EQ(all.size(), 4U);
  EXPECT_THAT(ids(all[0]), ElementsAre("unknown-problem"));
  EXPECT_THAT(ids(all[1]), ElementsAre("cannot-be-checked"));
  EXPECT_THAT(ids(all[2]), ElementsAre("does-not-build"));
  EXPECT_EQ(all[3]["problem"], "club:c");
  EXPECT_EQ(all[3]["ok"], true);

  const std::string shown = on_terminal("upsolve verify club:a club:c --jobs 1 --runs 5").output;
  EXPECT_THAT(shown, HasSubstr("[2/2] verify: club:c"));
  EXPECT_THAT(shown, HasSubstr("2 problems: 1 ok, 1 with findings"));
}

TEST_F(Verifying, TheSeedPicksTheSampleAndParallelSpreadsIt) {
  for (int number = 1; number <= 20; ++number) formatted("club/" + std::to_string(number));
  run("upsolve collection add club");
  const std::string sample = run("upsolve verify club --list --sample 2 --seed 4");
  EXPECT_EQ(lines(sample).size(), 2U);
  EXPECT_NE(run("upsolve verify club --list --sample 2 --seed 5"), sample);
  put("machines", "1/:\n");
  std::string names;
  for (const auto& line :
       json_lines(run("upsolve verify club --list --sample 2 --seed 4 | HOME=$PWD parallel "
                      "--keep-order --sshloginfile machines upsolve verify {} --json --runs 2")))
    names += line["problem"].get<std::string>() + '\n';
  EXPECT_EQ(names, sample);
}

}  // namespace
}  // namespace upsolve::cli
