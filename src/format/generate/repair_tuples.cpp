// Repairs `distinct(...)` and `sorted(...)` over the passes of a repeat.

#include <bit>

#include "format/generate/repair.hpp"
#include "format/model/list_rules.hpp"
#include "format/model/tuples.hpp"

namespace upsolve::format {
namespace {

constexpr int kMostTriesForARow = 64;
constexpr std::size_t kStepsOfATry = 100;

/// Moves whole passes, so that the values of one stay together.
void sort_rows(const Expression& call, Scope& scope) {
  const Tuples tuples(scope, call);
  scope.spend(tuples.steps() * std::bit_width(tuples.size()), call);
  const std::vector<std::size_t> rows = tuples.rising_rows();
  const Expression& first = call.operands[0];
  const Field& leader = scope.format().fields[first.field];
  std::vector<Column>& columns = scope.input().columns;
  const std::size_t occurrences = columns[first.field].occurrences();
  if (first.gathered && first.operands.empty() && scope.occurrences(first).size() == rows.size()) {
    for (std::size_t id = leader.first_sibling; id < leader.end_sibling; ++id) {
      // The tags of a choice stay, since the passes of the repeats in its options do.
      if (scope.format().fields[id].notation == Notation::label) continue;
      if (columns[id].occurrences() == occurrences) columns[id].reorder_latest(rows);
    }
    return;
  }
  for (const Expression& name : call.operands) {
    const Slice slice = scope.select(name);
    const std::vector<std::int64_t> values = columns[name.field].copy(slice);
    for (std::size_t at = 0; values.size() == rows.size() && at < rows.size(); ++at) {
      columns[name.field].set(slice.begin + at, values[rows[at]]);
    }
  }
}

void separate_rows(const Expression& call, Scope& scope, const BoundsMet& bounds, Random& random,
                   bool gentle) {
  const Tuples tuples(scope, call);
  const auto change = [&](std::size_t row, int tries) {
    // No other field's bounds depend on the last one.
    const std::size_t argument =
        tries < 8 ? call.operands.size() - 1 : random.below(call.operands.size());
    const Field& field = scope.format().fields[call.operands[argument].field];
    Column& column = scope.input().columns[field.id];
    const Slice slice = tuples.slice(argument, row);
    if (slice.size() == 0) return;
    const Interval range = bounds[field.id][column.occurrence_of(slice.begin)];
    std::vector<std::int64_t> values = column.copy(slice);
    scope.work().add(steps_to_settle(field, std::ssize(values)));
    std::int64_t& value = values[random.below(values.size())];
    value = gentle && tries < 8 && value < range.high ? value + 1
                                                      : random.between(range.low, range.high);
    if ((field.pattern || field.whole_line || field.balanced || field.set) &&
        (!settle(field, range, values) || values.size() != slice.size()))
      return;
    for (std::size_t at = 0; at < values.size(); ++at) column.set(slice.begin + at, values[at]);
  };
  RowSet seen(tuples);
  for (std::size_t row = 0; row < tuples.size(); ++row) {
    // The last free values of a full range take as many tries to hit as there are rows.
    const auto patience =
        static_cast<int>(std::min<std::size_t>(8 * row, 20'000)) + kMostTriesForARow;
    for (int tries = 0; !seen.insert(row); ++tries) {
      if (tries == patience) return;
      scope.spend(kStepsOfATry, call);
      change(row, tries);
    }
  }
}

}  // namespace

void repair_tuples(const Expression& call, Scope& scope, const BoundsMet& bounds, Random& random,
                   bool gentle) {
  if (call.operation == Operation::sorted) return sort_rows(call, scope);
  separate_rows(call, scope, bounds, random, gentle);
}

}  // namespace upsolve::format
