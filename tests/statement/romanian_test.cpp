// Romanian statements, on a page of pbinfo's shape.

#include "statement/reading.hpp"

namespace upsolve::statement::reading {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Statement read_romanian(const std::string& input, const std::vector<std::string>& constraints,
                        const std::string& sample) {
  std::string page =
      "<table><tr><th>Intrare/ieșire</th><th>Limită timp</th><th>Limită memorie</th></tr>"
      "<tr><td>mere.in / mere.out</td><td>0.2 secunde</td><td>64 MB / 8 MB</td></tr></table>"
      "<article id='enunt'><h1>Cerința</h1><p>Ajutați-o pe Ana.</p><h1>Date de intrare</h1><p>" +
      input + "</p><h1>Date de ieșire</h1><p>Un număr.</p><h1>Restricții și precizări</h1><ul>";
  for (const std::string& constraint : constraints) page += "<li>" + constraint + "</li>";
  return read(page + "</ul><h1>Exemplu:</h1><p><code>mere.in</code></p><pre>" + sample +
                  "</pre><p><code>mere.out</code></p><pre>1\n</pre></article>",
              Markup::html);
}

/// A count and an unnamed list, with more constraints than the one on the count.
Statement read_apples(std::vector<std::string> constraints) {
  constraints.insert(constraints.begin(), "<code>1 ≤ n ≤ 100.000</code>");
  return read_romanian(
      "Fișierul de intrare <code>mere.in</code> conține pe prima linie numărul <code>n</code>, iar "
      "pe a doua linie <code>n</code> numere naturale, reprezentând greutățile merelor.",
      constraints, "3\n5 9 7\n");
}

std::string apples_in_full(const std::vector<std::string>& constraints) {
  const InputRules rules = read_apples(constraints).rules;
  EXPECT_THAT(rules.assumed, IsEmpty()) << rules.format;
  return bare(rules.format);
}

const std::string kBelow1000 = "cele <code>n</code> numere vor fi mai mici decât <code>1000</code>";

TEST(Romanian, TheHeaderGivesTheLimitsAndTheFiles) {
  const Judging judging = read_apples({}).judging;
  EXPECT_EQ(judging.seconds, 0.2);
  EXPECT_EQ(judging.megabytes, 64);
  EXPECT_EQ(judging.input_file, "mere.in");
  EXPECT_EQ(judging.output_file, "mere.out");
}

TEST(Romanian, AnUnnamedListIsFoundByItsCountItsLineOrItsNoun) {
  for (const std::string& constraint :
       {kBelow1000, std::string("numerele de pe a doua linie vor avea cel mult trei cifre"),
        std::string("greutățile merelor sunt mai mici sau egale cu <code>999</code>"),
        std::string("<code>0 ≤ greutățile merelor ≤ 999</code>")})
    EXPECT_EQ(apples_in_full({constraint}), "n: 1..1e5; a[n]: 0..999") << constraint;
}

TEST(Romanian, ABoundOfAnotherNounIsAssumed) {
  EXPECT_THAT(read_apples({kBelow1000, "costurile vor fi mai mici decât 50"}).rules.assumed,
              ElementsAre("costurile vor fi mai mici decât 50"));
}

TEST(Romanian, SubtasksAndRemarksOnTheOutputRestrictNothing) {
  EXPECT_EQ(apples_in_full({kBelow1000, "pentru 30% din teste, <code>n ≤ 10</code>",
                            "rezultatul se va afișa modulo <code>9973</code>"}),
            "n: 1..1e5; a[n]: 0..999");
}

TEST(Romanian, APromiseOfASolutionIsAssumed) {
  EXPECT_THAT(read_apples({kBelow1000, "pentru datele de test există soluție"}).rules.assumed,
              ElementsAre("pentru datele de test există soluție"));
}

TEST(Romanian, AnyOfSeveralSolutionsMayBeAllowed) {
  EXPECT_FALSE(read_apples({}).judging.allows_many_answers);
  EXPECT_TRUE(read_apples({"dacă există mai multe soluții, se poate afișa oricare"})
                  .judging.allows_many_answers);
}

TEST(Romanian, AMatrixIsReadFromTheKeyboard) {
  const InputRules rules =
      read_romanian(
          "Programul citește de la tastatură numerele <code>n m</code>, iar apoi <code>n</code> "
          "linii cu câte <code>m</code> numere întregi.",
          {"<code>2 ≤ n, m ≤ 50</code>",
           "elementele matricei sunt cuprinse între <code>-9</code> și <code>9</code>"},
          "2 3\n1 -2 3\n4 5 6\n")
          .rules;
  EXPECT_THAT(rules.assumed, IsEmpty());
  EXPECT_EQ(bare(rules.format), "n: 2..50, m: 2..50; a[n][m]: -9..9");
}

}  // namespace
}  // namespace upsolve::statement::reading
