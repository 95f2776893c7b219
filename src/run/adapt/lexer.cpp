#include "run/adapt/lexer.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <optional>
#include <span>
#include <string>

namespace upsolve::run {
namespace {

using Kind = Token::Kind;

bool is_word_letter(unsigned char letter) {
  return std::isalnum(letter) != 0 || letter == '_' || letter == '$' || letter >= 0x80;
}

// Each of these measures what the text starts with, and gives 0 if it is something else.

std::size_t blank_length(std::string_view text, const Syntax& syntax) {
  if (std::isspace(static_cast<unsigned char>(text[0])) != 0) return 1;
  const OddSpace* odd = syntax.unicode_blanks ? odd_space_at(text) : nullptr;
  return odd != nullptr && odd->bytes != "\u200B" ? odd->bytes.size() : 0;
}

std::size_t comment_length(std::string_view text, const Syntax& syntax) {
  if (text.starts_with(syntax.line_comment)) return length_through(text, 0, "\n");
  return syntax.line_comment == "//" && text.starts_with("/*") ? length_through(text, 2, "*/") : 0;
}

std::size_t quoted_length(std::string_view text, std::string_view quote, bool spans_lines) {
  for (std::size_t at = quote.size(); at < text.size(); ++at) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
    if (text[at] == '\n' && !spans_lines) return at;
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

std::size_t literal_length(std::string_view text, const Syntax& syntax, std::string_view before) {
  if (syntax.raw_literal_length != nullptr) {
    if (const auto length = syntax.raw_literal_length(text, before)) return length;
  }
  for (const std::string_view quote : syntax.long_quotes) {
    if (text.starts_with(quote)) return quoted_length(text, quote, true);
  }
  // After a value, a slash divides.
  const bool regex = syntax.regex_literals && text.starts_with('/') &&
                     (before == "return" || before.find_first_of("(,=:[!&|?{;") == 0);
  const bool lifetime = syntax.lifetimes && text.starts_with('\'') && text.size() > 2 &&
                        std::isalpha(static_cast<unsigned char>(text[1])) != 0 && text[2] != '\'';
  const bool quoted = text.starts_with('"') || (text.starts_with('\'') && !lifetime);
  return regex || quoted ? quoted_length(text, text.substr(0, 1), false) : 0;
}

std::size_t word_length(std::string_view text, const Syntax& syntax) {
  const bool separated_digits = syntax.preprocessor && text[0] >= '0' && text[0] <= '9';
  const auto continues = [&](char letter) {
    return is_word_letter(letter) || (separated_digits && letter == '\'');
  };
  std::size_t length = 0;
  while (length < text.size() && continues(text[length]) &&
         blank_length(text.substr(length), syntax) == 0)
    ++length;
  return length;
}

/// The macros that are defined, each with whether it stands for something other than 0.
using Macros = std::map<std::string_view, bool>;

/// The value of an #if, #ifdef, #ifndef or #elif line, if it tests only a number or one name.
std::optional<bool> condition_of(std::span<const Token> directive, const Macros& defined) {
  bool negated = directive[1].text == "ifndef";
  std::optional<bool> value;
  bool asks_if_defined = directive[1].text.ends_with("def");
  for (const Token& token : directive.subspan(2)) {
    asks_if_defined = asks_if_defined || token.text == "defined";
    if (token.text == "defined" || token.text == "(" || token.text == ")") continue;
    if (value) return std::nullopt;
    if (token.text == "!") {
      negated = !negated;
    } else {
      const auto macro = defined.find(token.text);
      value = macro == defined.end()
                  ? token.text.find_first_of("123456789") == 0 || token.text == "true"
                  : asks_if_defined || macro->second;
    }
  }
  return value ? std::optional(*value != negated) : std::nullopt;
}

/// The #if blocks that are open.
class Conditions {
 public:
  /// Returns false for a directive that is not about conditions.
  bool follow(std::span<const Token> directive) {
    const std::string_view name = directive[1].text;
    if (name == "undef" && directive.size() > 2 && hold()) defined_.erase(directive[2].text);
    if (name == "define" && directive.size() > 2 && hold()) {
      defined_[directive[2].text] =
          directive.back().text != "0" && directive.back().text != "false";
    }
    if (name.starts_with("if")) blocks_.emplace_back();
    if (blocks_.empty()) return false;
    if (name == "endif") {
      blocks_.pop_back();
    } else if (name.starts_with("if") || name == "elif" || name == "else") {
      const auto value = name == "else" ? std::optional(true) : condition_of(directive, defined_);
      Block& block = blocks_.back();
      block.kept = !block.settled && value.value_or(false);
      block.settled = block.settled || value.value_or(true);
    } else {
      return false;
    }
    return true;
  }

  bool hold() const { return std::ranges::all_of(blocks_, &Block::kept); }

 private:
  struct Block {
    bool kept = false;
    bool settled = false;  ///< No later branch is surely kept.
  };
  std::vector<Block> blocks_;
  Macros defined_{{"ONLINE_JUDGE", true}, {"BOJ", true},     {"__GNUC__", true},
                  {"__linux__", true},    {"__linux", true}, {"linux", true},
                  {"__unix__", true},     {"__unix", true},  {"unix", true},
                  {"__STDC__", true}};
};

}  // namespace

std::size_t length_through(std::string_view text, std::size_t from, std::string_view end) {
  const auto at = text.find(end, from);
  return at == text.npos ? text.size() : at + end.size();
}

const OddSpace* odd_space_at(std::string_view text) {
  static constexpr std::array<OddSpace, 9> kSpaces{{{"\u00A0", " "},
                                                    {"\u2002", " "},
                                                    {"\u2003", " "},
                                                    {"\u2007", " "},
                                                    {"\u2009", " "},
                                                    {"\u202F", " "},
                                                    {"\u3000", " "},
                                                    {"\u200B", ""},
                                                    {"\uFEFF", ""}}};
  const auto found = std::ranges::find_if(
      kSpaces, [&](const OddSpace& space) { return text.starts_with(space.bytes); });
  return found == kSpaces.end() ? nullptr : &*found;
}

std::vector<Token> tokens_of(std::string_view source, const Syntax& syntax) {
  std::vector<Token> tokens;
  int line = 1;
  int column = 0;
  while (!source.empty()) {
    std::size_t length = comment_length(source, syntax);
    if (length == 0) length = blank_length(source, syntax);
    if (length == 0) {
      Kind kind = Kind::literal;
      length = literal_length(source, syntax, tokens.empty() ? "" : tokens.back().text);
      if (length == 0) {
        kind = is_word_letter(source[0]) ? Kind::word : Kind::symbol;
        length = kind == Kind::word ? word_length(source, syntax) : 1;
      }
      tokens.push_back({kind, source.substr(0, length), line, column});
    }
    for (const char letter : source.substr(0, length)) {
      line += letter == '\n' ? 1 : 0;
      column = letter == '\n' ? 0 : column + 1;
    }
    source.remove_prefix(length);
  }
  return tokens;
}

std::vector<Token> without_skipped_lines(const std::vector<Token>& tokens) {
  std::map<std::string_view, int> uses;
  for (const Token& token : tokens) ++uses[token.text];

  std::vector<Token> kept;
  Conditions conditions;
  for (auto start = tokens.begin(); start != tokens.end();) {
    auto end = start + 1;
    while (end != tokens.end() && (end->line == end[-1].line || end[-1].text == "\\")) ++end;
    const std::span<const Token> line(start, end);
    start = end;
    if (line.size() > 1 && line[0].text == "#") {
      if (conditions.follow(line)) continue;
      if (line.size() > 2 && line[1].text == "define" && uses[line[2].text] == 1) continue;
    }
    if (conditions.hold()) kept.insert(kept.end(), line.begin(), line.end());
  }
  return kept;
}

}  // namespace upsolve::run
