#include "format/format.hpp"

#include <algorithm>

namespace upsolve::format {

bool Expression::mentions(std::size_t field_id) const {
  return (operation == Operation::field && field == field_id) ||
         std::ranges::any_of(operands, [&](const Expression& e) { return e.mentions(field_id); });
}

const Field& Format::field(std::string_view name) const {
  return fields.at(std::ranges::find(fields, name, &Field::name) - fields.begin());
}

}  // namespace upsolve::format
