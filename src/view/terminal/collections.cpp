#include "view/terminal/collections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "support/text.hpp"
#include "support/translation.hpp"
#include "view/text/columns.hpp"
#include "view/text/wording.hpp"

namespace upsolve::view {
namespace {

using ThreeCells = std::array<std::string, 3>;

constexpr std::size_t kMostLinesOfAFinding = 8;

std::string aligned_rows(const std::vector<ThreeCells>& rows, const Style& style) {
  std::size_t first = 0;
  std::size_t second = 0;
  for (const ThreeCells& row : rows) {
    first = std::max(first, width(row[0]));
    second = std::max(second, width(row[1]));
  }
  std::string text;
  for (const ThreeCells& row : rows) {
    text += fmt::format("{}  {}  {}", style.paint(Ink::bold, padded(row[0], first)),
                        padded(row[1], second), row[2]);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

/// A compiler's message takes several lines.
std::string labelled_lines(const std::string& label, const model::Message& message) {
  const std::string whole = in_words(message);
  std::vector<std::string_view> all = lines(whole);
  all.resize(std::min(all.size(), kMostLinesOfAFinding));
  std::string text;
  for (const std::string_view line : all)
    text += fmt::format("  {} {}\n", text.empty() ? label : " ", one_line(line));
  return text;
}

}  // namespace

std::string collection_table(std::span<const model::CollectionSummary> all, const Style& style) {
  std::vector<ThreeCells> rows;
  for (const model::CollectionSummary& one : all) {
    model::Message size = model::message("collection-size", one.problems);
    if (one.is_a_library) size = model::message("a-library");
    if (one.is_missing) size = model::message("collection-missing");
    rows.push_back({one_line(one.name), in_words(size), one_line(one.source)});
  }
  return aligned_rows(rows, style);
}

std::string listed_problems(std::span<const model::ListedProblem> all, const Style& style) {
  std::vector<ThreeCells> rows;
  for (const model::ListedProblem& one : all) {
    const std::string& owner = one.collection.name;
    rows.push_back({one_line(one.id),
                    owner.empty() ? in_words(model::message("built-in")) : one_line(owner),
                    one_line(one.title)});
  }
  return aligned_rows(rows, style);
}

std::string verification_text(const model::Verification& verification, const Style& style) {
  using model::message;
  const std::string verdict =
      verification.ok()
          ? style.paint(Ink::green, in_words(message("verified")))
          : style.paint(Ink::red, in_words(message("findings", verification.findings.size())));
  std::string text =
      fmt::format("{}: {} ({})\n", style.paint(Ink::bold, one_line(verification.problem)), verdict,
                  in_words(message("verified-by", verification.judged, verification.drawn,
                                   verification.seconds)));
  for (const model::Finding& finding : verification.findings)
    text += labelled_lines(style.paint(Ink::red, finding.id + ':'), finding.text);
  for (const model::Message& note : verification.notes)
    text += labelled_lines(style.paint(Ink::yellow, tr("note:")), note);
  return text;
}

}  // namespace upsolve::view
