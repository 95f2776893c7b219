// A validator declares no graphs or grids, so they are recognised from how it reads a block of
// lines. Two integers whose range is one of the input's counts are an edge, if the source also
// speaks of graphs. Rows of one field whose number and width are both counts are a grid.
#include "inputs/reversed/reversed_figure.hpp"

#include <algorithm>
#include <set>

#include "run/build/variant.hpp"
#include "run/text_search.hpp"
#include "support/normal_text.hpp"
#include "support/text.hpp"

namespace upsolve::inputs {
namespace {

using model::Figure;
using reverse_validator::Value;
using Line = std::vector<Value>;

constexpr std::size_t kMostLettersOfAGrid = 12;

struct Reading {
  std::string_view text;
  std::vector<Line> lines;
  std::set<std::int64_t> counts;  ///< The numbers that an input has only once.
  std::string source;             ///< The validator's source, in lower case.

  bool speaks_of(std::string_view terms) const {
    return std::ranges::any_of(words(terms),
                               [&](std::string_view term) { return run::mentions(source, term); });
  }
  std::string spelling(const Value& value) const {
    return std::string(text.substr(value.at, value.length));
  }
};

std::optional<Figure> as_a_graph(const Reading& reading, std::span<const Line> block) {
  const Line& first = block.front();
  if (first.size() < 2 || first.size() > 4 || first[0].field == first[1].field ||
      block.size() > Figure::kMostEdges ||
      !reading.speaks_of("edge tree graph vertex cycle connected")) {
    return std::nullopt;
  }
  const std::int64_t count = first[0].high - first[0].low + 1;
  const auto has_two_vertices = [&](const Line& line) {
    return line.size() == first.size() &&
           std::ranges::all_of(std::span(line).first(2), [&](const Value& end) {
             return end.is_an_integer && end.low == first[0].low && end.high == first[0].high;
           });
  };
  Figure figure{.directed = reading.speaks_of("directed dag topolog indeg") &&
                            !reading.speaks_of("undirected")};
  if (first[0].low < 0 || first[0].low > 1 || first[0].high > INT32_MAX ||
      !reading.counts.contains(count) || !std::ranges::all_of(block, has_two_vertices) ||
      !figure.set_vertices(first[0].low, count)) {
    return std::nullopt;
  }
  for (const Line& line : block)
    figure.edges.push_back(
        {line[0].number, line[1].number, line.size() > 2 ? reading.spelling(line[2]) : ""});
  return figure;
}

std::optional<Figure> as_a_grid(const Reading& reading, std::span<const Line> block) {
  Figure figure;
  std::set<char> letters;
  for (const Line& line : block) {
    std::vector<std::string>& row = figure.rows.emplace_back();
    for (const Value& value : line) {
      if (value.field != line.front().field || (!value.is_an_integer && line.size() > 1))
        return std::nullopt;
      if (value.is_an_integer) row.push_back(reading.spelling(value));
      for (const char letter : value.is_an_integer ? "" : reading.spelling(value)) {
        row.emplace_back(1, letter);
        letters.insert(letter);
      }
    }
    if (row.size() != figure.rows.front().size()) return std::nullopt;
  }
  const std::int64_t width = std::ssize(figure.rows.front());
  const bool fits = width > 1 && block.size() > 1 && reading.counts.contains(width) &&
                    reading.counts.contains(std::ssize(block)) &&
                    letters.size() <= kMostLettersOfAGrid &&
                    width * block.size() <= Figure::kMostCells;
  return fits ? std::optional(figure) : std::nullopt;
}

}  // namespace

std::optional<Figure> reversed_figure(const ReverseValidator& reversed, const model::Input& input,
                                      const Deadline& deadline) {
  if (input.text().size() > 8 * Figure::kMostCells) return std::nullopt;
  const reverse_validator::Reply reply =
      reversed.ask({.job = reverse_validator::Job::itemise, .texts = {input.text()}}, deadline);
  Reading reading{.text = input.text(), .source = folded(run::source_text(reversed.program()))};
  for (const Value& value : reply.values) {
    if (value.starts_line || reading.lines.empty()) reading.lines.emplace_back();
    reading.lines.back().push_back(value);
    if (value.is_an_integer && std::ranges::count(reply.values, value.field, &Value::field) == 1)
      reading.counts.insert(value.number);
  }
  // A block is the lines in a row that start with the same field. The first line holds counts.
  for (std::size_t first = 1, end = 1; first < reading.lines.size(); first = end) {
    while (end < reading.lines.size() &&
           reading.lines[end][0].field == reading.lines[first][0].field)
      ++end;
    const auto block = std::span(reading.lines).subspan(first, end - first);
    if (auto graph = as_a_graph(reading, block)) return graph;
    if (auto grid = as_a_grid(reading, block)) return grid;
  }
  return std::nullopt;
}

}  // namespace upsolve::inputs
