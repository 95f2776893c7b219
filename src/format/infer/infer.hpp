#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace upsolve::format {

/// Of all samples together.
constexpr std::size_t kMostSampleBytes = 256 << 10;

struct Sample {
  std::string name;  ///< For messages.
  std::string text;
};

/// The source of a format that accepts every sample. Its bounds are those seen, and its comments
/// say what to check. Throws UserError if the samples are empty, too large or not ASCII text.
std::string infer(std::span<const Sample> samples);

}  // namespace upsolve::format
