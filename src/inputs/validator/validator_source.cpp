#include "inputs/validator/validator_source.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_set>
#include <utility>

#include "inputs/validator/edit/explorer.hpp"
#include "inputs/validator/shrink/text_shrinker.hpp"
#include "inputs/validator/text_input.hpp"

namespace upsolve::inputs {
namespace {

constexpr std::size_t kMostWordsGained = 400;
constexpr int kMostMissesInARow = 300;
constexpr int kMissesThatDoubleTheSize = 10;
constexpr int kEditsOfAGeneratedInput = 8;

class EditStream : public model::InputStream {
 public:
  EditStream(const Validator& validator, const editing::Samples& samples, Random random)
      : validator_(validator), explorer_(samples, Random(random.next())), random_(random) {
    for (const editing::Reading& sample : samples.readings())
      samples_.insert(sample.document->input().hash());
  }

  std::optional<model::Drawn> next(model::Allowed /*allowed*/, const Deadline& deadline) override {
    while (misses_ < kMostMissesInARow) {
      if (!proposal_) proposal_ = explorer_.propose(most_words(), deadline);
      if (!proposal_) {
        misses_ += kMissesThatDoubleTheSize;
        continue;
      }
      const bool is_legal = !validator_(proposal_->text(), deadline);
      model::Input input = *std::exchange(proposal_, std::nullopt);
      explorer_.learn(input, is_legal);
      if (!is_legal || samples_.contains(input.hash())) {
        ++misses_;
        continue;
      }
      misses_ = 0;
      fewest_words_ =
          given_ == 0 ? input.size().values : std::min(fewest_words_, input.size().values);
      ++given_;
      return model::Drawn{std::move(input), model::Origin::validator};
    }
    return std::nullopt;
  }

 private:
  /// It grows with the inputs given, and for a while when nothing so small seems to be legal.
  std::size_t most_words() {
    const std::size_t gain =
        random_.between<std::size_t>(8, std::min(12 + given_ / 3, kMostWordsGained));
    return (fewest_words_ + gain) << std::min(misses_ / kMissesThatDoubleTheSize, 20);
  }

  const Validator& validator_;
  editing::Explorer explorer_;
  Random random_;
  std::unordered_set<std::uint64_t> samples_;
  std::optional<model::Input> proposal_;  ///< It waits here if its validation is interrupted.
  std::size_t given_ = 0;
  std::size_t fewest_words_ = 0;
  int misses_ = 0;  ///< In a row.
};

class ValidatorSource : public model::InputSource {
 public:
  ValidatorSource(Validator validator, std::vector<model::Input> samples)
      : InputSource({.wants_draw_summary = true}),
        validator_(std::move(validator)),
        given_(std::move(samples)) {}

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
    return std::make_unique<EditStream>(validator_, samples(), Random(seed));
  }

  model::Input generate(std::uint64_t seed, std::uint64_t index) const override {
    if (samples().readings().empty())
      throw UserError("a validator alone makes no inputs; add a sample, a generator or a format");
    EditStream edits(validator_, samples(), Random(seed, index + 1));
    std::optional<model::Input> last;
    for (int done = 0; done < kEditsOfAGeneratedInput; ++done) {
      std::optional<model::Drawn> drawn = edits.next({}, {});
      if (!drawn) break;
      last = std::move(drawn->input);
    }
    if (!last)
      throw UserError("the validator accepts no edit of the samples; add a generator or a format");
    return *last;
  }

  std::optional<model::Input> mutate(const model::Input& input, Random& random,
                                     const Deadline& deadline) const override {
    const editing::Reading reading =
        editing::read(std::make_shared<const editing::Document>(input), samples().layouts());
    std::optional<std::string> text = random.pick(editing::kSmallEdits)(reading, samples(), random);
    if (!text || *text == input.text()) return std::nullopt;
    return admit(*text, deadline, false).input;
  }

  model::Input shrink(const model::Input& failing, const model::Trial& trial) const override {
    editing::TextShrinker shrinker(failing, samples(), validator_, trial);
    shrinker.shrink();
    return shrinker.best()->input();
  }

 private:
  /// Studied at the first need, which `validate` and `show` never have.
  const editing::Samples& samples() const {
    std::call_once(studied_, [&] { samples_.emplace(given_); });
    return *samples_;
  }

  Validator validator_;
  std::vector<model::Input> given_;
  mutable std::once_flag studied_;
  mutable std::optional<editing::Samples> samples_;
};

}  // namespace

std::shared_ptr<const model::InputSource> validator_source(Validator validator,
                                                           std::vector<model::Input> samples) {
  return std::make_shared<ValidatorSource>(std::move(validator), std::move(samples));
}

}  // namespace upsolve::inputs
