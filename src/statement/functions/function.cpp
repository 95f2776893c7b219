#include "statement/functions/function.hpp"

#include <algorithm>

#include "statement/functions/code.hpp"
#include "statement/functions/rules.hpp"
#include "statement/functions/signature.hpp"
#include "statement/judging.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement::functions {
namespace {

constexpr double kUsualTolerance = 1e-5;

/// For a statement that shows no example, but whose folder has tests.
void add_examples(std::span<const Sample> samples, const model::Signature& function,
                  Description& description) {
  description.names.clear();
  for (const model::Parameter& one : function.parameters) description.names.push_back(one.name);
  for (const Sample& sample : samples) {
    Example example;
    std::string_view input = sample.input;
    while (std::optional<Value> value = take_value(input)) example.arguments.push_back(*value);
    std::string_view output = sample.output ? *sample.output : std::string_view();
    example.result = take_value(output);
    if (example.arguments.size() == description.names.size())
      description.examples.push_back(example);
  }
}

/// A few examples list the arguments in another order than the function takes them.
void order_like(const model::Signature& function, Description& description) {
  std::vector<std::string>& names = description.names;
  if (!std::ranges::is_permutation(names, function.parameters, {}, {}, &model::Parameter::name))
    return;
  for (std::size_t to = 0; to < names.size(); ++to) {
    const auto from = std::ranges::find(names, function.parameters[to].name) - names.begin();
    std::swap(names[to], names[from]);
    for (Example& example : description.examples)
      std::swap(example.arguments[to], example.arguments[from]);
  }
}

/// The first row of [unsupported] that the statement has, or that the names of its arguments have.
std::string unsupported_in(const Description& description) {
  std::string text = " arguments:";
  for (const std::string& name : description.names) text += " " + name;
  text += " ;";
  for (const auto& [section, blocks] : description.sections.blocks) {
    for (const Block& block : blocks) text += " " + without_marks(block.text);
  }
  std::string found =
      Table::of(description.sections.language).meaning_of("unsupported", on_one_line(folded(text)));
  if (!found.empty()) return found;
  if (description.has_an_odd_result) return translatable("a custom judge");
  return description.examples.empty() ? translatable("values that are not JSON") : "";
}

/// Also notes the tolerance that it states.
Traits traits_of(const Description& description, std::span<const Said> sentences,
                 Judging& judging) {
  const Language language = description.sections.language;
  Traits traits;
  for (const Said& said : sentences) {
    for (const Phrase& phrase : Table::of(language).find("function", said.sentence.skeleton)) {
      traits.insert(phrase.meaning);
      if (phrase.meaning == "tolerance" && !judging.tolerance)
        judging.tolerance = tolerance_in(said.sentence, phrase, language);
    }
  }
  for (const Block& block : description.sections.of(Section::notes)) {
    const std::string text = on_one_line(folded(without_marks(block.text)));
    for (const Phrase& phrase : Table::of(language).find("explanations", " " + text + " "))
      traits.insert(phrase.meaning);
  }
  return traits;
}

void add_comparison_of_results(const Traits& traits, const model::ValueType& result,
                               Judging& judging) {
  using AnyOrder = model::Comparison::AnyOrder;
  if (result.kind != model::ValueType::Kind::real) {
    judging.tolerance.reset();
  } else if (!judging.tolerance) {
    judging.tolerance = kUsualTolerance;
  }
  // The judge takes "all the ways" in any order, unless the statement speaks of one.
  const bool is_unordered = traits.contains("returns-all") && !traits.contains("ordered");
  const bool has_any_order =
      (traits.contains("any-order") || is_unordered) &&
      (result.depth > 0 || result.kind == model::ValueType::Kind::linked_list);
  if (has_any_order)
    judging.any_order =
        result.depth > 1 && traits.contains("sets") ? AnyOrder::all : AnyOrder::outer;
  // The second answer of an explanation is mostly the first one in another order.
  const bool is_one_number = result.depth == 0 && result.kind <= model::ValueType::Kind::boolean &&
                             result.kind != model::ValueType::Kind::nothing;
  const bool shows_another = traits.contains("other-answer") && !has_any_order && !is_one_number;
  judging.allows_many_answers =
      (traits.contains("any-answer") && !judging.tolerance) || shows_another;
}

}  // namespace

Statement read_function(Description description, std::span<const Sample> samples,
                        const std::optional<model::Signature>& function) {
  if (function && description.examples.empty()) add_examples(samples, *function, description);
  if (function) order_like(*function, description);
  Statement statement{description.title, description.url, as_markdown(description)};
  statement.notes = description.notes;
  statement.unsupported = tr(unsupported_in(description));
  std::vector<Said> sentences = sentences_with_code(description);
  const Traits traits = traits_of(description, sentences, statement.judging);
  model::Signature& signature =
      statement.function.emplace(signature_of(description, traits, function));
  add_comparison_of_results(traits, signature.result, statement.judging);
  if (!statement.unsupported.empty()) {
    statement.rules.why_none = tr("the problem needs {}", statement.unsupported);
    return statement;
  }
  for (const Example& example : description.examples) {
    Sample& sample = statement.samples.emplace_back();
    for (const Value& argument : example.arguments) sample.input += as_json(argument) + "\n";
    if (example.result) sample.output = as_json(*example.result) + "\n";
  }
  statement.rules =
      rules_of_arguments(description, std::move(sentences), statement.samples, signature);
  return statement;
}

}  // namespace upsolve::statement::functions
