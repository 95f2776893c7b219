#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/errors.hpp"

namespace upsolve::format {

struct Interval {
  std::int64_t low = 0;
  std::int64_t high = 0;
};

struct Field {
  std::string name;
  Interval outer;  ///< Bounds that hold whatever the earlier fields are.
};

struct Format {
  std::string source;
  std::vector<Field> fields;

  /// Throws std::out_of_range if no field has the name.
  const Field& field(std::string_view name) const;
};

/// A fault in a format's text.
class FormatError : public UserError {
 public:
  using UserError::UserError;
};

/// Throws FormatError.
Format parse(std::string_view source);

}  // namespace upsolve::format
