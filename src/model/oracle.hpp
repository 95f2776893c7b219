#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/input.hpp"
#include "model/message.hpp"
#include "support/deadline.hpp"

namespace upsolve::model {

/// How several references have got on with each other.
struct Agreement {
  std::int64_t agreed = 0;         ///< Distinct inputs for which two or more gave the same answer.
  std::int64_t disputed = 0;       ///< Distinct inputs for which two gave different answers.
  std::optional<Message> dispute;  ///< On the shortest disputed input.
};

/// Gives the right answers. Any thread may ask it.
class Oracle {
 public:
  /// A reference program is often a brute force, and may not manage an input.
  enum class Effort {
    if_quick,  ///< As if_near, and only at the sizes that it answers in a moment.
    if_near,   ///< Only if the input is not much larger than those that it has answered.
    insist,    ///< Unless it has failed at that size.
    confirm,   ///< In a fresh process, whatever the size.
  };

  virtual ~Oracle() = default;

  /// Throws ProblemError if it seems to answer nothing at all, and Interrupted.
  virtual std::optional<Answer> answer(const Input& input, Effort effort,
                                       const Deadline& deadline) = 0;
  /// Whether a failure on this input may be held against a program. Not where references disagree,
  /// which suggests that the statement forbids the input, or allows several answers.
  virtual bool vouches_for(const Input&, const Deadline&) { return true; }
  /// False where it has answers for the given tests at most.
  virtual bool answers_new_inputs() const { return true; }
  /// Whether it answers every input, at far less cost than a run of a program.
  virtual bool is_free() const { return false; }
  /// Whether its result for this input decides which later inputs get answers. Such an input is
  /// answered before the next is drawn, so that the number of jobs changes nothing.
  virtual bool is_a_step_up(const Input&) const { return false; }

  /// A new search begins, which grows from tiny sizes again.
  virtual void restart() {}
  /// Throws ProblemError, with the cause, if it has been asked and has never answered.
  virtual void require_an_answer() const {}
  virtual Agreement agreement() const { return {}; }
  /// On the inputs that it could not answer.
  virtual std::vector<Message> warnings() const { return {}; }
};

}  // namespace upsolve::model
