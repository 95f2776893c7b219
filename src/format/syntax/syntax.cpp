#include "format/syntax/syntax.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <numeric>

#include "format/model/position.hpp"
#include "format/syntax/excerpt.hpp"
#include "format/syntax/grammar.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

constexpr std::size_t kMostSourceBytes = 64 << 10;
constexpr std::size_t kMostOpenRules = 400;  // Keeps the parser, and all that recurses, shallow.

/// Builds the syntax tree as rules start, match and fail.
struct SyntaxBuilder {
  std::string_view source;
  std::vector<Syntax> open{1};

  void start(const char* at) {
    if (open.size() > kMostOpenRules)
      throw fault(source, {at, at}, tr("this is nested too deeply"));
    open.push_back({.text = {at, at}});
  }

  [[noreturn]] void refuse(const char* at, std::string_view wanted) const {
    const std::string_view line = position(source, at - source.data()).shown_line;
    throw fault(source, {at, at}, tr("expected {}", wanted) + habit_advice(line, at - line.data()));
  }

  void finish(Syntax::Kind kind, const char* end) {
    Syntax node = std::move(open.back());
    open.pop_back();
    node.kind = kind;
    node.text = {node.text.data(), end};
    while (node.text.ends_with(' ') || node.text.ends_with('\t') || node.text.ends_with("\u00A0")) {
      node.text.remove_suffix(node.text.ends_with("\u00A0") ? 2 : 1);
    }
    const bool lone_operand = kind >= Syntax::Kind::arithmetic && node.children.size() == 1;
    open.back().children.push_back(lone_operand ? std::move(node.children[0]) : std::move(node));
  }
};

template <class Rule>
struct Control : tao::pegtl::normal<Rule> {
  static constexpr bool kept = requires { Rule::kind; };

  template <class Text>
  static void start(const Text& text, SyntaxBuilder& builder) {
    if constexpr (kept) builder.start(text.current());
  }

  template <class Text>
  static void success(const Text& text, SyntaxBuilder& builder) {
    if constexpr (kept) builder.finish(Rule::kind, text.current());
  }

  template <class Text>
  static void failure(const Text& /*text*/, SyntaxBuilder& builder) {
    if constexpr (kept) builder.open.pop_back();
  }

  template <class Text>
  [[noreturn]] static void raise(const Text& text, SyntaxBuilder& builder) {
    builder.refuse(text.current(), fmt::format(fmt::runtime(tr(Rule::wanted)), Rule::quoted));
  }
};

/// The fewest letters to insert, remove or replace, with case ignored.
std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one.substr(0, 40)) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced =
          diagonal + (std::tolower(letter) == std::tolower(other[at - 1]) ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

const Syntax* Syntax::child(Kind wanted) const {
  const auto found = std::ranges::find(children, wanted, &Syntax::kind);
  return found == children.end() ? nullptr : &*found;
}

std::string suggestion(std::string_view word, const std::vector<std::string_view>& choices) {
  if (choices.empty()) return "";
  const auto distance = [&](std::string_view choice) { return edit_distance(word, choice); };
  const std::string_view nearest = std::ranges::min(choices, {}, distance);
  if (distance(nearest) <= (word.size() + 1) / 3) return tr("; did you mean {}?", nearest);
  return tr("; choose from {}", fmt::to_string(fmt::join(choices, ", ")));
}

std::string suggestion_or_way_out(std::string_view word,
                                  const std::vector<std::string_view>& choices) {
  std::string advice = suggestion(word, choices);
  if (advice.ends_with('?')) return advice;
  return tr(
      "{}. For what a format cannot say, add require program \"legal.py\", or check with a "
      "generator or a validator",
      advice);
}

FormatError fault(std::string_view source, std::string_view place, std::string_view message) {
  const Position at = position(source, place.data() - source.data());
  return {at,
          printable(message) + '\n' + excerpt(at.shown_line, place.data() - at.shown_line.data())};
}

Syntax parse_syntax(std::string_view source) {
  if (source.size() > kMostSourceBytes) throw FormatError(tr("a format holds at most 64 KB"));
  if (source.find('\0') != std::string_view::npos)
    throw FormatError(tr("this format is UTF-16 or no text at all; save it as UTF-8"));
  SyntaxBuilder builder{source};
  tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> text(source.data(), source.size(), "");
  tao::pegtl::parse<grammar::file, tao::pegtl::nothing, Control>(text, builder);
  return std::move(builder.open.front().children.front());
}

}  // namespace upsolve::format
