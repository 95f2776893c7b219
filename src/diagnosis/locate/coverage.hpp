// Spectrum-based fault localisation: a line is suspicious if failing inputs run it and passing ones
// do not. That alone rarely finds the line, so it mostly decides which mutants are tried first, and
// which runs can be left out because they never reach a mutant's line.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "diagnosis/evidence/evidence.hpp"
#include "diagnosis/instrument/instrumenter.hpp"

namespace upsolve::diagnosis {

/// The few runs on which lines and mutants are compared.
struct Sample {
  /// The first failing run is the counterexample, and the first passing one is the nearest to it.
  static Sample of(const Evidence& evidence);

  Evidence::Runs failing;
  Evidence::Runs passing;
};

struct Coverage {
  struct Runs {
    int failing = 0;
    int passing = 0;
  };

  /// None without an instrumented build, or if that passes the sample's first failing input.
  static std::optional<Coverage> of(const Instrumenter& instrumenter, const Sample& sample,
                                    const Evidence& evidence);

  /// The Ochiai coefficient, from 0 to 1. It is 1 if the line runs in all failures and in no pass.
  double suspicion(int line) const;

  std::map<const Tried*, std::set<int>> by_run;  ///< The lines that ran.
  std::map<int, Runs> by_line;
  Runs all;
};

/// How many words must be added, dropped or replaced to turn one text into the other. Only the
/// start of a long text is compared.
std::size_t distance_in_words(std::string_view one, std::string_view other);

/// The sample's nearest passing input, and the lines that run on just one of it and the
/// counterexample. None if no input passes.
std::optional<model::RightInput> nearest_right(const Sample& sample,
                                               const std::optional<Coverage>& coverage);

}  // namespace upsolve::diagnosis
