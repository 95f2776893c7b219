#include "run/probes/tokens.hpp"

#include <algorithm>
#include <cctype>
#include <span>

namespace upsolve::run {
namespace {

constexpr std::string_view kOtherOperators = "<= >= == != && || << >> >>> -> :: := // **";

bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t at = 0; at < words.size();) {
    const std::size_t end = std::min(words.find(' ', at), words.size());
    if (words.substr(at, end - at) == word) return true;
    at = end + 1;
  }
  return false;
}

bool starts_with_a_digit(std::string_view text) {
  return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) != 0;
}

/// Whether two tokens with nothing between them are one.
bool belong_together(const Token& first, const Token& second, bool has_increments) {
  const std::string_view joined(first.text.data(), first.text.size() + second.text.size());
  if (starts_with_a_digit(first.text)) {
    const bool in_exponent = is_among(first.text.substr(first.text.size() - 1), "e E") &&
                             is_among(second.text, "+ -") && !first.text.starts_with("0x");
    return second.text == "." || in_exponent || second.kind == Token::Kind::word;
  }
  if (second.is_literal()) return is_among(first.text, "f r b rb fr rf R L");
  return is_among(joined, kAssignments) || is_among(joined, kOtherOperators) ||
         (has_increments && is_among(joined, "++ --"));
}

}  // namespace

Tokens::Tokens(std::string_view source, const Syntax& syntax) : source_(source) {
  std::vector<Token> all = tokens_of(source, syntax);
  if (syntax.preprocessor) all = without_skipped_lines(all);
  const bool has_increments = syntax.line_comment == "//";
  std::vector<std::span<const Token>> macros;
  for (auto next = all.begin(); next != all.end();) {
    if (!syntax.preprocessor || next->text != "#") {
      append(*next++, has_increments);
      continue;
    }
    const auto start = next++;
    while (next != all.end() && (next->line == next[-1].line || next[-1].text == "\\")) ++next;
    if (next - start > 3 && start[1].text == "define") macros.emplace_back(start + 3, next);
  }
  end_ = static_cast<int>(tokens_.size());
  for (const std::span<const Token> macro : macros) {
    tokens_.emplace_back();
    const int first = static_cast<int>(tokens_.size());
    for (const Token& token : macro) append(token, has_increments);
    macro_values_.push_back({first, static_cast<int>(tokens_.size())});
  }
  match_brackets();
}

void Tokens::append(const Token& token, bool has_increments) {
  if (!tokens_.empty() && tokens_.back().text.end() == token.text.begin() &&
      belong_together(tokens_.back(), token, has_increments)) {
    Token& last = tokens_.back();
    last.text = {last.text.data(), last.text.size() + token.text.size()};
    if (token.is_literal()) last.kind = token.kind;
  } else {
    tokens_.push_back(token);
  }
}

void Tokens::match_brackets() {
  std::vector<int> open;
  for (int at = 0; at < std::ssize(tokens_); ++at) {
    closers_.push_back(at);
    if (at == end_) open.clear();
    if (opens(at)) open.push_back(at);
    if (!is(at, ") ] }") || open.empty()) continue;
    closers_[open.back()] = at;
    open.pop_back();
  }
}

const Token& Tokens::operator[](int at) const {
  static const Token none;
  return at >= 0 && at < std::ssize(tokens_) ? tokens_[at] : none;
}

bool Tokens::is(int at, std::string_view words) const { return is_among((*this)[at].text, words); }
bool Tokens::is_number(int at) const { return starts_with_a_digit((*this)[at].text); }
bool Tokens::is_assignment(int at) const { return is(at, kAssignments); }
bool Tokens::is_name(int at) const {
  return (*this)[at].kind == Token::Kind::word && !is_number(at);
}

int Tokens::find(TokenRange range, std::string_view words) const {
  int at = range.first;
  while (at < range.end && !is(at, words)) at = closing(at) + 1;
  return std::min(at, range.end);
}

std::vector<TokenRange> Tokens::split(TokenRange range, std::string_view words) const {
  std::vector<TokenRange> parts;
  while (range.first < range.end) {
    const int end = find(range, words);
    if (end > range.first) parts.push_back({range.first, end});
    range.first = end + 1;
  }
  return parts;
}

std::string_view Tokens::text(TokenRange range) const {
  return {(*this)[range.first].text.begin(), (*this)[range.end - 1].text.end()};
}

}  // namespace upsolve::run
