#include "inputs/validator/validator_source.hpp"

#include <utility>

#include "inputs/validator/edit_stream.hpp"
#include "inputs/validator/guess.hpp"
#include "inputs/validator/random_edits.hpp"
#include "inputs/validator/text_input.hpp"
#include "inputs/validator/text_shrinker.hpp"
#include "support/translation.hpp"

namespace upsolve::inputs {
namespace {

constexpr int kEditsOfAGeneratedInput = 8;

class ValidatorSource : public model::InputSource {
 public:
  ValidatorSource(Validator validator, const std::vector<model::Input>& samples)
      : InputSource({.wants_draw_summary = true}),
        validator_(std::move(validator)),
        samples_(samples, validator_) {}

  model::Admission admit(std::string_view text, const Deadline& deadline, bool) const override {
    std::string copy(text);
    if (std::optional<model::Message> cause = validator_(copy, deadline))
      return {.fault = model::Admission::Fault::malformed, .cause = std::move(*cause)};
    return {.input = text_input(std::move(copy))};
  }

  std::optional<model::Input> propose(std::string_view text,
                                      const Deadline& deadline) const override {
    return admit(text, deadline, false).input;
  }

  std::unique_ptr<model::InputStream> stream(std::uint64_t seed, int /*jobs*/) const override {
    return editing::edit_stream(validator_, samples_, Random(seed));
  }

  model::Input generate(std::uint64_t seed, std::uint64_t index) const override {
    if (samples_.texts().empty())
      throw UserError(
          tr("a validator alone makes no inputs; add a sample, a generator or a format"));
    const auto edits = editing::edit_stream(validator_, samples_, Random(seed, index + 1));
    std::optional<model::Input> last;
    for (int done = 0; done < kEditsOfAGeneratedInput; ++done) {
      std::optional<model::Drawn> drawn = edits->next({}, {});
      if (!drawn) break;
      last = std::move(drawn->input);
    }
    if (!last)
      throw UserError(
          tr("the validator accepts no edit of the samples; add a generator or a format"));
    return *last;
  }

  std::optional<model::Input> mutate(const model::Input& input, Random& random,
                                     const Deadline& deadline) const override {
    std::vector<const format::Format*> fitting;
    for (const format::Format& format : samples_.formats(deadline)) {
      if (editing::read_if_it_fits(format, input.text())) fitting.push_back(&format);
    }
    const editing::Text text =
        fitting.empty() ? editing::change_a_word(input.text(), random)
                        : editing::mutate_values(*random.pick(fitting), input.text(), random);
    if (!text || *text == input.text()) return std::nullopt;
    return admit(*text, deadline, false).input;
  }

  model::Input shrink(const model::Input& failing, const model::Trial& trial) const override {
    editing::TextShrinker shrinker(failing, samples_.texts(), validator_, trial);
    shrinker.shrink();
    return shrinker.best();
  }

 private:
  Validator validator_;
  editing::Samples samples_;
};

}  // namespace

std::shared_ptr<const model::InputSource> validator_source(
    Validator validator, const std::vector<model::Input>& samples) {
  return std::make_shared<ValidatorSource>(std::move(validator), samples);
}

}  // namespace upsolve::inputs
