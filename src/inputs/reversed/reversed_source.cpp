#include "inputs/reversed/reversed_source.hpp"

#include <mutex>

#include "inputs/reversed/reversed_features.hpp"
#include "inputs/reversed/reversed_figure.hpp"
#include "inputs/reversed/reversed_shrink.hpp"
#include "inputs/reversed/reversed_stream.hpp"
#include "inputs/validator/text_input.hpp"
#include "run/build/variant.hpp"
#include "run/text_search.hpp"
#include "support/translation.hpp"

namespace upsolve::inputs {
namespace {

/// A reverse validator has no catalogue, so the phrases of its "line 3: ..." are translated here.
/// Any other fault is in the words of the validator's author.
std::string translated_fault(const std::string& fault) {
  const std::string_view line = run::following(fault, "line ", ":");
  if (!fault.starts_with(fmt::format("line {}: ", line))) return fault;
  std::string cause(run::following(fault, ": ", ""));
  for (const std::string_view phrase :
       {translatable("the line should end"), translatable("the input should end"),
        translatable("there should be "), translatable(" is missing, but must be "),
        translatable(" is \""), translatable("\", but must be "), translatable("an integer"),
        translatable("a real number"), translatable("written with another number of decimals")})
    cause = run::replaced(cause, phrase, tr(phrase));
  return tr("line {}: {}", line, cause);
}

constexpr int kTriesToGenerate = 8;
constexpr std::size_t kFewestSamples = 4;

class ReversedSource : public model::InputSource {
 public:
  ReversedSource(ReverseValidator reversed, RealValidator real, std::vector<std::string> examples)
      : InputSource({.wants_draw_summary = true,
                     .rules = std::string(run::source_text(reversed.program())),
                     .language_of_rules = reversed.program().language}),
        reversed_(std::move(reversed)),
        real_(std::move(real)),
        examples_(std::move(examples)) {}

  model::Admission admit(std::string_view text, const Deadline& deadline, bool) const override {
    using Fault = model::Admission::Fault;
    const reverse_validator::Reply reply = reversed_.read(std::string(text), deadline);
    if (!reply.inputs.empty()) {
      const reverse_validator::Legal& legal = reply.inputs.front();
      if (!reversed_.is_within_narrowings(legal)) return {.fault = Fault::outside_narrowing};
      return {.input = reversed_.input_of(std::string(text), legal.spans)};
    }
    std::optional<model::Message> cause =
        model::message("validator-says", reversed_.name(), translated_fault(reply.fault));
    if (const Validator real = real_(deadline)) cause = real(std::string(text), deadline);
    if (cause) return {.fault = Fault::malformed, .cause = std::move(*cause)};
    return {.input = text_input(std::string(text))};
  }

  std::optional<model::Input> propose(std::string_view text,
                                      const Deadline& deadline) const override {
    const reverse_validator::Reply reply = reversed_.read(std::string(text), deadline);
    if (reply.inputs.empty()) return std::nullopt;
    const reverse_validator::Legal& legal = reply.inputs.front();
    if (!legal.open_values.empty() || !reversed_.is_within_narrowings(legal)) return std::nullopt;
    return reversed_.input_of(std::string(text), legal.spans);
  }

  bool confirms(const model::Input& input, const Deadline& deadline) const override {
    const Validator real = real_(deadline);
    return !real || !real(input.text(), deadline);
  }

  std::unique_ptr<model::InputStream> stream(std::uint64_t seed, int jobs) const override {
    return reversed_stream(reversed_, examples_, edits().texts->stream(seed, jobs), seed);
  }

  model::Input generate(std::uint64_t seed, std::uint64_t index) const override {
    Random random(seed, index);
    for (int tries = 0; tries < kTriesToGenerate; ++tries) {
      const reverse_validator::Plan plan{random.pick<std::int64_t>({3, 5, 8, 12, 30, 100})};
      const reverse_validator::Reply reply = reversed_.ask(
          {.job = reverse_validator::Job::draw, .seed = random.next(), .plans = {plan}}, {});
      for (const reverse_validator::Legal& legal : reply.inputs) {
        model::Input input = reversed_.input_of(legal.text, legal.spans);
        if (confirms(input, {})) return input;
      }
    }
    return edits().texts->generate(seed, index);
  }

  std::optional<model::Input> mutate(const model::Input& input, Random& random,
                                     const Deadline& deadline) const override {
    reverse_validator::Reply reply = reversed_.ask(
        {.job = reverse_validator::Job::mutate, .seed = random.next(), .texts = {input.text()}},
        deadline);
    if (reply.inputs.empty() || reply.inputs.front().text == input.text()) return std::nullopt;
    return reversed_.input_of(std::move(reply.inputs.front().text), reply.inputs.front().spans);
  }

  model::Input shrink(const model::Input& failing, const model::Trial& trial) const override {
    return shrink_by_replay(failing, reversed_, edits().samples, trial);
  }

  std::optional<model::Figure> figure_of(const model::Input& input,
                                         const Deadline& deadline) const override {
    return reversed_figure(reversed_, input, deadline);
  }
  model::Features features() const override { return reversed_features(reversed_); }

 private:
  struct Edits {
    Edits(const Validator& validator, const std::vector<model::Input>& legal)
        : samples(legal, validator), texts(validator_source(validator, legal)) {}

    editing::Samples samples;
    std::shared_ptr<const model::InputSource> texts;
  };

  /// Prepares the edits of texts at their first use. They guess the structure from a few legal
  /// inputs, so some are drawn if the examples are too few.
  const Edits& edits() const {
    std::call_once(prepared_, [&] {
      std::vector<model::Input> legal;
      legal.reserve(examples_.size());
      for (const std::string& example : examples_) legal.push_back(text_input(example));
      if (legal.size() < kFewestSamples) {
        const reverse_validator::Request request{.job = reverse_validator::Job::draw,
                                                 .plans = {{3}, {5}, {7}, {10}}};
        for (reverse_validator::Legal& drawn : reversed_.ask(request, {}).inputs)
          legal.push_back(text_input(std::move(drawn.text)));
      }
      edits_.emplace(cautious_validator(reversed_), legal);
    });
    return *edits_;
  }

  ReverseValidator reversed_;
  RealValidator real_;
  std::vector<std::string> examples_;
  mutable std::once_flag prepared_;
  mutable std::optional<Edits> edits_;
};

}  // namespace

std::shared_ptr<const model::InputSource> reversed_source(ReverseValidator reversed,
                                                          RealValidator real,
                                                          std::vector<std::string> examples) {
  return std::make_shared<ReversedSource>(std::move(reversed), std::move(real),
                                          std::move(examples));
}

}  // namespace upsolve::inputs
