#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/input.hpp"
#include "model/message.hpp"
#include "model/report.hpp"
#include "support/deadline.hpp"
#include "support/random.hpp"

namespace upsolve::model {

/// Whether a text is a legal input, and if not, why.
struct Admission {
  enum class Fault {
    none,
    malformed,         ///< Whoever gave the text should hear of it.
    breaks_guarantee,  ///< A generator may well print such inputs now and then.
    outside_narrowing,
  };

  std::optional<Input> input;
  Fault fault = Fault::none;
  Message cause;
};

/// How the draws that led up to an input fared against the problem's conditions.
struct DrawCounts {
  std::int64_t draws = 0;
  std::int64_t repaired = 0;
  std::map<std::string, std::int64_t> rejected;  ///< By cause.
};

struct Drawn {
  Input input;
  Origin origin = Origin::format;
  bool timed = false;    ///< It is to run in a fresh process, whose time counts.
  bool largest = false;  ///< It is of the largest size.
  DrawCounts counts;
};

/// Which of the costly kinds of input a stream may give now. The others wait for their turn.
struct Allowed {
  bool large = true;
  bool generated = true;
  /// It may go on with other inputs while a slow generator works. The order then depends on time.
  bool out_of_order = false;
};

/// What a stream has yet to give before a pass can rest on it.
struct Owed {
  bool largest = false;  ///< An input of the largest size.
  bool opening = false;  ///< One of the kinds of input that it means to try at least once.
};

/// The distinct inputs of one search. One thread uses it at a time, and it throws Interrupted.
class InputStream {
 public:
  virtual ~InputStream() = default;

  /// None once it finds no more.
  virtual std::optional<Drawn> next(Allowed allowed, const Deadline& deadline) = 0;
  /// Out of turn, the next input of the largest size, where it knows that size and owes one.
  virtual std::optional<Drawn> largest(const Deadline&) { return std::nullopt; }
  /// Out of turn, the first input of a generator that has not been heard, however long that takes.
  virtual std::optional<Drawn> from_an_unheard_generator(const Deadline&) { return std::nullopt; }
  virtual Owed owed() const { return {}; }
  /// The commonest cause of rejected draws since the last input. Empty if there were none.
  virtual std::string rejection() const { return ""; }
  /// Whether it has ended, and no other input is legal.
  virtual bool has_given_every_input() const { return false; }
};

/// What shrinking asks of the check.
struct Trial {
  /// Whether a legal input shows the failure.
  std::function<bool(const Input&)> fails;
  /// Whether shrinking must stop.
  std::function<bool()> spent;
  Deadline deadline;
  /// The input is a judge's test, so that even half of it may be too large for the reference.
  bool may_lack_answers = false;
};

__extension__ using WideInteger = __int128;

/// What a diagnosis can read off inputs. Each list has the more telling ones first.
struct Features {
  struct Property {
    Message text;  ///< "k > n"
    std::function<bool(const Input&)> holds;
  };
  struct Quantity {
    Message name;  ///< "n", "the largest a"
    std::function<std::optional<WideInteger>(const Input&)> of;
  };

  std::vector<Property> properties;
  std::vector<Quantity> quantities;
};

/// What a check and its report need to know about a source. None of it changes.
struct SourceFacts {
  /// False for a source that takes any text, and so never edits one.
  bool knows_what_is_legal = true;
  /// Whether the problem's tests have passed a format or a validator.
  bool has_validated_the_tests = knows_what_is_legal;
  /// Whether a report sums up what was drawn, for a user who has had a say in that.
  bool wants_draw_summary = false;
  /// The text of the format or the validator. The search tries the constants in it.
  std::string rules;
  /// The id of the validator's language. Empty for a format.
  std::string language_of_rules;
  /// The user wrote the format. It may allow more than the statement does, so a counterexample is
  /// shown beside it.
  bool is_users_format = false;
};

/// Knows which inputs are legal, and makes and shrinks them. Any thread may call it. Whatever takes
/// a deadline throws Interrupted, and ProblemError for a helper program that is at fault.
class InputSource {
 public:
  explicit InputSource(SourceFacts facts = {}) : facts_(std::move(facts)) {}
  virtual ~InputSource() = default;

  const SourceFacts& facts() const { return facts_; }

  /// With `exact_layout`, the spaces and line ends must be right too. Throws UserError if it cannot
  /// tell.
  virtual Admission admit(std::string_view text, const Deadline& deadline,
                          bool exact_layout = false) const = 0;
  /// A text as an input, if the source might have made that itself. This is stricter than `admit`
  /// where the rules leave something open.
  virtual std::optional<Input> propose(std::string_view, const Deadline&) const {
    return std::nullopt;
  }

  /// The inputs depend on the seed alone. `jobs` says how many may be prepared at once.
  virtual std::unique_ptr<InputStream> stream(std::uint64_t seed, int jobs) const = 0;
  /// Input number `index` of a seed, made without those before it. Throws UserError if it has none.
  virtual Input generate(std::uint64_t seed, std::uint64_t index) const = 0;

  /// A legal input that differs in a few values, if this try makes one.
  virtual std::optional<Input> mutate(const Input&, Random&, const Deadline&) const {
    return std::nullopt;
  }
  /// The smallest failing input that it finds. It tries legal inputs only, and does not throw
  /// Interrupted.
  virtual Input shrink(const Input& failing, const Trial& trial) const = 0;

  /// Whether an input that it has made is legal beyond doubt. A counterexample must be.
  virtual bool confirms(const Input&, const Deadline&) const { return true; }

  /// False where a size that the statement does not bound could make any program slow.
  virtual bool is_fair_for_time(const Input&) const { return true; }
  virtual Features features() const { return {}; }

  /// A picture of a small input, where the rules show it to be a graph or a grid.
  virtual std::optional<Figure> figure_of(const Input&, const Deadline&) const {
    return std::nullopt;
  }
  /// Throws ProblemError for a helper program whose inputs are no ground for a pass.
  virtual void require_sound_helpers(const Deadline&) const {}
  /// What it has noticed about its helper programs so far.
  virtual std::vector<Message> warnings() const { return {}; }

 private:
  SourceFacts facts_;
};

}  // namespace upsolve::model
