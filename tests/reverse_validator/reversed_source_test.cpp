#include <numeric>
#include <set>
#include <sstream>

#include "reverse_validator/validators.hpp"
#include "support/text.hpp"

namespace upsolve::inputs {
namespace {

using testing::Contains;
using testing::ContainsRegex;
using testing::Each;
using testing::MatchesRegex;
using testing::UnorderedElementsAre;

std::vector<long> numbers_in(const std::string& text) {
  std::istringstream in(text);
  return {std::istream_iterator<long>(in), {}};
}

std::string shrunk(const model::InputSource& source, const std::string& start,
                   const std::function<bool(const std::string&)>& fails) {
  const model::Trial trial{[&](const model::Input& input) { return fails(input.text()); },
                           [] { return false; }};
  return source.shrink(source.admit(start, {}).input.value(), trial).text();
}

TEST(ReversedSource, AListGetsItsSmallestInputItsBoundsAndItsLargestSize) {
  const auto source = source_of(kList);
  const std::vector<std::string> texts = streamed(*source, 100);
  EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), 100U);
  EXPECT_EQ(texts.front(), "1\n0\n");
  EXPECT_THAT(texts, testing::IsSupersetOf({"1\n-1000000000\n", "2\n1000000000 1000000000\n"}));
  for (const std::string& text : texts)
    EXPECT_EQ(numbers_in(text).front() + 1, std::ssize(numbers_in(text))) << text;
  EXPECT_THAT(source->stream(1, 1)->largest({}).value().input.text(),
              testing::StartsWith("100000\n"));
  EXPECT_EQ(streamed(*source, 100), texts);
  EXPECT_NE(streamed(*source, 100, {.large = false}, 2), texts);
}

TEST(ReversedSource, ListsArePeriodicAndMirroredToo) {
  const auto source = source_of(R"(
    int n = inf.readInt(12, 40, "n"); inf.readEoln();
    inf.readInts(n, 1, 1000000000, "a"); inf.readEoln();)");
  int periodic = 0;
  int mirrored = 0;
  for (const std::string& text : streamed(*source, 1000)) {
    std::vector<long> list = numbers_in(text);
    list.erase(list.begin());
    // Chance alone could arrange a list with very few different values.
    const std::size_t different = std::set(list.begin(), list.end()).size();
    if (different < 2) continue;
    if (different >= 4 && std::equal(list.begin(), list.end(), list.rbegin())) ++mirrored;
    if (different <= list.size() / 3 &&
        std::equal(list.begin() + different, list.end(), list.begin()))
      ++periodic;
  }
  EXPECT_GE(periodic, 5);
  EXPECT_GE(mirrored, 5);
}

TEST(ReversedSource, AReadIsAsStrictAsTestlibs) {
  const auto source = source_of(kList);
  EXPECT_TRUE(source->admit("2\n5 -6\n", {}).input);
  for (const char* text : {"2\n5 -6", "2\n5  6\n", "2\n05 6\n", "2\n-0 6\n", "2\n5 6 \n", "0\n\n",
                           "2\n5 6\n\n", "2\n5 +6\n", "1\n99999999999999999999\n", ""}) {
    EXPECT_FALSE(source->admit(text, {}).input) << text;
  }
}

TEST(ReversedSource, AFewInputsAreAllDrawnAndThenTheStreamEnds) {
  const auto source = source_of(R"(
    int a = inf.readInt(1, 3, "a"); inf.readSpace();
    int b = inf.readInt(1, 3, "b"); inf.readEoln();
    ensuref(a < b, "a < b");)");
  EXPECT_THAT(streamed(*source, 100), UnorderedElementsAre("1 2\n", "1 3\n", "2 3\n"));
}

TEST(ReversedSource, ASmallSpaceIsListedInFull) {
  const auto source = source_of(R"(
    int a = inf.readInt(0, 30, "a"); inf.readSpace();
    ensure(a != 7);
    inf.readInt(a, 30, "b"); inf.readEoln();)");
  const auto stream = source->stream(1, 1);
  int count = 0;
  while (stream->next({}, {})) ++count;
  EXPECT_EQ(count, 31 * 32 / 2 - 24);
  EXPECT_TRUE(stream->has_given_every_input());
}

TEST(ReversedSource, TreesAreDrawnAtTheLargestSize) {
  const auto source = source_of(R"(
    int n = inf.readInt(2, 20000, "n"); inf.readEoln();
    vector<int> up(n + 1);
    auto top = [&](int v) { int r = v; while (up[r]) r = up[r];
                            while (up[v]) { int next = up[v]; up[v] = r; v = next; } return r; };
    for (int i = 1; i < n; i++) {
      int u = inf.readInt(1, n, "u"); inf.readSpace();
      int v = inf.readInt(1, n, "v"); inf.readEoln();
      ensuref(top(u) != top(v), "a cycle");
      up[top(u)] = top(v);
    })");
  EXPECT_EQ(streamed(*source, 100).size(), 100U);
  EXPECT_EQ(source->stream(1, 1)->largest({}).value().input.size().values, 2U * 20000 - 1);
}

TEST(ReversedSource, APermutationIsDrawnAtTheLargestSize) {
  const auto source = source_of(R"(
    int n = inf.readInt(1, 50000, "n"); inf.readEoln();
    vector<int> p = inf.readInts(n, 1, n, "p"); inf.readEoln();
    ensure(set<int>(p.begin(), p.end()).size() == n);)");
  const std::vector<long> values =
      numbers_in(source->stream(1, 1)->largest({}).value().input.text());
  EXPECT_EQ(std::set(values.begin(), values.end()).size(), 50000U);
}

TEST(ReversedSource, ALengthThatIsCheckedAfterTheReadIsMet) {
  const auto source = source_of(R"(
    int n = inf.readInt(1, 50, "n"); inf.readSpace();
    int m = inf.readInt(1, 50, "m"); inf.readEoln();
    for (int i = 0; i < n; i++) ensuref((int)inf.readLine("[.#]+", "row").size() == m, "width");)");
  const std::vector<std::string> texts = streamed(*source, 100);
  EXPECT_EQ(texts.size(), 100U);
  EXPECT_THAT(texts, Contains(ContainsRegex("\n[.#]{6,}\n[.#]{6,}\n")));
}

TEST(ReversedSource, PatternsRealsAndAClosingLineAreDrawn) {
  const auto source = source_of(R"(
    while (true) {
      string word = inf.readToken("END|[a-c]{2}[0-9]?", "word");
      if (word == "END") break;
      inf.readSpace(); inf.readStrictDouble(0.5, 2, 2, 2, "x"); inf.readEoln();
    }
    inf.readEoln();)");
  const std::vector<std::string> texts = streamed(*source, 50);
  EXPECT_EQ(texts.size(), 50U);
  EXPECT_THAT(texts, Each(MatchesRegex("([a-c]{2}[0-9]? [0-2]\\.[0-9]{2}\n)*END\n")));
}

const std::string kCommands = R"(
  int n = inf.readInt(1, 100, "n"); inf.readEoln();
  for (int i = 0; i < n; i++) { inf.readToken(); inf.readEoln(); })";

TEST(ReversedSource, AWordWithNoPatternComesFromTheExamplesAlone) {
  EXPECT_TRUE(reversed_of(kCommands, {}).needs_examples());
  EXPECT_THAT(streamed(*source_of(kCommands), 10), testing::IsEmpty());
  const auto source = source_of(kCommands, {"2\npush\npop\n"});
  const std::vector<std::string> texts = streamed(*source, 200);
  EXPECT_EQ(texts.size(), 200U);
  EXPECT_THAT(texts, Each(MatchesRegex("[0-9]+\n(push\n|pop\n)+")));
  const auto has_a_t = [](const std::string& text) { return text.find('t') != text.npos; };
  EXPECT_EQ(shrunk(*source, "3\npush\nfront\npop\n", has_a_t), "1\nfront\n");
}

TEST(ReversedSource, ALargeInputShrinksToTheFewestAndLeastValues) {
  const auto source = source_of(kList);
  std::string start = "5000\n";
  for (int at = 0; at < 5000; ++at)
    start += std::to_string(at * 7919 % 10007) + (at < 4999 ? " " : "\n");
  const auto falls_far = [](const std::string& text) {
    const std::vector<long> all = numbers_in(text);
    return std::adjacent_find(all.begin() + 1, all.end(), [](long one, long next) {
             return next >= 0 && one - next >= 1234;
           }) != all.end();
  };
  EXPECT_EQ(shrunk(*source, start, falls_far), "2\n1234 0\n");
}

TEST(ReversedSource, TheRealValidatorHasTheLastWord) {
  const Validator real = [](const std::string& text, const Deadline&) {
    return text.ends_with("7\n") ? std::optional(model::verbatim("no sevens")) : std::nullopt;
  };
  const auto source = source_of(kList, {}, real);
  EXPECT_FALSE(source->confirms(source->admit("1\n7\n", {}).input.value(), {}));
  EXPECT_TRUE(source->confirms(source->admit("1\n8\n", {}).input.value(), {}));
  EXPECT_TRUE(source->admit("1\n+8\n", {}).input);
}

TEST(ReversedSource, FieldsAreNarrowedAndMeasuredByTheirNames) {
  ReverseValidator reversed = reversed_of(kList, {});
  EXPECT_THROW(ReverseValidator(reversed).narrow(std::vector<std::string>{"k=1..2"}), UserError);
  EXPECT_THROW(ReverseValidator(reversed).narrow(std::vector<std::string>{"n"}), UserError);
  reversed.narrow(std::vector<std::string>{"n=3", "a=0..9"});
  const auto source = reversed_source(reversed, [](const Deadline&) { return Validator(); }, {});
  EXPECT_THAT(streamed(*source, 60), Each(MatchesRegex("3\n[0-9] [0-9] [0-9]\n")));
  EXPECT_EQ(source->admit("1\n5\n", {}).fault, model::Admission::Fault::outside_narrowing);

  const model::Input input = source->admit("3\n4 9 2\n", {}).input.value();
  EXPECT_EQ(input.size().measurements.back().name, "n");
  std::vector<long> values;
  for (const auto& quantity : source->features().quantities)
    values.push_back(static_cast<long>(quantity.of(input).value()));
  EXPECT_THAT(values, testing::ElementsAre(3, 9, 2));
}

}  // namespace
}  // namespace upsolve::inputs
