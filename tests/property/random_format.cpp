#include "property/random_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "format/generate/smallest.hpp"
#include "format/model/format.hpp"
#include "support/random.hpp"

namespace upsolve::property {
namespace {

using Choices = std::vector<std::string_view>;

// In these templates, each capital letter after $ is filled in from the table below, or is a name:
// $n a size, $x any number, $a a list, $g a grid and $w a word. $e is a graph. The letter after @
// declares one, and & is the name that its template declared last.
const std::map<char, Choices> kParts = {
    // The range of a size.
    {'S',
     {"1..5", "1..5", "1..8", "0..4", "0..6", "2..7", "1..12", "0..1", "1..1", "2..2", "3..3",
      "0..0", "1..", "0..", "-1..3", "$n..6", "0..$n", "1..$n"}},
    // A length.
    {'L',
     {"$n", "$n", "$n", "$n", "$n", "$n", "$n - 1", "$n + 1", "2 * $n", "$n / 2", "min($n, 3)",
      "len($w)", "len($a)", "abs($x % 4)", "0", "1", "2", "3"}},
    // A free length.
    {'F', {"1..4", "1..4", "0..3", "2..2", "0..0", "1..$n", "0..$n", "1.."}},
    // The range of a value.
    {'R',
     {"1..9",
      "1..9",
      "0..1",
      "-3..3",
      "-9..-1",
      "7..7",
      "0..0",
      "1..1e9",
      "-1e18..1e18",
      "1..2^62",
      "-2147483648..2147483647",
      "0..4_294_967_296",
      "$B..$T",
      "$B..0",
      "0..$T",
      "-$T..$T",
      "$T - 2..$T",
      "$B..$B + 2",
      "..",
      "1..",
      "..0",
      "..-500",
      "$x..",
      "1..$n",
      "0..$n - 1",
      "$x..$x",
      "-9..$x",
      "$x..$T",
      "0..$E",
      "$E..99",
      "{-1, 1}",
      "{0, 2, 5..7}",
      "{-1, 1..$n}",
      "{$B, 0.5}",
      "{$B..-1, 1..$T}",
      "0.0..1.0",
      "-0.1..0.0",
      "0.00..$n",
      "0.5..",
      "-9.000000000000000000..9.000000000000000000"}},
    {'T', {"9223372036854775807"}},
    {'B', {"-9223372036854775807 - 1"}},
    {'M', {"", "", "", "", " distinct", " sorted", " descending", " sorted distinct"}},
    {'D', {"", "", "", " distinct", " sorted"}},
    {'A', {"\"ab\"", "\"a-z\"", "\"x\"", "\".#\"", "\"()\"", "\"0-9\"", "\"-a,\""}},
    {'P',
     {"\"x\"", "\"[2-9TJ][SD]\"", "\"0|-?[1-9][0-9]{0,20}\"", "\"(ab|c){1,3}\"", "\"a?b{2}\"",
      "\"END|[A-Z]{1,3}\""}},
    {'U', {"\"0\"", "\"0\"", "\"-1\"", "\"0 0\"", "\"END\""}},
    // One field among others on a line.
    {'I',
     {"@n: $S",
      "@n: $S",
      "@x: $R",
      "@x: $R",
      "@x: $R",
      "@a[$L]: $R$M",
      "@a[$L]: $R$M",
      "@a[$L]: $R$M",
      "@a[$F]: $R$D until $U",
      "@w: text($L, $A)$M",
      "@w: text(1..6, $A)",
      "@w: word($P)",
      "@g[$L]: word($P)$D",
      "@g[$L]: word(1..3, $A)$D",
      "@g[$F]: word(1..3, $A) until $U",
      "@a: parents($n)$O$Z",
      "\"CASE\"",
      "0",
      "-1",
      "@a[$L]: $R$M like $J",
      "@a[$F]: $R$M like $J",
      "@w: brackets($L, $Y)",
      "@w: brackets(1..8, $Y)"}},
    {'J', {"\"[1,2,3]\"", "\"1,2,3\"", "\"(1, 2)\""}},
    {'Y', {"\"()\"", "\"()[]{}\""}},
    // The end of adjacency lists, and a path in the graph before it.
    {'N', {"", "", " sorted", " numbered", " until \"-1\"", ", @y: $R"}},
    {'V', {"1, 2", "1, $n", "$x, $x"}},
    {'O', {"", "", " ordered"}},
    {'Z', {"", "", " from 0"}},
    {'G', {"", "", "", " simple", " loopless", " connected", " directed", " acyclic", " ordered"}},
    {'W', {"", "", ", @y: $R", ", @y: $R, @y: word($P)", ", @y[1..2]: 1..9 until $U"}},
    // A statement without a block.
    {'X',
     {"$I",
      "$I",
      "$I",
      "$I",
      "$I",
      "$I, $I",
      "$I, $I",
      "$I, $I, $I",
      "@g[$L][$L]: $R$D",
      "@g[$L]: text($L, $A)$D",
      "@g[$L]: text(1..4, $A)$D",
      "@w: line(1..8, \"a b\")$D",
      "$I, @w: line($L, \" .\")",
      "@g[$L]: line(1..5, \"ab \")",
      "@e: tree($n)$O$Z$W",
      "@e: tree($L) rooted$O$Z$W",
      "@e: graph($n, $n)$G$G$G$Z$W",
      "@e: graph($L, $L)$G$G$Z$W",
      "@e: adjacency($n)$G$G$Z$N",
      "@e: adjacency($n, $L)$G$G$Z$N",
      "@e: adjacency($n, $F)$G$N",
      "@g[$L]: brackets(2..6, $Y)$D",
      "@g[$L][$F]: $R like $J",
      "require reachable($e, $V)",
      "require reachable($e, $V)",
      "@g[$n]: text($n, \".#ST\")\nrequire reachable(&, \"S\", \"T\", \"#\")",
      "@g[$n][3]: 0..2\nrequire reachable(&, 0, 0, 0, 2, 1)",
      "require $C",
      "require $C",
      "require $C",
      "require $Q",
      "require $Q"}},
    // The head of a repeat.
    {'H', {"$L", "$L", "$L", "$L as @i", "$F until $U", "$F as @i until $U", "until $U"}},
    {'E',
     {"$x",
      "$x",
      "$x",
      "$n",
      "$n",
      "0",
      "1",
      "2",
      "5",
      "0.5",
      "$T",
      "$x + $x",
      "$x - $n",
      "$x * $x",
      "$x / 2",
      "$x % 3",
      "$x / $x",
      "$n ^ 2",
      "2 ^ $x",
      "-$x",
      "abs($x)",
      "($E)",
      "sum($a)",
      "sum($g)",
      "min($a)",
      "max($a, 0)",
      "min($x, $x)",
      "count($a, $x)",
      "sum($a > 0)",
      "sum($a * $a)",
      "sum($a[0..$n - 1])",
      "len($a)",
      "len($w)",
      "sum(len($g))",
      "$a[0]",
      "$a[len($a) - 1]",
      "$g[0][0]"}},
    {'K', {"==", "!=", "!=", "<", "<=", "<=", ">", ">=", ">="}},
    // A condition.
    {'C', {"$E $K $E",         "$E $K $E",         "$x $K $E",
           "$x $K $x",         "0 <= $E <= $E",    "$x % 2 == 1",
           "sum($a) <= 12",    "$C or $C",         "$C or $C",
           "$C and $C",        "not ($C)",         "distinct($a)",
           "sorted($a)",       "distinct($a, $a)", "sorted($a, $a)",
           "distinct($g)",     "sorted($g)",       "$w $K $w",
           "$w != \"ab\"",     "$w[0] == \"a\"",   "count($w, \"a\") <= 1",
           "count($g, 1) $K 1"}},
    // A condition over indices.
    {'Q',
     {"$a[i] $K $a[i - 1] for i in 1..len($a) - 1", "$a[i] $K $E for i in 0..len($a) - 1",
      "$a[i] $K $E for some i in 0..len($a) - 1", "$w[i] != $w[i - 1] for i in 1..len($w) - 1",
      "$a[i] != $a[j] for i in 0..len($a) - 1 for j in 0..i - 1",
      "$g[i][j] == $g[j][i] for i in 0..$n - 1 for j in 0..i", "$x != i for i in 0..$n"}},
};

/// Large formats are dear, so few have one of these.
const Choices kLargeSizes = {"1..300", "0..2000", "1..2e4", "1..1e18", "0..9223372036854775807"};
constexpr std::size_t kFormatsForALargeOne = 150;

class Author {
 public:
  explicit Author(Random& random) : random_(random) {}

  std::string whole_format() {
    std::string text;
    if (random_.below(kFormatsForALargeOne) == 0) {
      text = filled(fmt::format("@n: {}\n", random_.pick(kLargeSizes)));
    } else if (random_.chance(75)) {
      text = filled(random_.chance(50) ? "@n: $S\n" : "@n: $S, @n: $S\n");
    }
    text += block(0);
    return random_.chance(8) ? text + repeat("until end", 0) : text;
  }

 private:
  struct Name {
    char kind;
    std::string text;
  };

  std::string block(int depth) {
    std::string text;
    for (int left = random_.between(1, depth == 0 ? 4 : 2); left > 0; --left) {
      const int roll = depth < 3 ? random_.between(0, 99) : 99;
      text += roll < 16 ? repeat("$H", depth) : roll < 21 ? choice(depth) : filled("$X\n");
    }
    return text;
  }

  std::string repeat(std::string_view head, int depth) {
    const std::size_t outside = names_.size();
    std::string text = "repeat " + filled(head) + " {\n";
    text += filled("$I\n");
    if (random_.chance(70)) text += block(depth + 1);
    text += "}\n";
    // After its repeat, a name stands for all its values.
    for (Name& name : std::span(names_).subspan(outside)) {
      if (name.kind == 'n' && random_.chance(30)) text += "require sum(" + name.text + ") <= 9\n";
      name.kind = name.kind == 'n' || name.kind == 'x'                       ? 'a'
                  : name.kind == 'a' || name.kind == 'w' || name.kind == 'g' ? 'g'
                                                                             : 'y';
    }
    return text;
  }

  std::string choice(int depth) {
    const std::size_t outside = names_.size();
    std::string text = "one of {\n";
    const int options = random_.between(1, 3);
    for (int option = 0; option < options; ++option) {
      text += fmt::format("{}{}", option > 0 ? "| " : "",
                          option == 2 ? "\"undo\"" : std::to_string(option));
      text += depth < 3 && random_.chance(15) ? ", " + choice(depth + 1)
                                              : filled(random_.chance(70) ? ", $I\n" : "\n");
      if (random_.chance(30)) text += block(depth + 1);
      names_.resize(outside);
    }
    return text + "}\n";
  }

  /// A name is declared only after its own bounds, so it waits in `declared`.
  std::string filled(std::string_view pattern) {
    std::string text;
    std::vector<Name> declared;
    std::string list;  // Mostly the same throughout a template, so that indices fit.
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      if (pattern[at] == '@') {
        const char kind = pattern[++at];
        declared.push_back({kind, fmt::format("{}{}", kind, ++count_)});
        text += declared.back().text;
      } else if (pattern[at] == '&') {
        text += declared.back().text;
      } else if (pattern[at] != '$') {
        text += pattern[at];
      } else if (const auto part = kParts.find(pattern[++at]); part != kParts.end()) {
        text += filled(usable(part->second));
      } else if (pattern[at] == 'a') {
        if (list.empty() || random_.chance(25)) list = random_.pick(known('a'));
        text += list;
      } else {
        text += random_.pick(known(pattern[at]));
      }
    }
    for (const Name& name : declared) {
      names_.push_back(name);
      if (name.kind != 'e') continue;
      names_.push_back({'a', name.text + ".u"});
      names_.push_back({'a', name.text + ".v"});
    }
    return text;
  }

  /// A template whose names can all be filled in.
  std::string_view usable(const Choices& choices) {
    Choices left = choices;
    std::erase_if(left, [&](std::string_view pattern) { return !can_fill(pattern); });
    return random_.pick(left);
  }

  bool can_fill(std::string_view pattern) const {
    const auto lacks = [&](char kind) {
      return pattern.find(std::string{'$', kind}) != std::string_view::npos && known(kind).empty();
    };
    const bool needs_a_list = pattern.ends_with("$Q") && known('a').empty();
    return !needs_a_list && std::ranges::none_of(std::string_view("nxagwe"), lacks);
  }

  std::vector<std::string> known(char kind) const {
    std::vector<std::string> found;
    for (const Name& name : names_) {
      const bool size = name.kind == 'n' || name.kind == 'i';
      if (name.kind == kind || (size && (kind == 'n' || kind == 'x'))) found.push_back(name.text);
    }
    return found;
  }

  Random& random_;
  std::vector<Name> names_;
  int count_ = 0;
};

}  // namespace

std::string random_format(std::uint64_t seed) {
  Random random(seed);
  for (;;) {
    std::string source = Author(random).whole_format();
    try {
      // A refusal takes all of a draw's work, so few of the formats that seem unmeetable are kept.
      if (!format::smallest_inputs(format::parse(source), 3).empty() || random.chance(10))
        return source;
    } catch (const format::FormatError&) {
      continue;  // Such as a range that is always empty.
    }
  }
}

}  // namespace upsolve::property
