#include "statement/functions/plan.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::statement::functions {

const Term* SlotPlan::exact() const {
  const auto found = std::ranges::find_first_of(highs, lows);
  return found == highs.end() ? nullptr : &*found;
}

const Slot* Plan::slot_of(const Term& term) const {
  if (!term.is_name() || std::isdigit(static_cast<unsigned char>(term.text[0])) == 0)
    return nullptr;
  return &slots->all()[std::stoul(term.text)];
}

std::optional<long double> Plan::extreme(const Term& term, bool is_high) const {
  if (const Slot* slot = slot_of(term)) {
    std::optional<long double> tightest;
    for (const Term& bound : is_high ? (*this)[*slot].highs : (*this)[*slot].lows) {
      const std::optional<long double> value = extreme(bound, is_high);
      if (value && (!tightest || (*value < *tightest) == is_high)) tightest = value;
    }
    return term.parts.size() > slot->depth ? std::nullopt : tightest;
  }
  if (term.parts.size() == 1 && is_listed(term.text, "min max each"))
    return extreme(term.parts[0], is_high);
  if (term.kind != Term::Kind::operation || term.parts.size() != 2) return value_of(term);
  // A product or a quotient is taken to be of numbers that are not negative.
  const std::optional<long double> operands[] = {
      extreme(term.parts[0], is_high),
      extreme(term.parts[1], is_high != is_listed(term.text, "- /"))};
  if (is_listed(term.text, "* /") && (operands[0] < 0 || operands[1] < 0)) return value_of(term);
  return value_of(Term::operation(term.text, {Term::name("left"), Term::name("right")}),
                  [&](const Term& name) { return operands[name.text == "left" ? 0 : 1]; });
}

void Plan::require(std::vector<Term> parts) {
  if (std::ranges::count(requirements, parts, &Requirement::parts) == 0)
    requirements.push_back({std::move(parts), sentence});
}

Term measure_of(const Slot& slot, std::vector<Term> indices) {
  return Term::name(std::to_string(slot.id), std::move(indices));
}

Term whole(const Slot& slot, std::vector<Term> indices) {
  return Term::operation("whole", {measure_of(slot, std::move(indices))});
}

Term symbol(std::string text) { return {Term::Kind::dots, std::move(text)}; }

}  // namespace upsolve::statement::functions
