#include "model/input.hpp"

#include <xxhash.h>

#include <algorithm>
#include <utility>

namespace upsolve::model {

Input::Input(std::string text, InputSize size, std::any structure) {
  const std::uint64_t hash = XXH3_64bits(text.data(), text.size());
  data_ = std::make_shared<const Data>(
      Data{std::move(text), std::move(size), std::move(structure), hash});
}

const TestDetails& Input::details() const {
  static const TestDetails kNone;
  return details_ ? *details_ : kNone;
}

Input Input::with(TestDetails details) const {
  Input copy = *this;
  copy.details_ = std::make_shared<const TestDetails>(std::move(details));
  return copy;
}

std::int64_t next_size(std::int64_t answered) {
  return answered < 60 ? answered + answered / 2 + 1 : std::min(answered, INT64_MAX / 8) * 8;
}

}  // namespace upsolve::model
