#include "format/model/format.hpp"

#include <algorithm>

namespace upsolve::format {

const Field& Format::field(std::string_view name) const {
  return fields.at(std::ranges::find(fields, name, &Field::name) - fields.begin());
}

}  // namespace upsolve::format
