#pragma once

#include <optional>
#include <string>
#include <vector>

#include "format/model/input.hpp"
#include "support/deadline.hpp"

namespace upsolve::model {

/// A user's own program that answers inputs. Unlike a built-in method it is dear, and may not
/// manage an input. Any thread may ask it.
class Reference {
 public:
  enum class Effort {
    within_reach,  ///< Only if the input is not much larger than those that it has managed.
    insist,        ///< Unless it has failed at that size.
    confirm,       ///< In a fresh process, whatever the size.
  };

  virtual ~Reference() = default;

  /// Throws UserError if the program seems to answer nothing at all, and Interrupted.
  virtual std::optional<std::string> answer(const format::Input& input, Effort effort,
                                            const Deadline& deadline = {}) = 0;
  /// Throws UserError, with the cause, if it has been asked and has never answered.
  virtual void require_an_answer() const {}
  /// A new search begins, which grows from tiny sizes again.
  virtual void restart() = 0;
  /// Sentences on the inputs that it could not answer.
  virtual std::vector<std::string> shortfalls() const = 0;
};

}  // namespace upsolve::model
