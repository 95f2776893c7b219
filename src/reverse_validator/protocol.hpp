// What upsolve asks of a reverse validator, which is a testlib validator built against our own
// testlib.h. Each run gets one packed Request on standard input, and prints one Reply. It keeps no
// state, so the same request always gets the same reply.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "support/packing.hpp"

namespace upsolve::reverse_validator {

/// The space that a reverse validator needs in its working folder, for its Record.
constexpr std::int64_t kScratchBytes = 160 << 20;

enum class Job {
  read,      ///< Says whether the one text is legal.
  itemise,   ///< Lists the values of the one text.
  study,     ///< Learns from the texts and from experiments. Every other job needs the result.
  draw,      ///< Makes an input for each plan.
  list,      ///< Makes every legal input, if there are few, and otherwise none.
  mutate,    ///< Makes an input from each text, with a few other values.
  simplify,  ///< Makes up to `count` inputs that are smaller than the one text.
};

/// An end of their ranges at which all the values of an input may be put.
enum class Corner { none, simplest, least, most };

constexpr std::int64_t kLargestSize = std::numeric_limits<std::int64_t>::max();

struct Plan {
  std::int64_t size = 0;  ///< About the most that a count or a length may be.
  Corner corner = Corner::none;
};

/// A range that the user has given to the fields of one name, with --set.
struct Narrowing {
  std::string name;
  std::int64_t low = 0;
  std::int64_t high = 0;
};

struct Request {
  Job job = Job::read;
  std::uint64_t seed = 0;
  std::vector<std::string> texts;
  std::vector<Plan> plans;
  int count = 0;
  std::string knowledge;  ///< What the reply to `study` held, as it was.
  std::vector<Narrowing> narrowings;
};

enum class Kind { integer, real, word };

/// One place in the validator that reads a value.
struct FieldSummary {
  std::string name;
  Kind kind = Kind::integer;
  bool is_size = false;  ///< Whether it counts other values.
  bool recurs = false;   ///< Whether an input may hold it several times.
};

/// The values of one field in one input. A word counts as its length.
struct Span {
  std::int64_t count = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;

  void add(std::int64_t value) {
    least = count == 0 ? value : std::min(least, value);
    most = count++ == 0 ? value : std::max(most, value);
  }
};

/// An input that the validator has accepted.
struct Legal {
  std::string text;         ///< Empty in the reply to `read`.
  std::vector<Span> spans;  ///< One for each field that the study found.
  std::int64_t size = 0;    ///< The size of the plan that it was drawn for.
  /// Values that the validator leaves open, and that no studied text vouches for.
  std::vector<std::string> open_values;
};

/// One value of a text, with the bounds that the validator read it under.
struct Value {
  int field = 0;
  bool starts_line = false;
  bool is_an_integer = false;
  std::size_t at = 0;  ///< Where it starts in the text.
  std::size_t length = 0;
  std::int64_t number = 0;
  std::int64_t low = 0;
  std::int64_t high = 0;
};

struct Reply {
  std::vector<Legal> inputs;
  std::string fault;  ///< What the validator said when it last refused an input.
  std::vector<Value> values;
  std::string knowledge;
  std::vector<FieldSummary> summaries;
  bool needs_examples = false;  ///< Some field is loose, or draws are seldom legal.
};

void fields(auto& visit, MaybeConst<Narrowing> auto& it) { visit(it.name, it.low, it.high); }
void fields(auto& visit, MaybeConst<Request> auto& it) {
  visit(it.job, it.seed, it.texts, it.plans, it.count, it.knowledge, it.narrowings);
}
void fields(auto& visit, MaybeConst<FieldSummary> auto& it) {
  visit(it.name, it.kind, it.is_size, it.recurs);
}
void fields(auto& visit, MaybeConst<Legal> auto& it) {
  visit(it.text, it.spans, it.size, it.open_values);
}
void fields(auto& visit, MaybeConst<Reply> auto& it) {
  visit(it.inputs, it.fault, it.values, it.knowledge, it.summaries, it.needs_examples);
}

}  // namespace upsolve::reverse_validator
