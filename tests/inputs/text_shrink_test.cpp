#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "inputs/text_problems.hpp"

namespace upsolve::text_problems {
namespace {

using Fault = std::function<bool(const Parsed&)>;

std::string line_of(const Row& row) {
  std::string text;
  for (const long value : row) text += std::to_string(value) + ' ';
  text.back() = '\n';
  return text;
}

class TextShrink : public testing::Test {
 protected:
  std::string shrunk(Parser parser, const std::string& start, const Fault& fault) {
    const auto fails = [&](const model::Input& input) {
      ++trials;
      Strict in(input.text());
      const Parsed parsed = parser(in);
      EXPECT_TRUE(in.ends_well()) << input.text();
      return in.ends_well() && fault(parsed);
    };
    EXPECT_TRUE(fails(inputs::text_input(start)));
    trials = 0;
    const auto spent = [&] { return trials >= most_trials; };
    return source_for(parser, {}, &validations)
        ->shrink(inputs::text_input(start), {fails, spent, deadline, may_lack_answers})
        .text();
  }

  Row drawn(long count, long least, long most) {
    Row row(count);
    for (long& value : row) value = random.between(least, most);
    return row;
  }

  std::string letters(long count, std::string_view alphabet) {
    std::string text;
    while (count-- > 0) text += random.pick(alphabet);
    return text + '\n';
  }

  Random random{1};
  Deadline deadline;
  bool may_lack_answers = false;
  int most_trials = 4000;
  int trials = 0;
  int validations = 0;
};

bool has_a_large_value(const Parsed& in) { return std::ranges::max(in.rows[0]) >= 900; }

TEST_F(TextShrink, FindsOneValueInALongListInFewCalls) {
  Row values = drawn(20'000, -800, 800);
  values[12'345] = 987'654;
  EXPECT_EQ(shrunk(list, "20000\n" + line_of(values), has_a_large_value), "1\n900\n");
  EXPECT_LT(validations, 200);
}

TEST_F(TextShrink, LowersEqualValuesTogether) {
  const auto repeats = [](const Parsed& in) {
    return std::ranges::any_of(in.rows[0], [&](long value) {
      return value > 50 && std::ranges::count(in.rows[0], value) > 1;
    });
  };
  EXPECT_EQ(shrunk(list, "5\n7 81234 -3 81234 9\n", repeats), "2\n51 51\n");
}

TEST_F(TextShrink, KeepsTheDifferenceOfTwoValues) {
  const auto differ = [](const Parsed& in) {
    return in.n > 1 && in.rows[0][0] - in.rows[0][1] == 7;
  };
  EXPECT_EQ(shrunk(list, "3\n500007 500000 12\n", differ), "2\n7 0\n");
}

TEST_F(TextShrink, PacksASumIntoOneValue) {
  const auto is_large = [](const Parsed& in) {
    return std::accumulate(in.rows[0].begin(), in.rows[0].end(), 0L) >= 100;
  };
  EXPECT_EQ(shrunk(list, "6\n20 20 20 20 20 20\n", is_large), "1\n100\n");
}

TEST_F(TextShrink, KeepsAPermutationOne) {
  Row values(500);
  std::iota(values.begin(), values.end(), 1);
  random.shuffle(values);
  const auto falls_twice = [](const Parsed& in) {
    const Row& row = in.rows[0];
    for (long at = 2; at < in.n; ++at) {
      if (row[at - 2] > row[at - 1] && row[at - 1] > row[at]) return true;
    }
    return false;
  };
  EXPECT_EQ(shrunk(permutation, "500\n" + line_of(values), falls_twice), "3\n3 2 1\n");
}

TEST_F(TextShrink, DropsRowsAndColumnsOfAMatrix) {
  std::string text = "40 40\n";
  for (int row = 0; row < 40; ++row) {
    Row values = drawn(40, 0, 99);
    if (row == 23) values[17] = 777;
    text += line_of(values);
  }
  const auto is_below_another = [](const Parsed& in) {
    return std::any_of(in.rows.begin() + 1, in.rows.end(),
                       [](const Row& row) { return std::ranges::max(row) >= 500; });
  };
  EXPECT_EQ(shrunk(matrix, text, is_below_another), "2 1\n0\n500\n");
}

TEST_F(TextShrink, DropsRowsAndColumnsOfAGrid) {
  std::string text = "30 50\n";
  for (int row = 0; row < 30; ++row) text += letters(50, "...#");
  const auto has_a_diagonal = [](const Parsed& in) {
    for (std::size_t row = 1; row < in.strings.size(); ++row) {
      for (std::size_t column = 1; column < in.strings[0].size(); ++column) {
        if (in.strings[row][column] == '#' && in.strings[row - 1][column - 1] == '#') return true;
      }
    }
    return false;
  };
  EXPECT_EQ(shrunk(grid, text, has_a_diagonal), "2 2\n#.\n.#\n");
}

TEST_F(TextShrink, KeepsATreeOne) {
  Row name(600);
  std::iota(name.begin(), name.end(), 1);
  random.shuffle(name);
  std::string text = "600\n";
  for (std::size_t vertex = 1; vertex < name.size(); ++vertex)
    text += line_of({name[random.below(vertex)], name[vertex]});
  const auto branches = [](const Parsed& in) {
    std::map<long, int> degree;
    return std::ranges::any_of(
        in.rows, [&](const Row& edge) { return ++degree[edge[0]] == 3 || ++degree[edge[1]] == 3; });
  };
  EXPECT_EQ(shrunk(tree, text, branches), "4\n1 2\n1 3\n1 4\n");
}

TEST_F(TextShrink, KeepsAGraphConnectedAndSimple) {
  std::string text = "200 389\n";
  for (long vertex = 2; vertex <= 200; ++vertex) {
    text += line_of({vertex - 1, vertex, random.between(1, 1000)});
    if (vertex > 10) text += line_of({vertex, vertex - 7, random.between(1, 1000)});
  }
  const auto has_a_cycle = [](const Parsed& in) { return std::ssize(in.rows) >= in.n; };
  EXPECT_EQ(shrunk(graph, text, has_a_cycle), "3 3\n1 2 1\n1 3 1\n2 3 1\n");
}

TEST_F(TextShrink, MovesRangesWithTheItemsOfTheirList) {
  Row values = drawn(300, 1, 4000);
  values[200] = 70'000;
  std::string text = "300 300\n" + line_of(values);
  for (int query = 0; query < 300; ++query) {
    const long left = random.between(1, 290);
    text += line_of({left, left + random.between(0, 10)});
  }
  const auto has_it_inside = [](const Parsed& in) {
    return std::any_of(in.rows.begin() + 1, in.rows.end(), [&](const Row& range) {
      for (long at = range[0] + 1; at < range[1]; ++at) {
        if (in.rows[0][at - 1] >= 5000) return true;
      }
      return false;
    });
  };
  EXPECT_EQ(shrunk(queries, text, has_it_inside), "3 1\n1 5000 1\n1 3\n");
}

TEST_F(TextShrink, DropsCasesButNotTheOneThatAFailureNeedsBeforeIt) {
  std::string text = "100\n";
  for (int done = 0; done < 100; ++done) {
    const long count = random.between(1, 9);
    text += line_of({count}) + line_of(drawn(count, 1, done == 61 ? 1000 : 9));
  }
  const auto follows_another = [](const Parsed& in) {
    return std::any_of(in.rows.begin() + 1, in.rows.end(),
                       [](const Row& row) { return std::ranges::max(row) >= 10; });
  };
  EXPECT_EQ(shrunk(cases, text, follows_another), "2\n1\n1\n1\n10\n");
}

TEST_F(TextShrink, ShortensAStringWithItsLength) {
  const auto has_a_palindrome = [](const Parsed& in) {
    const std::string& text = in.strings[0];
    for (long at = 2; at < in.n; ++at) {
      if (text[at] == text[at - 2] && text[at] != text[at - 1]) return true;
    }
    return false;
  };
  EXPECT_EQ(shrunk(counted_string, "2000\n" + letters(2000, "klmnopqrstuvwxyz"), has_a_palindrome),
            "3\naba\n");
}

TEST_F(TextShrink, ShortensStringsThatNothingCounts) {
  const std::string first = letters(300, "ACGT");
  const auto both_hold_it = [](const Parsed& in) {
    return in.strings[0].find("GT") != std::string::npos &&
           in.strings[1].find('C') != std::string::npos;
  };
  EXPECT_EQ(shrunk(two_strings, first + letters(200, "ACGT"), both_hold_it), "GT\nC\n");
}

TEST_F(TextShrink, DropsBracketsThatAreFarApart) {
  const Parser any_word = [](Strict& in) { return Parsed{.strings = {in.word('\n')}}; };
  const auto is_crossed_but_balanced = [](const Parsed& in) {
    const std::string& text = in.strings[0];
    const auto count = [&](char letter) { return std::ranges::count(text, letter); };
    return count('(') == count(')') && count('[') == count(']') && text.find("([)]") != text.npos;
  };
  EXPECT_EQ(shrunk(any_word, "([[[(((([[([)]]]))))]]])\n", is_crossed_but_balanced), "([)]\n");
}

TEST_F(TextShrink, FindsAWindowWhereOnlyShortInputsHaveAnswers) {
  may_lack_answers = true;
  Row values(200, 1);
  values[137] = 123'456;
  values[138] = 654'321;
  const auto has_the_pair = [](const Parsed& in) {
    return (in.n < 10 || in.n == 200) &&
           !std::ranges::search(in.rows[0], Row{123'456, 654'321}).empty();
  };
  EXPECT_EQ(shrunk(list, "200\n" + line_of(values), has_the_pair), "2\n123456 654321\n");
}

TEST_F(TextShrink, ClearsAGridOfDigitsThatLookLikeNumbers) {
  const Parser digits = [](Strict& in) {
    const Row sizes = in.row(2, 1, 1000);
    Parsed parsed{sizes[1]};
    for (long row = 0; row < sizes[0]; ++row) {
      parsed.strings.push_back(in.letters("01"));
      in.require(std::ssize(parsed.strings.back()) == sizes[1]);
    }
    return parsed;
  };
  std::string text = "7 24\n";
  for (int row = 0; row < 7; ++row) text += letters(24, "011");
  const auto is_wide = [](const Parsed& in) { return in.n >= 3 && in.strings.size() >= 2; };
  EXPECT_EQ(shrunk(digits, text, is_wide), "2 3\n000\n000\n");
}

TEST_F(TextShrink, DropsDecimalPlacesAndMakesNoNumberNegative) {
  const Parser two_words = [](Strict& in) {
    return Parsed{.strings = {in.word(' '), in.word('\n')}};
  };
  const auto differ = [](const Parsed& in) {
    return std::stod(in.strings[0]) - std::stod(in.strings[1]) >= 7;
  };
  EXPECT_EQ(shrunk(two_words, "512.625 31.75\n", differ), "7 0\n");
}

TEST_F(TextShrink, TurnsNoLetterIntoAComma) {
  const Parser any_word = [](Strict& in) { return Parsed{.strings = {in.word('\n')}}; };
  const auto is_long = [](const Parsed& in) { return in.strings[0].size() == 5; };
  EXPECT_EQ(shrunk(any_word, "xy,zw\n", is_long), "aa,aa\n");
}

TEST_F(TextShrink, DropsThePassesOfARepeatInsideTheCases) {
  const Parser groups = [](Strict& in) {
    Parsed parsed;
    for (long cases = in.number(1, 9, '\n'); cases > 0; --cases) {
      for (long count = in.number(1, 9, '\n'); count > 0; --count) {
        const long size = in.number(1, 9, '\n');
        parsed.rows.push_back(in.row(size, 1, 1000));
      }
    }
    return parsed;
  };
  const auto has_a_large_one = [](const Parsed& in) {
    return std::ranges::any_of(in.rows,
                               [](const Row& row) { return std::ranges::max(row) >= 900; });
  };
  EXPECT_EQ(
      shrunk(groups, "2\n2\n3\n51 52 53\n4\n54 55 56 57\n3\n2\n58 59\n5\n60 61 950 62 63\n1\n64\n",
             has_a_large_one),
      "1\n1\n1\n900\n");
}

TEST_F(TextShrink, KeepsEachParentBeforeItsChild) {
  const Parser parents = [](Strict& in) {
    const long n = in.number(2, 1000, '\n');
    const Row row = in.row(n - 1, 1, n);
    for (long at = 0; at < n - 1; ++at) in.require(row[at] <= at + 1);
    return Parsed{n, {row}};
  };
  Row row;
  for (long vertex = 2; vertex <= 300; ++vertex) row.push_back(random.between(1L, vertex - 1));
  const auto is_deep = [](const Parsed& in) {
    Row depth{0, 0};
    for (const long parent : in.rows[0]) depth.push_back(depth[parent] + 1);
    return std::ranges::max(depth) >= 4;
  };
  EXPECT_EQ(shrunk(parents, "300\n" + line_of(row), is_deep), "5\n1 2 3 4\n");
}

TEST_F(TextShrink, KeepsTheBlankLinesThatNoFormatCanSay) {
  const Parser spaced_cases = [](Strict& in) {
    Parsed parsed;
    for (long left = in.number(1, 50, '\n'); left > 0; --left) {
      in.empty_line();
      parsed.rows.push_back(in.row(in.number(1, 99, '\n'), 1, 999));
    }
    return parsed;
  };
  std::string text = "20\n";
  for (int done = 0; done < 20; ++done)
    text += "\n9\n" + line_of(done == 13 ? drawn(9, 600, 999) : drawn(9, 1, 400));
  const auto has_a_large_one = [](const Parsed& in) {
    return std::ranges::any_of(in.rows, [](const Row& row) { return std::ranges::max(row) > 500; });
  };
  EXPECT_EQ(shrunk(spaced_cases, text, has_a_large_one), "1\n\n1\n501\n");
}

TEST_F(TextShrink, DropsWholeLettersOfTextThatIsNotAscii) {
  const Parser any_word = [](Strict& in) { return Parsed{.strings = {in.word('\n')}}; };
  const auto holds_it = [](const Parsed& in) {
    return in.strings[0].find("다") != std::string::npos;
  };
  EXPECT_EQ(shrunk(any_word, "가나다라마\n", holds_it), "다\n");
}

TEST_F(TextShrink, StopsWhenTheTrialIsSpent) {
  most_trials = 3;
  const std::string result = shrunk(list, "900\n" + line_of(drawn(900, 0, 999)), has_a_large_value);
  EXPECT_EQ(trials, 3);
  EXPECT_TRUE(is_legal(list, result));
}

TEST_F(TextShrink, GivesTheInputBackAfterTheDeadline) {
  deadline = Deadline().within(0);
  EXPECT_EQ(shrunk(list, "2\n1 950\n", has_a_large_value), "2\n1 950\n");
  EXPECT_EQ(validations, 0);
}

}  // namespace
}  // namespace upsolve::text_problems
