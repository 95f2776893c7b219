#include "statement/facts/variables.hpp"

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace upsolve::statement {
namespace {

constexpr std::string_view kWordsOfTheFormat =
    "repeat require assume and or not one of end until as for in some text word line tree graph "
    "parents sum min max len abs count distinct sorted edges i j";

bool has_dots(const Term& term) {
  return term.kind == Term::Kind::dots ||
         (term.is("+") && std::ranges::any_of(term.parts, has_dots));
}

}  // namespace

Term Variable::term() const {
  Term name = Term::name(base);
  for (const std::string& subscript : fixed) {
    const bool is_a_number = std::isdigit(static_cast<unsigned char>(subscript[0])) != 0;
    name.parts.push_back({is_a_number ? Term::Kind::number : Term::Kind::name, subscript});
  }
  return name;
}

std::vector<std::string> Variables::fixed_subscripts(const Term& name) const {
  std::vector<std::string> fixed;
  for (const Term& part : name.parts) {
    const bool is_a_label = part.is_name() && !is_listed(part.text, "i j k") &&
                            std::ranges::count(all, part.text, &Variable::base) == 0;
    if (part.kind == Term::Kind::number || is_a_label) fixed.push_back(part.text);
  }
  return fixed;
}

std::string Variables::free_name(std::string wanted) const {
  std::erase_if(wanted, [](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) == 0 && byte != '_';
  });
  if (wanted.empty() || is_listed(wanted, kWordsOfTheFormat)) wanted += "_";
  for (int copy = 1;; ++copy) {
    std::string name = copy == 1 ? wanted : wanted + "_" + std::to_string(copy);
    if (std::ranges::none_of(all, [&](const Variable& other) { return other.known.name == name; }))
      return name;
  }
}

Variable& Variables::add(const Term& name) {
  Variable variable;
  give_name(variable, name);
  return all.emplace_back(std::move(variable));
}

Variable& Variables::add_unnamed(std::string_view letters) {
  const auto* letter =
      std::ranges::find_if(letters, [&](char one) { return named(Term::name({one})).empty(); });
  const std::string name = free_name(letter == letters.end() ? "value" : std::string{*letter});
  // No formula of the statement can spell this base.
  return all.emplace_back(Variable{.known = {name}, .base = "#" + name, .is_unnamed = true});
}

void Variables::give_name(Variable& unnamed, const Term& name) {
  unnamed.known.name.clear();
  unnamed.fixed = fixed_subscripts(name);
  unnamed.base = name.text;
  unnamed.is_unnamed = false;
  std::string wanted = name.text;
  for (const std::string& subscript : unnamed.fixed) wanted += subscript;
  unnamed.known.name = free_name(wanted);
}

void Variables::add_query(const Term& line, std::optional<Origin> origin) {
  if (std::ranges::count(query_tags, line.parts[0].text) > 0) return;
  for (const Term& name : std::span(line.parts).subspan(1)) {
    Variable& variable = add(name);
    variable.query = query_tags.size();
    variable.origin = origin;
  }
  query_tags.push_back(line.parts[0].text);
}

std::vector<const Variable*> Variables::named(const Term& name) const {
  const std::vector<std::string> fixed = fixed_subscripts(name);
  const auto those = [&](const auto& fits) {
    std::vector<const Variable*> found;
    for (const Variable& variable : all) {
      if (fits(variable)) found.push_back(&variable);
    }
    return found;
  };
  auto found =
      those([&](const Variable& one) { return one.base == name.text && one.fixed == fixed; });
  if (found.empty()) {
    found = those([&](const Variable& one) {
      const bool has_elements = one.known.amount != format::Known::Amount::one || one.length ||
                                one.rows || one.known.kind != format::Known::Kind::number;
      return one.base == name.text && (fixed.empty() || (one.fixed.empty() && has_elements));
    });
  }
  return found;
}

bool Variables::is_an_index(const Term& name) const {
  return name.parts.empty() && is_listed(name.text, "i j k") && named(name).empty();
}

std::vector<Term> Variables::indices_of(const Term& name, const Variable& variable) const {
  std::vector<Term> indices = name.parts;
  for (const std::string& subscript : variable.fixed) {
    if (const auto own = std::ranges::find(indices, subscript, &Term::text); own != indices.end())
      indices.erase(own);
  }
  // In a_i, the index may choose between a_1 and a_2.
  const bool chooses =
      indices.size() == name.parts.size() && !variable.fixed.empty() && !indices.empty();
  if (chooses) indices.resize(indices.size() - std::min(indices.size(), variable.fixed.size()));
  return indices;
}

Term Variables::normalised(const Term& term) const {
  if (term.is("+") && has_dots(term) && term.parts[1].is_name())
    return Term::operation("sum", {Term::name(term.parts[1].text, {Term::name("i")})});
  if (term.is("+") && has_dots(term) && term.parts[1].is("abs") && term.parts[1].parts[0].is_name())
    return Term::operation("sum",
                           {Term::operation("abs", {Term::name(term.parts[1].parts[0].text)})});
  if (term.is_name() && named(term).empty()) {
    if (aliases.contains(term.text)) return aliases.at(term.text);
    const auto is_known = [&](char letter) { return !named(Term::name({letter})).empty(); };
    if (term.text.size() == 2 && term.parts.empty() && std::ranges::all_of(term.text, is_known))
      return Term::operation("*", {Term::name({term.text[0]}), Term::name({term.text[1]})});
    // Statements are careless with n and N.
    const char other_case = static_cast<char>(term.text[0] ^ ('a' ^ 'A'));
    if (term.text.size() == 1 && term.parts.empty() && is_known(other_case))
      return Term::name({other_case}, term.parts);
  }
  if (term.is_name()) return term;
  Term whole{term.kind, term.text};
  for (const Term& part : term.parts) whole.parts.push_back(normalised(part));
  return whole;
}

std::optional<format::Formula> Variables::formula_of(const std::optional<Term>& written,
                                                     const Variable& user) const {
  if (!written) return std::nullopt;
  const Term term = normalised(*written);
  format::Formula formula;
  std::vector<Term> operands;
  const std::optional<std::string> text =
      spelled(term, [&](const Term& name) -> std::optional<std::string> {
        std::vector<const Variable*> found =
            name.is_name() ? named(name) : std::vector<const Variable*>();
        std::erase_if(found, [&](const Variable* one) { return one >= &user; });
        if (found.empty()) return std::nullopt;
        if (std::ranges::count(operands, name) == 0) {
          operands.push_back(name);
          formula.names.push_back(found.back()->known.name);
        }
        return found.back()->known.name;
      });
  if (!text) return std::nullopt;
  formula.text = *text;
  formula.value = [term,
                   operands](std::span<const std::int64_t> values) -> std::optional<std::int64_t> {
    const std::optional<long double> value = value_of(term, [&](const Term& name) {
      return values[std::ranges::find(operands, name) - operands.begin()];
    });
    if (!value || std::abs(*value) > 1e9L) return std::nullopt;
    return static_cast<std::int64_t>(std::floor(*value));
  };
  return formula;
}

std::vector<format::Known> Variables::known(bool with_queries) const {
  std::vector<format::Known> known;
  for (const Variable& variable : all) {
    if (variable.query || (!with_queries && variable.base == kQueries)) continue;
    format::Known& one = known.emplace_back(variable.known);
    one.length = formula_of(variable.length, variable);
    one.rows = formula_of(variable.rows, variable);
    // "The next 2t lines describe the cases" says nothing of one case.
    const auto counts_cases = [&](const std::string& name) {
      return std::ranges::find(known, name, &format::Known::name)->counts_cases;
    };
    const auto is_known = [&](const std::string& name) {
      return std::ranges::count(known, name, &format::Known::name) > 0;
    };
    if (one.rows && std::ranges::all_of(one.rows->names, is_known) &&
        std::ranges::any_of(one.rows->names, counts_cases)) {
      one.rows.reset();
      one.amount = format::Known::Amount::any;
    }
    if (one.length || one.rows) one.amount = format::Known::Amount::many;
  }
  return known;
}

}  // namespace upsolve::statement
