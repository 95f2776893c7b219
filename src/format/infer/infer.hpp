// Guesses a format from sample inputs. The search in search.hpp looks for the plainest outline
// that covers their lines, and drafting.hpp gives that outline its names and bounds.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "format/infer/draft.hpp"
#include "format/infer/known.hpp"

namespace upsolve::format {

/// Of all samples together.
constexpr std::size_t kMostSampleBytes = 256 << 10;

struct Sample {
  std::string name;  ///< For messages.
  std::string text;
};

/// A format that accepts every sample, with the bounds that they show. Its fields have the known
/// names where those fit. Throws UserError if the samples are empty, too large or not ASCII text.
Draft infer(std::span<const Sample> samples, std::span<const Known> known = {});

/// The source of that format, with comments that tell a user what to check.
std::string draft_for_editing(std::span<const Sample> samples);

}  // namespace upsolve::format
