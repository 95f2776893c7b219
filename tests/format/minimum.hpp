#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "format/generate/draw.hpp"
#include "format/read/write.hpp"
#include "format/shrink/shrink.hpp"

namespace upsolve::format {

using Fails = std::function<bool(const Input&)>;

struct Starts {
  int seeds = 20;
  std::int64_t size = 30;
  bool full = true;  ///< Every other start has all its sizes at `size`.
};

/// Expects that the first failing draw of each seed shrinks to `minimum`. Prints the runs of
/// `fails` that shrinking took. No smaller inputs are drawn: they would hit most small minima by
/// chance, and hide a pass that gets stuck.
inline void expect_minimum(std::string_view source, const Fails& fails, const std::string& minimum,
                           const Starts& starts = {}) {
  const Format format = parse(source);
  std::map<std::string, int> ends;
  std::vector<int> runs;
  for (int seed = 1; seed <= starts.seeds; ++seed) {
    Random random(seed);
    const Plan plan{.size = starts.size, .full = starts.full && seed % 2 == 0};
    Input start = draw(format, random, plan);
    for (int draws = 1; !fails(start); ++draws) {
      ASSERT_LT(draws, 100'000) << "nothing fails in " << source;
      start = draw(format, random, plan);
    }
    int& count = runs.emplace_back();
    const auto counted = [&](const Input& input) {
      ++count;
      return fails(input);
    };
    const auto spent = [&] { return count >= 4000; };
    ++ends[write(format, shrink(format, start, {counted, spent}))];
  }
  EXPECT_EQ(ends, (std::map<std::string, int>{{minimum, starts.seeds}})) << source;
  std::ranges::sort(runs);
  fmt::print("runs: median {}, worst {}\n", runs[runs.size() / 2], runs.back());
}

}  // namespace upsolve::format
