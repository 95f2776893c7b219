#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "support/errors.hpp"

namespace upsolve::model {

/// A line of a source file, counted from 1. An empty file is the program that is checked.
struct Place {
  std::string file;
  int line = 0;
};

struct Value;

/// Something to tell the user, as an id and its values. view/text/ has the words for each id.
struct Message {
  std::string id;
  std::vector<Value> values;
};

struct Value
    : std::variant<std::int64_t, double, std::string, Place, Message, std::vector<Message>> {
  using variant::variant;
};

template <class Given>
Value value_of(Given&& given) {
  using Plain = std::remove_cvref_t<Given>;
  if constexpr (std::is_integral_v<Plain>) {
    return static_cast<std::int64_t>(given);
  } else if constexpr (std::is_convertible_v<Given, std::string_view>) {
    return std::string(std::string_view(given));
  } else {
    return std::forward<Given>(given);
  }
}

/// Write the id as a literal: a test looks for each one in view/text/.
template <class... Given>
Message message(std::string_view id, Given&&... values) {
  return {std::string(id), {value_of(std::forward<Given>(values))...}};
}

/// Words that are not ours to choose, such as a compiler's, or a sentence from a saved report.
inline Message verbatim(std::string_view text) { return message("verbatim", text); }

/// An input as a message mentions it: whole if it is short, and otherwise its size and its start.
Message mention_input(std::string_view input);

/// The start of an output beside that of the answer: it prints "5 5" for "1 9".
Message mention_difference(std::string_view output, std::string_view answer);

/// A part of the problem is at fault, such as its checker. That is never the solution's fault.
class ProblemError : public UserError {
 public:
  explicit ProblemError(Message cause) : UserError(cause.id), cause_(std::move(cause)) {}

  const Message& cause() const { return cause_; }

 private:
  Message cause_;
};

/// What an exception has to tell the user.
Message cause_of(const std::exception& error);

}  // namespace upsolve::model
