#pragma once

// What the models of several problems' mistakes are written with.

#include <cstdint>
#include <vector>

#include "problems/built_in.hpp"
#include "problems/folder.hpp"

namespace upsolve::problems {

inline model::Prediction prints(std::int64_t answer) {
  return {.kind = model::Prediction::Kind::prints, .output = answer_line(answer)};
}

inline model::Prediction crashes() { return {.kind = model::Prediction::Kind::crashes}; }

inline model::Prediction is_right() { return {.kind = model::Prediction::Kind::right}; }

/// One variant for each way to set up a faulty solver.
template <class Habits>
std::vector<Variant> variants(model::Prediction (*solver)(const format::Input&, const Habits&),
                              const std::vector<Habits>& ways) {
  std::vector<Variant> all;
  all.reserve(ways.size());
  for (const Habits& habits : ways) {
    all.emplace_back([=](const format::Input& input) { return solver(input, habits); });
  }
  return all;
}

}  // namespace upsolve::problems
