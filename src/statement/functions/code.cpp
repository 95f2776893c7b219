#include "statement/functions/code.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <utility>

#include "statement/facts/indirect.hpp"
#include "support/text.hpp"

namespace upsolve::statement::functions {
namespace {

using Tokens = std::vector<Token>;

constexpr std::size_t kMostSentencesWithCode = 300;
/// "The length of each element of a" takes two rounds.
constexpr int kRoundsOfMembers = 3;

/// Mends the slips and spellings that would cut a formula or a sentence in two.
std::string mended(std::string text) {
  static const std::pair<RE2, const char*> kMends[] = {
      {R"([\x{200B}\x{FFFD}]|https?://[^\s\x02]+)", ""},
      {R"([\^_]\{ *\})", ""},
      {R"((_\{\w+), *\})", R"(\1}, )"},
      {"[“”]", "\""},
      {R"((^|[ \x02])–(\d))", R"(\1-\2)"},
      {R"((\d)'(\d\d\d))", R"(\1,\2)"},
      {R"((['"\d]\x02)'?s\b|(\d)'s\b)", R"(\1\2)"},
      {R"(\bi\.e\.)", "that is"},
      {R"(\be\.g\.)", "for example"}};
  for (const auto& [slip, replacement] : kMends) RE2::GlobalReplace(&text, slip, replacement);
  return text;
}

/// Code becomes maths, but for what it quotes, a lone mark, and a range of letters.
std::string with_code_as_maths(const std::string& text) {
  static const RE2 literal(R"([^\w]|[01]-9|a-z|A-Z)");
  static const RE2 quotation(R"re("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)+'|'\\')re");
  std::string made;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = text[at] == kCodeMark ? text.find(kCodeMark, at + 1) : text.npos;
    if (end == text.npos) {
      made += text[at];
      continue;
    }
    std::string code = without_marks(text.substr(at + 1, end - at - 1));
    const char mark = RE2::FullMatch(code, literal) ? kCodeMark : kMathsMark;
    RE2::GlobalReplace(&code, quotation, "\x02\\0\x02");
    made += mark + code + mark;
    at = end;
  }
  return made;
}

bool is_an_identifier(const Token& token) {
  return (token.kind == Token::Kind::name || token.kind == Token::Kind::word) &&
         !token.text.empty() && std::isalpha(static_cast<unsigned char>(token.text[0])) != 0;
}

/// Makes one token of start_row, of ".length" and of "2D".
Tokens with_names_joined(const Tokens& tokens) {
  Tokens joined;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const auto touches = [&](std::size_t which) {
      return which < tokens.size() && !tokens[which].follows_a_gap;
    };
    const auto is_a_part = [&](std::size_t which) {
      return touches(which) &&
             (is_an_identifier(tokens[which]) || tokens[which].kind == Token::Kind::number);
    };
    Token token = tokens[at];
    token.is_code = true;
    while (is_an_identifier(token) && touches(at + 1) && tokens[at + 1].is("_") &&
           is_a_part(at + 2)) {
      token.kind = Token::Kind::name;
      token.text += tokens[++at].text;
      while (is_a_part(at + 1)) token.text += tokens[++at].text;
    }
    if (token.kind == Token::Kind::number && touches(at + 1) && tokens[at + 1].text == "D")
      token = {Token::Kind::word, token.text + tokens[++at].text, token.follows_a_gap};
    if (token.is(".") && touches(at + 1) && is_listed(tokens[at + 1].text, "length size val")) {
      token.text = tokens[++at].text == "val" ? ".val" : ".length";
      if (touches(at + 2) && tokens[at + 1].is("(") && tokens[at + 2].is(")")) at += 2;
    }
    joined.push_back(std::move(token));
  }
  return joined;
}

class CodeReader {
 public:
  explicit CodeReader(const Description& description)
      : language_(description.sections.language),
        arguments_(description.names.begin(), description.names.end()) {
    const auto has_code = [](const Block& block) {
      return block.text.find(kCodeMark) != block.text.npos;
    };
    marks_its_names_ = language_ == Language::english &&
                       std::ranges::any_of(description.sections.of(Section::constraints), has_code);
  }

  Tokens tokens_in(std::string_view text) {
    std::string plain = mended(std::string(text));
    // The reader of pasted text takes the digit of s1 for a subscript.
    for (const std::string& name : arguments_) {
      if (name.size() == 2)
        RE2::GlobalReplace(&plain, fmt::format(R"(\b{}_\{{{}\}})", name[0], name[1]), name);
    }
    Tokens tokens = with_names_joined(tokens_of(with_code_as_maths(plain), language_));
    int brackets = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      brackets += tokens[at].is("[") ? 1 : tokens[at].is("]") ? -1 : 0;
      if (is_an_identifier(tokens[at])) tell_a_name_from_a_word(tokens, at, brackets > 0);
      // In "0 < `a`, `b` < 9", the comma belongs to the formula.
      const int next = at + 1 < tokens.size() ? tokens[at + 1].formula : 0;
      if (!tokens[at].is(",") || tokens[at].formula == next) continue;
      const auto ends_it = [&](const Token& one) {
        return next == 0 || one.formula != next || is_a_relation(one);
      };
      const auto end = std::find_if(tokens.begin() + at + 1, tokens.end(), ends_it);
      if (next == 0 || end == tokens.end() || end->formula != next) tokens[at].formula = next;
    }
    return tokens;
  }

  Said said(std::span<const Token> written, Section section) {
    Tokens tokens(written.begin(), written.end());
    for (int round = 0; round < kRoundsOfMembers && rewrite_members(tokens); ++round) continue;
    for (const Tokens& unit : units_of(tokens)) {
      if (arguments_.contains(unit[0].text) && unit[0].kind == Token::Kind::name)
        last_named_ = unit;
    }
    Said made{sentence_of(tokens, language_), section};
    made.sentence.text = readable(written);
    made.rest = made.sentence.skeleton;
    made.phrases = Table::of(language_).take("arguments", made.rest);
    work_out_numbers(made, language_);
    return made;
  }

 private:
  void tell_a_name_from_a_word(Tokens& tokens, std::size_t at, bool is_in_brackets) {
    static const Token nothing;
    Token& token = tokens[at];
    const Token& before = at > 0 ? tokens[at - 1] : nothing;
    const Token& after = at + 1 < tokens.size() ? tokens[at + 1] : nothing;
    const auto is_an_operand = [](const Token& one) {
      return one.kind == Token::Kind::name || one.kind == Token::Kind::number || one.is(")");
    };
    const bool is_an_argument = arguments_.contains(token.text);
    if (is_listed(token.text, "x X") && is_an_operand(before) && token.follows_a_gap &&
        after.follows_a_gap && (is_an_operand(after) || after.is("("))) {
      token.kind = Token::Kind::symbol;
      token.text = "*";
    } else if (token.formula != 0) {
      // A whole sentence may be set as code.
      const bool is_in_prose =
          (after.formula == token.formula && after.follows_a_gap && after.text != "x" &&
           after.kind != Token::Kind::symbol) ||
          (before.formula == token.formula && before.kind == Token::Kind::word);
      if (is_in_prose && !is_an_argument && (token.text.size() > 1 || token.text == "a"))
        token.kind = Token::Kind::word;
    } else if (is_in_brackets || is_a_relation(before) || is_a_relation(after) ||
               after.is_a_member() || after.is("_") || (after.is("[") && !after.follows_a_gap)) {
      token.kind = Token::Kind::name;
      if (!marks_its_names_) names_.insert(token.text);
    } else if (token.text.size() > 1 &&
               (names_.contains(token.text) ||
                (is_an_argument && (!marks_its_names_ || folded(token.text) != token.text ||
                                    is_listed(token.text, "nums nums1 nums2 arr"))))) {
      token.kind = Token::Kind::name;
    }
  }

  /// A name with its subscripts and members is one unit, and so is any other token.
  static std::vector<Tokens> units_of(const Tokens& tokens) {
    std::vector<Tokens> units;
    int open = 0;
    for (const Token& token : tokens) {
      const bool follows_a_name = !units.empty() && units.back()[0].kind == Token::Kind::name;
      const bool opens = follows_a_name && ((token.is("[") && !token.follows_a_gap) ||
                                            (token.is("{") && units.back().back().is("_")));
      if (open == 0 && !opens && !(follows_a_name && (token.is("_") || token.is_a_member())))
        units.emplace_back();
      units.back().push_back(token);
      open += opens ? 1 : open > 0 && (token.is("]") || token.is("}")) ? -1 : 0;
    }
    return units;
  }

  static std::string placeholder_of(const Token& token) {
    switch (token.kind) {
      case Token::Kind::name: return "<V0>";
      case Token::Kind::number: return "<N0>";
      case Token::Kind::literal: return "<Q0>";
      default:
        return token.is("<=")  ? "≤"
               : token.is("<") ? "＜"
               : token.is("~") ? "∼"
                               : folded(token.text);
    }
  }

  /// The argument that a phrase without a name speaks of: the nearest one before it in its
  /// sentence, or else after it, or else the last one of the earlier sentences.
  Tokens implied_at(const std::vector<Tokens>& units, std::size_t place) const {
    const auto is_an_argument = [&](const Tokens& unit) {
      return unit[0].kind == Token::Kind::name && arguments_.contains(unit[0].text);
    };
    const auto here = units.begin() + static_cast<std::ptrdiff_t>(place);
    const auto before = std::find_if(std::reverse_iterator(here), units.rend(), is_an_argument);
    const auto after = std::find_if(here, units.end(), is_an_argument);
    Tokens unit = before != units.rend() ? *before : after != units.end() ? *after : last_named_;
    if (unit.size() > 1 && unit.back().is(".length")) unit.pop_back();
    return unit;
  }

  /// Returns whether any row has matched.
  bool rewrite_members(Tokens& tokens) const {
    const std::vector<Tokens> units = units_of(tokens);
    std::string skeleton = " ";
    std::vector<std::size_t> starts;
    for (const Tokens& unit : units) {
      starts.push_back(skeleton.size());
      skeleton += placeholder_of(unit[0]) + " ";
    }
    const std::vector<Phrase> phrases = Table::of(language_).find("members", skeleton);
    tokens.clear();
    for (std::size_t at = 0; at < units.size(); ++at) {
      const auto phrase = std::ranges::find_if(
          phrases, [&](const Phrase& one) { return one.extent.holds(starts[at]); });
      const auto add = [&](Tokens unit, bool takes_the_member) {
        unit[0].follows_a_gap |= takes_the_member;
        if (takes_the_member && phrase->meaning != "self")
          unit.push_back({Token::Kind::symbol, "." + phrase->meaning, false, 0, true});
        tokens.insert(tokens.end(), unit.begin(), unit.end());
      };
      if (phrase == phrases.end()) {
        add(units[at], false);
      } else if (const auto who = phrase->arguments.find("who"); who != phrase->arguments.end()) {
        if (who->second.holds(starts[at])) add(units[at], units[at][0].kind == Token::Kind::name);
      } else if (starts[at] == phrase->extent.from && !phrase->value.empty()) {
        const Tokens implied = phrase->value == "it" ? implied_at(units, at) : Tokens();
        add(implied.empty() ? Tokens{{Token::Kind::name, "@" + phrase->value, true, 0, true}}
                            : implied,
            true);
      }
    }
    return !phrases.empty();
  }

  Language language_;
  std::set<std::string> arguments_;
  /// Otherwise a plain word that is an argument's name stands for that argument.
  bool marks_its_names_ = false;
  std::set<std::string> names_;  ///< The words that have stood in a formula.
  Tokens last_named_;
};

}  // namespace

std::vector<Said> sentences_with_code(const Description& description) {
  CodeReader reader(description);
  std::vector<Said> sentences;
  // The story comes first here, since it introduces the names.
  for (const Section section : {Section::story, Section::constraints}) {
    for (const Block& block : description.sections.of(section)) {
      if (section == Section::story && block.kind == Block::Kind::preformatted) continue;
      const Tokens tokens = reader.tokens_in(block.text);
      for (const std::span<const Token> one : split_into_sentences(tokens)) {
        if (sentences.size() == kMostSentencesWithCode) {
          sentences.back().is_understood = false;
        } else {
          sentences.push_back(reader.said(one, section));
        }
      }
    }
  }
  std::ranges::stable_partition(sentences,
                                [](const Said& said) { return said.section != Section::story; });
  return sentences;
}

std::string as_markdown(const Description& description) {
  CodeReader reader(description);
  return statement::as_markdown(description.sections,
                                [&](std::string_view text) { return reader.tokens_in(text); });
}

}  // namespace upsolve::statement::functions
