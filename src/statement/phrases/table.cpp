#include "statement/phrases/table.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <mutex>
#include <stdexcept>

#include "statement/embedded.hpp"
#include "support/text.hpp"

namespace upsolve::statement {

/// A row is compiled when it is first used, since a statement needs one language's rows at most.
struct Table::Row {
  std::string meaning;
  std::string pattern;
  std::once_flag compiled;
  std::unique_ptr<RE2> compiled_pattern;

  const RE2& expression() {
    std::call_once(compiled,
                   [&] { compiled_pattern = std::make_unique<RE2>(" (?:" + pattern + ") "); });
    if (!compiled_pattern->ok()) throw std::logic_error("a phrase does not compile: " + pattern);
    return *compiled_pattern;
  }
};

namespace {

using Definitions = std::map<std::string, std::string, std::less<>>;

/// Writes out each @NAME, and makes a named group of each {argument=...}.
std::string expanded(std::string_view pattern, const Definitions& definitions) {
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '@') {
      text += pattern[at];
      continue;
    }
    const std::size_t end =
        std::min(pattern.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_", at + 1), pattern.size());
    text += "(?:" + definitions.at(std::string(pattern.substr(at + 1, end - at - 1))) + ")";
    at = end - 1;
  }
  static const RE2 plain_group(R"((^|[^\\])\(([^?]))");
  while (RE2::GlobalReplace(&text, plain_group, R"(\1(?:\2)") > 0) continue;
  static const RE2 argument(R"(\{([a-z]+)=([^{}]*)\})");
  RE2::GlobalReplace(&text, argument, R"((?P<\1>\2))");
  return text;
}

}  // namespace

Table::Table(std::string_view source) {
  Definitions definitions;
  std::vector<std::unique_ptr<Row>>* part = nullptr;
  for (const std::string_view line : lines(source)) {
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with('[')) {
      part = &parts_[std::string(line.substr(1, line.size() - 2))];
      continue;
    }
    const std::size_t gap = line.find("  ");
    const std::string head(line.substr(0, gap));
    std::string pattern = expanded(line.substr(line.find_first_not_of(' ', gap)), definitions);
    if (head.starts_with('@')) {
      std::string& defined = definitions[head.substr(1)];
      defined += (defined.empty() ? "" : "|") + pattern;
    } else if (part != nullptr) {
      Row& row = *part->emplace_back(std::make_unique<Row>());
      row.meaning = head;
      row.pattern = std::move(pattern);
    }
  }
}

Table::~Table() = default;

const Table& Table::of(Language language) {
  const auto load = [](const std::string& name, std::string_view more = "") {
    return Table(std::string(embedded("phrases/items.phrases")) +
                 std::string(embedded("phrases/" + name + ".phrases")) + std::string(more));
  };
  static const Table tables[] = {load("english", embedded("phrases/english_functions.phrases")),
                                 load("korean", embedded("phrases/korean_functions.phrases")),
                                 load("romanian")};
  return tables[static_cast<int>(language)];
}

std::span<const std::unique_ptr<Table::Row>> Table::rows(std::string_view part) const {
  const auto found = parts_.find(part);
  if (found == parts_.end()) return {};
  return found->second;
}

std::vector<Phrase> Table::take(std::string_view part, std::string& text) const {
  std::vector<Phrase> phrases;
  for (const auto& row : rows(part)) {
    const RE2& expression = row->expression();
    std::vector<re2::StringPiece> groups(1 + expression.NumberOfCapturingGroups());
    const auto extent_of = [&](int group) {
      const auto from = static_cast<std::size_t>(groups[group].data() - text.data());
      return Extent{from, from + groups[group].size()};
    };
    for (std::size_t at = 0; expression.Match(text, at, text.size(), RE2::UNANCHORED, groups.data(),
                                              static_cast<int>(groups.size()));) {
      const std::size_t colon = std::min(row->meaning.find(':'), row->meaning.size());
      Phrase phrase{row->meaning.substr(0, colon),
                    row->meaning.substr(std::min(colon + 1, row->meaning.size())),
                    {extent_of(0).from + 1, extent_of(0).to - 1}};
      for (const auto& [group, name] : expression.CapturingGroupNames()) {
        if (groups[group].data() != nullptr) phrase.arguments[name] = extent_of(group);
      }
      // A row may look at words around it, and leave them to later rows.
      if (phrase.arguments.contains("just")) phrase.extent = phrase.arguments["just"];
      for (std::size_t byte = phrase.extent.from; byte < phrase.extent.to; ++byte) {
        if (text[byte] != ' ') text[byte] = '~';
      }
      at = std::max(phrase.extent.to, at + 1);
      phrases.push_back(std::move(phrase));
    }
  }
  std::ranges::stable_sort(phrases, {}, [](const Phrase& phrase) { return phrase.extent.from; });
  return phrases;
}

std::string Table::meaning_of(std::string_view part, std::string_view text) const {
  const std::string padded = " " + std::string(text) + " ";
  for (const auto& row : rows(part)) {
    if (RE2::FullMatch(padded, row->expression())) return row->meaning;
  }
  return "";
}

std::string folded(std::string_view word) {
  constexpr std::u32string_view kMarked = U"ăâîșşțţãĂÂÎȘŞȚŢ’";
  constexpr std::string_view kPlain = "aaissttaaaisstt'";
  std::string plain;
  for (const char32_t point : code_points(word)) {
    const std::size_t place = kMarked.find(point);
    append_utf8(plain, place == std::u32string_view::npos ? point : kPlain[place]);
  }
  return in_lower_case(std::move(plain));
}

}  // namespace upsolve::statement
