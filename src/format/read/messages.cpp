#include "format/read/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/model/tuples.hpp"
#include "format/read/notation.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

class Facts {
 public:
  explicit Facts(const Scope& scope) : scope_(scope) {}

  void gather(const Expression& part) {
    if (part.operation == Operation::distinct || part.operation == Operation::sorted) {
      const Tuples tuples(scope_, part);
      const std::optional<std::size_t> row = tuples.first_breach();
      if (!row) return;
      stated.emplace_back(part.operation == Operation::sorted ? tr("this is out of order")
                                                              : tr("this repeats an earlier one"));
      return blame(part.operands[0].field, tuples.slice(0, *row));
    }
    if (part.operation == Operation::path_in_graph || part.operation == Operation::path_in_grid) {
      const std::size_t whole = part.operation == Operation::path_in_graph ? 2 : 1;
      for (const Expression& operand : std::span(part.operands).subspan(whole)) gather(operand);
      if (scope_.evaluate(part) == 0) stated.emplace_back(tr("there is no path"));
      return;
    }
    if (part.operation == Operation::for_all) {
      if (scope_.evaluate(part) == 0) gather(part.operands[0]);
      return;
    }
    if (part.operation == Operation::field) blame(part.field, scope_.select(part));
    const bool named = part.operation == Operation::field ||
                       part.operation == Operation::variable || part.operation >= Operation::length;
    if (named && part.rank == 0) state(part);
    for (const Expression& operand : part.operands) {
      const bool conjunct = part.operation == Operation::all_of && part.rank == 0;
      if (conjunct && scope_.evaluate(operand) != 0) continue;
      gather(operand);
      if (conjunct) break;
    }
  }

  std::vector<std::string> stated;
  std::optional<Place> latest;

 private:
  void blame(std::size_t field, Slice slice) {
    if (slice.size() > 0 &&
        (!latest || std::pair(latest->field, latest->at) < std::pair(field, slice.begin))) {
      latest = Place{field, slice.begin};
    }
  }

  void state(const Expression& part) {
    const std::int64_t value = scope_.evaluate(part);
    const bool character = part.operation == Operation::field &&
                           scope_.format().fields[part.field].notation == Notation::text;
    const std::string fact = tr("{} is {}", part.text,
                                character ? fmt::format("\"{}\"", static_cast<char>(value))
                                          : spell_real(value, part.decimals));
    if (std::ranges::find(stated, fact) == stated.end()) stated.push_back(fact);
  }

  const Scope& scope_;
};

std::string describe_set(const ValueSet& set, int decimals) {
  std::vector<std::string> parts;
  parts.reserve(set.parts.size());
  for (const Interval part : set.parts) {
    parts.push_back(spell_real(part.low, decimals) +
                    (part.size() > 1 ? ".." + spell_real(part.high, decimals) : ""));
  }
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

}  // namespace

std::string shortened(std::string_view word) {
  return word.size() <= 30 ? printable(word) : printable(word.substr(0, 24)) + "…";
}

std::string_view shown_name(std::string_view name) {
  return name.find(' ') == name.npos ? name : tr(name);
}

std::string indexed_name(const Field& field, std::span<const std::int64_t> open_passes,
                         std::optional<std::int64_t> index) {
  std::string name(shown_name(field.name));
  for (const std::int64_t pass : open_passes.last(field.indices)) name += fmt::format("[{}]", pass);
  return index ? fmt::format("{}[{}]", name, *index) : name;
}

std::string describe_range(const Expression& low, const Expression& high, Interval range,
                           int decimals) {
  std::string text = low.text.empty() ? "" : spell_real(range.low, decimals);
  if (&low != &high) text += ".." + (high.text.empty() ? "" : spell_real(range.high, decimals));
  if (!low.mentions(0, SIZE_MAX) && !high.mentions(0, SIZE_MAX)) return text;
  return fmt::format("{} ({})", text, &low == &high ? low.text : low.text + ".." + high.text);
}

std::string complain_of_value(const Field& field, const std::string& name, std::string_view word,
                              Interval bounds) {
  const bool label = !field.labels.empty();
  const std::string wanted =
      label       ? fmt::format("\"{}\"", fmt::join(field.labels, tr("\" or \"")))
      : field.set ? tr("in {0}", describe_set(field.set->within(bounds), field.decimals))
                  : describe_range(field.low, field.high, bounds, field.decimals);
  if (word.empty()) return tr("the input ends before {}, which must be {}", name, wanted);
  if (value_of(field, word)) return tr("{} is {}, but must be {}", name, shortened(word), wanted);
  const std::string kind = label || field.set ? wanted
                           : field.decimals == 0
                               ? tr("a whole number in {}", wanted)
                               : tr("a number with at most {} in {}",
                                    tr_counted(field.decimals, "decimal place"), wanted);
  return tr("{} is \"{}\", but must be {}", name, shortened(word), kind);
}

Complaint complain_of_condition(const Scope& scope, const Expression& condition) {
  Facts facts(scope);
  facts.gather(condition);
  const std::string stated = fmt::to_string(fmt::join(facts.stated, tr(" and ")));
  return {stated.empty() ? tr("the format requires {}", condition.text)
                         : tr("{}, but the format requires {}", stated, condition.text),
          facts.latest};
}

}  // namespace upsolve::format
