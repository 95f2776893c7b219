#include "model/message.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace upsolve::model {

Message mention_input(std::string_view input) {
  if (input.size() <= 60)
    return message("short-input", valid_utf8(fmt::to_string(fmt::join(lines(input), " / "))));
  return message("long-input", words(input).size(), valid_utf8(lines(input).front().substr(0, 30)));
}

Message cause_of(const std::exception& error) {
  const auto* known = dynamic_cast<const ProblemError*>(&error);
  return known != nullptr ? known->cause() : verbatim(error.what());
}

}  // namespace upsolve::model
