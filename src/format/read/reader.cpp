#include "format/read/reader.hpp"

#include <fmt/format.h>

#include "format/model/list_rules.hpp"
#include "format/model/position.hpp"
#include "format/read/adjacency.hpp"
#include "format/read/notation.hpp"
#include "format/sets/pattern.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {

InputError error_at(std::string_view text, std::string_view place, std::string_view message) {
  return InputError(fmt::format("{}: {}", position(text, place.data() - text.data()).describe(),
                                printable(message)));
}

Input Reader::read() {
  try {
    walk(scope.format().body);
  } catch (const Overflow& error) {
    if (flaw_) refuse(error.what());
    throw Undecided(
        tr("cannot tell whether the input is legal: {}; move the condition to a `require program`",
           printable(error.what())));
  } catch (const EvaluationError& error) {
    refuse(error.what());
  }
  if (word = left_over(); !word.empty())
    refuse(
        tr("\"{}\" is left over: the input ends with {}", shortened(word), shown_name(last_field)));
  return std::move(scope.input());
}

std::optional<Flaw> Reader::flaw_unless(const Input& expected) {
  flaw_.emplace();
  try {
    if (read() == expected) return std::nullopt;
  } catch (const InputError&) {
    flaw_->field = shown_name(last_field);
  }
  return flaw_;
}

void Reader::take_number(const Field& field, std::string_view spelling, std::int64_t index,
                         Interval bounds, Column& column) {
  stop_if_blamed(field, column, word);
  const std::optional<Wide> value = value_of(field, spelling);
  if (!value || !bounds.contains(*value) || (field.set && !field.set->contains(*value))) {
    const std::string name =
        indexed_name(field, open_passes, field.length ? std::optional(index) : std::nullopt);
    const bool title = !value && !spelling.empty() && !field.punctuation &&
                       scope.format().arguments.empty() && scope.input().value_count() == 0;
    refuse(complain_of_value(field, name, spelling, bounds) +
           (title ? std::string(tr("; remove any title above the data")) : ""));
  }
  column.push_back(saturated(*value));
}

void Reader::take_character(const Field& field, char character, std::string_view rest,
                            Column& column) {
  stop_if_blamed(field, column, rest);
  const std::size_t place = field.alphabet.find(character);
  if (place != std::string::npos) return column.push_back(static_cast<std::int64_t>(place));
  word = rest;
  refuse(tr("{} goes on with \"{}\", but may hold only {}", name_of(field), shortened(rest),
            field.alphabet));
}

void Reader::check_pattern(const Field& field, std::string_view characters) const {
  if (!field.pattern || field.pattern->fit(characters) == characters) return;
  refuse(tr("{} is \"{}\", but must match {}", name_of(field), shortened(characters),
            field.pattern->text()));
}

void Reader::check_list_rules(const Field& field) {
  if (!has_list_rules(field)) return;
  const Column& column = scope.input().columns[field.id];
  const Slice latest = column.slice(column.occurrences() - 1);
  const std::optional<Breach> breach = breach_in(field, column.copy(latest));
  if (!breach) return;
  // Among arguments, a list of parents starts with an entry for the root.
  const std::size_t index = breach->at + (field.parents && !scope.format().arguments.empty());
  const std::string name = field.tree ? name_of(field) : indexed_name(field, open_passes, index);
  blame({field.parents  ? tr("the edge to {} {}", name, breach->what)
         : !field.tree  ? name + ' ' + breach->what
         : field.sorted ? tr("this node is out of order, but {} must be a search tree", name)
                        : tr("this node repeats a value, but {} must have distinct values", name),
         Place{field.id, latest.begin + breach->at}});
}

void Reader::check_edges(const Repeat& repeat, std::int64_t count) {
  if (!repeat.graph) return;
  if (const auto breach =
          breach_in(*repeat.graph, size(repeat.graph->vertices), latest_edges(repeat, count))) {
    const std::size_t first = scope.input().columns[repeat.first_field].size() - count;
    blame({tr("this edge {}", breach->what), Place{repeat.first_field, first + breach->at}});
  }
}

std::int64_t Reader::read_lists(const Repeat& repeat, Interval counts) {
  const Graph& graph = *repeat.graph;
  const std::int64_t vertices = size(graph.vertices);
  std::int64_t count = 0;
  for (std::int64_t vertex = 0; vertex < vertices; ++vertex) {
    listing_vertex = vertex + graph.first_vertex;
    read_neighbours(repeat, count);
  }
  if (const auto breach =
          breach_in_lists(repeat, vertices, latest_edges(repeat, count), scope.input())) {
    const std::size_t first = scope.input().columns[repeat.first_field].size() - count;
    blame({tr("this edge {}", breach->what), Place{repeat.first_field + 1, first + breach->at}});
  }
  if (count == 0 && vertices > 1 && graph.connected)
    refuse(tr("the graph has no edge, but must be connected"));
  if (counts.contains(count)) return count;
  const std::int64_t each = graph.passes_of_an_edge();
  refuse_length(tr("the graph"), tr_counted(count / each, "edge"), repeat.count,
                {counts.low / each, counts.high / each});
}

void Reader::unmet(const Require& require, std::span<const Statement> /*before*/) {
  if (flaw_) {
    flaw_->require = &require;
    refuse(require.condition.text);
  }
  // The message evaluates the condition again, which must not hit the work limit.
  scope.work().grant(kStepsOfAReading + 2 * work().spent());
  blame(complain_of_condition(scope, require.condition));
}

/// No positions are kept, so a second reading finds the value to blame.
void Reader::blame(const Complaint& complaint) {
  if (complaint.blamed && !blaming && !flaw_) {
    scope.input() = {};  // Or the values would be in memory twice.
    const std::unique_ptr<Reader> again = afresh(Work(work().spent() + work().left()));
    again->blaming = complaint;
    again->read();
  }
  refuse(complaint.text);
}

void Reader::stop_if_blamed(const Field& field, const Column& column,
                            std::string_view place) const {
  if (blaming && blaming->blamed->field == field.id && blaming->blamed->at == column.size())
    throw error_at(text, place, blaming->text);
}

void Reader::refuse(std::string_view message) const {
  const bool is_text = valid_utf8(word) == word && word.find('\0') == std::string_view::npos;
  throw error_at(text, word,
                 is_text ? message : tr("these bytes are not UTF-8 text; save the file as UTF-8"));
}

void Reader::refuse_length(std::string_view name, std::string_view found, const Size& size,
                           Interval lengths) const {
  refuse(tr("{} has {}, but must have {}", name, found,
            describe_range(size.least, size.most ? *size.most : size.least, lengths, 0)));
}

}  // namespace upsolve::format
