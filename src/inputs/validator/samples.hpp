#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "format/model/format.hpp"
#include "inputs/validator/validator_source.hpp"

namespace upsolve::inputs::editing {

/// Legal texts, and the formats that are guessed from them. Any thread may use it.
class Samples {
 public:
  Samples(const std::vector<model::Input>& inputs, Validator validator);

  /// A few of the texts, of all but the largest sizes, the smallest first.
  const std::vector<std::string>& texts() const { return texts_; }
  /// They are guessed at the first need, which runs the validator and may throw Interrupted.
  const std::vector<format::Format>& formats(const Deadline& deadline) const;

 private:
  std::vector<std::string> texts_;
  Validator validator_;
  mutable std::mutex mutex_;
  mutable std::optional<std::vector<format::Format>> formats_;
};

}  // namespace upsolve::inputs::editing
