#include "run/adapt/code.hpp"

#include <algorithm>

namespace upsolve::run {

Code::Code(const WorkingCopy& copy)
    : source_(copy.source.bytes), tokens_(tokens_of(source_, copy.language->syntax)) {
  if (copy.language->syntax.preprocessor) tokens_ = without_skipped_lines(tokens_);
  closers_.assign(tokens_.size(), size());
  std::vector<int> open;
  for (int at = 0; at < size(); ++at) {
    const std::string_view symbol = tokens_[at].text;
    if (symbol == "(" || symbol == "[" || symbol == "{") open.push_back(at);
    if ((symbol == ")" || symbol == "]" || symbol == "}") && !open.empty()) {
      closers_[open.back()] = at;
      open.pop_back();
    }
  }
}

const Token& Code::operator[](int at) const {
  static const Token none;
  return at >= 0 && at < size() ? tokens_[at] : none;
}

int Code::after(int at, std::string_view phrase) const {
  while (true) {
    const auto space = phrase.find(' ');
    if ((*this)[at++].text != phrase.substr(0, space)) return 0;
    if (space == phrase.npos) return at;
    phrase.remove_prefix(space + 1);
  }
}

std::vector<int> Code::find(std::string_view phrase) const {
  std::vector<int> places;
  for (int at = 0; at < size(); ++at) {
    if (is(at, phrase)) places.push_back(at);
  }
  return places;
}

bool Code::holds(TokenRange range, const Phrases& wanted) const {
  for (int at = range.first; at < range.end; ++at) {
    if (std::ranges::count(wanted, (*this)[at].text) > 0) return true;
  }
  return false;
}

int Code::closing(int open) const { return open < size() ? closers_[open] : size(); }

std::vector<TokenRange> Code::arguments(int open) const {
  std::vector<TokenRange> found;
  const int close = closing(open);
  if (close == size()) return found;
  for (int first = open + 1, at = first; at <= close; ++at) {
    if (at == close || is(at, ",")) {
      if (at > first) found.push_back({first, at});
      first = at + 1;
    } else if (closing(at) < close) {
      at = closing(at);
    }
  }
  return found;
}

TokenRange Code::line_of(int at) const {
  const auto line = std::ranges::equal_range(tokens_, (*this)[at].line, {}, &Token::line);
  return {static_cast<int>(line.begin() - tokens_.begin()),
          static_cast<int>(line.end() - tokens_.begin())};
}

std::string_view Code::text(TokenRange range) const {
  return {tokens_.at(range.first).text.begin(), tokens_.at(range.end - 1).text.end()};
}

void Code::replace(TokenRange range, std::string replacement) {
  const std::string_view old_text = text(range);
  replacement.append(std::ranges::count(old_text, '\n'), '\n');
  edits_.try_emplace(range.first, Edit{old_text, std::move(replacement)});
}

std::string Code::edited() const {
  std::string result;
  const char* copied = source_.begin();
  for (const auto& [first, edit] : edits_) {
    if (edit.old_text.begin() < copied) continue;
    result.append(copied, edit.old_text.begin()).append(edit.new_text);
    copied = edit.old_text.end();
  }
  return result.append(copied, source_.end());
}

}  // namespace upsolve::run
