#include "format/generate/order.hpp"

#include "format/model/trace.hpp"

namespace upsolve::format {
namespace {

struct Scales {
  Weight weight;

  void field(const Field& field, const Column& column, Slice slice) {
    // A tree that leans to the left is written with fewer nulls, so its depths count from the
    // right.
    const bool backwards = field.notation == Notation::shape;
    for (std::size_t at = 0; at < slice.size(); ++at)
      weight.add(column[backwards ? slice.end - 1 - at : slice.begin + at]);
  }

  static void end_line() {}

  static void repeat(const Repeat& /*repeat*/, std::int64_t count, const auto& weigh_pass) {
    for (std::int64_t pass = 0; pass < count; ++pass) weigh_pass();
  }
};

}  // namespace

void Weight::add(Wide value) {
  ++values;
  distance += magnitude(value);
  const Wide rank = 2 * magnitude(value) - (value > 0 ? 1 : 0);
  in_order.push_back(static_cast<std::uint64_t>(std::min<Wide>(rank, UINT64_MAX)));
}

Weight weigh(const Format& format, const Input& input) {
  Scales scales;
  const Trace trace(format, input, scales);
  return std::move(scales.weight);
}

std::int64_t nth_simplest(Interval range, std::int64_t rank) {
  const Wide start = range.nearest(0);
  const Wide both_sides = std::min(start - range.low, range.high - start);
  if (rank <= 2 * both_sides) return saturated(start + (rank % 2 == 1 ? rank / 2 + 1 : -rank / 2));
  const Wide steps = rank - both_sides;
  return saturated(range.high - start > both_sides ? start + steps : start - steps);
}

}  // namespace upsolve::format
