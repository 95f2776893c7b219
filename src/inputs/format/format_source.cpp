#include "inputs/format/format_source.hpp"

#include "format/generate/mutate.hpp"
#include "format/generate/smallest.hpp"
#include "format/read/read.hpp"
#include "format/shrink/passes.hpp"
#include "format/shrink/shrink.hpp"
#include "inputs/format/format_features.hpp"
#include "inputs/format/format_figure.hpp"
#include "inputs/format/format_stream.hpp"
#include "inputs/format/mix.hpp"
#include "inputs/format/smaller_search.hpp"
#include "support/translation.hpp"

namespace upsolve::inputs {
namespace {

constexpr int kMostTriesToGenerate = 1000;
constexpr std::size_t kSmallestToChooseFrom = 50;

class FormatSource : public model::InputSource {
 public:
  explicit FormatSource(FormatRules rules)
      : InputSource({.wants_draw_summary = rules.built_in == nullptr || rules.narrowed,
                     .rules = rules.format.source,
                     .is_users_format = rules.built_in == nullptr}),
        rules_(std::move(rules)) {}

  model::Admission admit(std::string_view text, const Deadline& deadline,
                         bool exact_layout) const override {
    using enum model::Admission::Fault;
    try {
      format::Input input = exact_layout ? format::read_strictly(rules_.format, text)
                                         : format::read(rules_.format, text);
      if (const auto broken = rules_.broken_guarantee(input, deadline))
        return {.fault = breaks_guarantee, .cause = model::verbatim(*broken)};
      return {rules_.written(std::move(input))};
    } catch (const format::InputError& error) {
      return {.fault = rules_.narrowed ? outside_narrowing : malformed,
              .cause = model::verbatim(error.what())};
    }
  }

  std::optional<model::Input> propose(std::string_view text,
                                      const Deadline& deadline) const override {
    std::optional<model::Input> input;
    try {
      input = admit(text, deadline, false).input;
    } catch (const format::Undecided&) {
      return std::nullopt;
    }
    for (const format::Field& field : rules_.format.fields) {
      if (!input || !field.open) continue;
      const format::Column& column = input->structure<format::Input>().columns[field.id];
      for (std::size_t at = 0; at < column.size(); ++at) {
        if (column[at] < field.drawn.low || column[at] > field.drawn.high) return std::nullopt;
      }
    }
    return input;
  }

  std::unique_ptr<model::InputStream> stream(std::uint64_t seed, int /*jobs*/) const override {
    return format_stream(rules_, seed);
  }

  model::Input generate(std::uint64_t seed, std::uint64_t index) const override {
    Random random(seed, index);
    Mix mix(rules_, random);
    // Left to chance, most answers would be 0 or -1.
    const int picky_tries = rules_.built_in != nullptr && random.chance(80) ? 10 : 0;
    const bool largest = random.chance(8);
    for (int attempt = 0; attempt < kMostTriesToGenerate && !mix.refusal; ++attempt) {
      // Tiny inputs show little of a problem, so this takes the larger of two sizes.
      std::int64_t size = mix.any_size(true);
      size = largest && attempt < 20 ? mix.largest_size() : std::max(size, mix.any_size(true));
      std::optional<Candidate> found = mix.draw(mix.any_recipe(size, random.chance(50), true), {});
      if (found && (attempt >= picky_tries || found->score > 0))
        return rules_.written(std::move(found->input));
    }
    // Listing may still find what chance does not.
    std::vector<format::Input> listed =
        format::smallest_inputs(rules_.format, kSmallestToChooseFrom);
    random.shuffle(listed);
    for (format::Input& input : listed) {
      if (!rules_.broken_guarantee(input, {})) return rules_.written(std::move(input));
    }
    throw format::FormatError(
        mix.refusal.value_or(std::string(tr("found no input that meets the problem's guarantee"))));
  }

  std::optional<model::Input> mutate(const model::Input& input, Random& random,
                                     const Deadline& deadline) const override {
    std::optional<format::Input> changed =
        format::mutate(rules_.format, input.structure<format::Input>(), random);
    if (!changed || !is_legal(*changed, deadline)) return std::nullopt;
    return rules_.written(std::move(*changed));
  }

  model::Input shrink(const model::Input& failing, const model::Trial& trial) const override {
    const auto fails = [&](const format::Input& input) {
      try {
        return is_legal(input, trial.deadline) && trial.fails(rules_.written(input));
      } catch (const Interrupted&) {
        return false;
      }
    };
    const auto draw_smaller = [&](format::Shrinker& shrinker) {
      const std::size_t before = shrinker.weight().values;
      if (trial.may_lack_answers && rules_.built_in == nullptr) format::keep_a_window(shrinker);
      if (shrinker.weight().values == before)
        search_smaller_sizes(rules_, shrinker, trial.deadline);
    };
    return rules_.written(format::shrink(rules_.format, failing.structure<format::Input>(),
                                         {fails, trial.spent}, draw_smaller));
  }

  bool is_fair_for_time(const model::Input& input) const override {
    return format::open_multiple(rules_.format, input.structure<format::Input>()) <= 1;
  }

  std::optional<model::Figure> figure_of(const model::Input& input,
                                         const Deadline&) const override {
    return format_figure(rules_.format, input.structure<format::Input>());
  }
  model::Features features() const override { return format_features(rules_.format); }

 private:
  bool is_legal(const format::Input& input, const Deadline& deadline) const {
    try {
      return !rules_.broken_guarantee(input, deadline);
    } catch (const format::Undecided&) {
      return false;
    }
  }

  FormatRules rules_;
};

}  // namespace

std::shared_ptr<const model::InputSource> format_source(FormatRules rules) {
  return std::make_shared<FormatSource>(std::move(rules));
}

}  // namespace upsolve::inputs
