#include "format/model/tuples.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "support/random.hpp"
#include "support/translation.hpp"

namespace upsolve::format {

Tuples::Tuples(const Scope& scope, const Expression& call) : scope_(scope), call_(call) {
  for (const Expression& name : call.operands) {
    const bool words =
        scope.format().fields[name.field].notation == Notation::text && name.rank == 2;
    const Slice range = words ? scope.occurrences(name) : scope.select(name);
    if (!arguments_.empty() && range.size() != size_) {
      throw EvaluationError(tr("{} needs equally many values of each name", call.text));
    }
    size_ = range.size();
    arguments_.push_back({&scope.input().columns[name.field], range, words});
  }
}

std::size_t Tuples::steps() const {
  std::size_t values = 0;
  for (const auto& [column, range, words] : arguments_)
    values += (words ? column->slice(range.begin, range.end) : range).size();
  return size_ * Scope::kStepsOfAnEvaluation + values * Scope::kStepsOfAnEvaluation / 2;
}

Slice Tuples::slice(std::size_t argument, std::size_t row) const {
  const auto& [column, range, words] = arguments_[argument];
  return words ? column->slice(range.begin + row) : Slice{range.begin + row, range.begin + row + 1};
}

std::strong_ordering Tuples::compare(std::size_t row, std::size_t other) const {
  for (std::size_t argument = 0; argument < arguments_.size(); ++argument) {
    const std::size_t field = call_.operands[argument].field;
    const Slice left = slice(argument, row);
    const Slice right = slice(argument, other);
    for (std::size_t at = 0; at < std::min(left.size(), right.size()); ++at) {
      const auto order =
          scope_.value(field, left.begin + at) <=> scope_.value(field, right.begin + at);
      if (std::is_neq(order)) return order;
    }
    if (left.size() != right.size()) return left.size() <=> right.size();
  }
  return std::strong_ordering::equal;
}

std::vector<std::size_t> Tuples::rising_rows() const {
  std::vector<std::size_t> rows(size_);
  std::iota(rows.begin(), rows.end(), 0);
  std::ranges::stable_sort(
      rows, [&](std::size_t one, std::size_t other) { return std::is_lt(compare(one, other)); });
  return rows;
}

std::optional<std::size_t> Tuples::first_breach() const {
  if (call_.operation == Operation::sorted) {
    for (std::size_t row = 1; row < size_; ++row) {
      if (std::is_lt(compare(row, row - 1))) return row;
    }
    return std::nullopt;
  }
  RowSet seen(*this);
  for (std::size_t row = 0; row < size_; ++row) {
    if (!seen.insert(row)) return row;
  }
  return std::nullopt;
}

std::uint64_t Tuples::hash(std::size_t row) const {
  std::uint64_t state = 0;
  for (std::size_t argument = 0; argument < arguments_.size(); ++argument) {
    const Slice values = slice(argument, row);
    for (std::size_t at = values.begin; at < values.end; ++at) {
      state = Random::mix(state + 1) ^ (*arguments_[argument].column)[at];
    }
    state = Random::mix(state);
  }
  return state;
}

RowSet::RowSet(const Tuples& tuples)
    : tuples_(tuples), slots_(std::bit_ceil(2 * tuples.size() + 1)) {}

bool RowSet::insert(std::size_t row) {
  const std::uint64_t hash = tuples_.hash(row);
  for (std::size_t at = hash;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.row == kNoRow) {
      slot = {hash, row};
      return true;
    }
    if (slot.hash == hash && std::is_eq(tuples_.compare(slot.row, row))) return false;
  }
}

}  // namespace upsolve::format
