// The new inputs on which a guess about a mistake is checked: small varied ones, and mutations of
// failing ones. A probe is one run of the program on such an input. Probes are counted, not timed,
// so that a seed gives the same diagnosis on a busy machine.
#pragma once

#include "diagnosis/evidence/evidence.hpp"

namespace upsolve::diagnosis {

class ProbeSupply {
 public:
  explicit ProbeSupply(Evidence& evidence) : evidence_(evidence) {}

  /// Small cases from the problem's source, in random order. They have answers if those are free.
  const std::vector<Case>& varied();
  std::optional<Case> near_a_failure();

  /// Whether another probe is allowed.
  bool has_time() const;
  /// Runs the program on those of the cases that are new. Returns whether that added evidence.
  bool probe(std::vector<Case> cases);

 private:
  void draw_varied(std::vector<Case>& cases);

  Evidence& evidence_;
  std::int64_t probes_ = 0;
  Random random_{1};
  std::optional<std::vector<Case>> varied_;  ///< They are drawn on first use.
};

}  // namespace upsolve::diagnosis
