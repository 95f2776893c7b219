#include "inputs/generator/generator_source.hpp"

#include <climits>
#include <deque>
#include <future>
#include <map>
#include <tuple>
#include <unordered_set>

#include "support/stopwatch.hpp"
#include "support/translation.hpp"

namespace upsolve::inputs {
namespace {

using Generators = std::vector<std::shared_ptr<Generator>>;

constexpr int kGeneratedPercent = 30;
constexpr int kMostFruitlessSeeds = 100;
constexpr int kSeedsOfAFairHearing = 20;
constexpr std::size_t kInputsWithEqualTime = 300;
constexpr double kSecondsToWait = 1;
constexpr double kSecondsToLookForSmaller = 2;
constexpr int kSeedsToLookForSmaller = 500;
constexpr std::size_t kMostValuesOfAShrunkInput = 50;

/// One run of a generator.
struct Generated {
  Generator* generator;
  std::uint64_t seed;
  std::optional<std::string> output;  ///< None if the generator is at fault.
  std::optional<model::Input> input;  ///< None for one that is to be passed over.
};

Generated run_generator(const model::InputSource& base, Generator& generator, std::uint64_t seed,
                        const Deadline& deadline) {
  if (!generator.can_be_used(deadline)) return {&generator, seed};
  try {
    std::string output = generator.output_for(seed, deadline);
    model::Admission admission = base.admit(output, deadline);
    if (admission.fault != model::Admission::Fault::malformed)
      return {&generator, seed, std::move(output), std::move(admission.input)};
    throw model::ProblemError(model::message("generated-input-is-illegal", generator.name(),
                                             std::to_string(seed), admission.cause));
  } catch (const model::ProblemError& fault) {
    generator.blame(fault);
    return {&generator, seed};
  }
}

/// Runs generators a few seeds ahead, on threads of their own, and takes the results in order.
class GeneratorStream : public model::InputStream {
 public:
  GeneratorStream(const model::InputSource& base, const Generators& generators, std::uint64_t seed,
                  int jobs)
      : base_(base),
        generators_(generators),
        base_stream_(base.stream(seed, jobs)),
        turns_(seed, 1),
        seeds_(seed, 2),
        jobs_(jobs) {}
  GeneratorStream(const GeneratorStream&) = delete;
  GeneratorStream& operator=(const GeneratorStream&) = delete;
  ~GeneratorStream() override { stop_.request_stop(); }

  std::optional<model::Drawn> next(model::Allowed allowed, const Deadline& deadline) override {
    // A generator opens, in case the base draws nothing. The base's smallest inputs come next, so
    // that a brute force has answered some before it meets more large ones.
    const bool generators_turn =
        given_.empty() || (given_.size() > 3 && turns_.chance(kGeneratedPercent));
    // A base that draws slowly must not keep a search from its first few hundred inputs.
    const bool base_is_slow = allowed.out_of_order && given_.size() < kInputsWithEqualTime &&
                              base_seconds_ > generator_seconds_ + kSecondsToWait;
    std::optional<model::Drawn> found;
    const Stopwatch watch;
    if (allowed.generated && (generators_turn || base_is_slow))
      found = next_generated(allowed.out_of_order && !base_ended_, deadline);
    const double generating = watch.seconds();
    generator_seconds_ += generating;
    if (!found) found = next_of_base(allowed, deadline);
    base_seconds_ += watch.seconds() - generating;
    if (!found && allowed.generated && !has_given_every_input())
      found = next_generated(false, deadline);
    return found;
  }

  std::optional<model::Drawn> largest(const Deadline& deadline) override {
    return base_stream_->largest(deadline);
  }

  std::optional<model::Drawn> from_an_unheard_generator(const Deadline& deadline) override {
    while (!has_given_every_input() && !has_heard_each(1)) {
      start_generators(/*may_skip=*/false);
      wait_for_the_first(/*may_skip=*/false, deadline);
      if (std::optional<model::Drawn> drawn = take_the_first(deadline)) return drawn;
    }
    return std::nullopt;
  }

  model::Owed owed() const override {
    model::Owed owed = base_stream_->owed();
    owed.opening |= fruitless_seeds_ < kMostFruitlessSeeds && !has_heard_each(kSeedsOfAFairHearing);
    return owed;
  }

  std::string rejection() const override { return base_stream_->rejection(); }
  bool has_given_every_input() const override { return base_stream_->has_given_every_input(); }

 private:
  bool is_new(const model::Input& input) { return given_.insert(input.hash()).second; }

  bool has_heard_each(int seeds) const {
    return heard_.size() == generators_.size() &&
           std::ranges::all_of(heard_, [&](const auto& one) { return one.second >= seeds; });
  }

  /// None unless that run has given a new legal input.
  std::optional<model::Drawn> take_the_first(const Deadline& deadline) {
    std::future<Generated> first = std::move(ahead_.front());
    ahead_.pop_front();
    Generated made = first.get();
    if (made.output) made.generator->note(made.seed, *made.output, deadline);
    // One that is at fault has no more to say.
    heard_[made.generator] += made.output ? 1 : kSeedsOfAFairHearing;
    if (!made.input || !is_new(*made.input)) return std::nullopt;
    return model::Drawn{std::move(*made.input), model::Origin::generator};
  }

  std::optional<model::Drawn> next_of_base(model::Allowed allowed, const Deadline& deadline) {
    while (!base_ended_) {
      std::optional<model::Drawn> found = base_stream_->next(allowed, deadline);
      base_ended_ = !found && allowed.large;
      if (!found || is_new(found->input)) return found;
    }
    return std::nullopt;
  }

  std::optional<model::Drawn> next_generated(bool may_skip, const Deadline& deadline) {
    while (fruitless_seeds_ < kMostFruitlessSeeds) {
      start_generators(may_skip);
      if (ahead_.empty() || !wait_for_the_first(may_skip, deadline)) break;
      if (std::optional<model::Drawn> drawn = take_the_first(deadline)) {
        fruitless_seeds_ = 0;
        return drawn;
      }
      // The base has its turn while a generator repeats itself.
      if (++fruitless_seeds_ % 4 == 0 && !base_ended_) break;
    }
    return std::nullopt;
  }

  void start_generators(bool may_skip) {
    for (std::size_t skipped = 0; std::ssize(ahead_) < jobs_ && skipped < generators_.size();) {
      Generator& generator = *generators_[started_++ % generators_.size()];
      if (may_skip && generator.is_being_built()) {
        ++skipped;
        continue;
      }
      ahead_.push_back(std::async(std::launch::async, in_this_locale(run_generator),
                                  std::cref(base_), std::ref(generator), seeds_.between(1, INT_MAX),
                                  Deadline(stop_.get_token())));
    }
  }

  /// A generator that has once kept the search waiting is from then on only taken when it is done.
  bool wait_for_the_first(bool may_skip, const Deadline& deadline) {
    const Deadline patience = Deadline().within(is_slow_ ? 0 : kSecondsToWait);
    const auto is_done = [&](int milliseconds) {
      return ahead_.front().wait_for(std::chrono::milliseconds(milliseconds)) ==
             std::future_status::ready;
    };
    while (!is_done(may_skip && is_slow_ ? 0 : 20)) {
      deadline.enforce();
      is_slow_ |= may_skip && patience.passed();
      if (may_skip && is_slow_) return false;
    }
    return true;
  }

  const model::InputSource& base_;
  const Generators& generators_;
  std::unique_ptr<model::InputStream> base_stream_;
  Random turns_;
  Random seeds_;
  int jobs_;
  std::stop_source stop_;
  std::deque<std::future<Generated>> ahead_;
  std::size_t started_ = 0;
  std::map<const Generator*, int> heard_;  ///< How many seeds of each have been taken.
  std::unordered_set<std::uint64_t> given_;
  double base_seconds_ = 0;  ///< That the search has waited for it, as for the generators below.
  double generator_seconds_ = 0;
  int fruitless_seeds_ = 0;  ///< In a row.
  bool base_ended_ = false;
  bool is_slow_ = false;
};

class GeneratorSource : public model::InputSource {
 public:
  GeneratorSource(std::shared_ptr<const model::InputSource> base, Generators generators)
      : InputSource(base->facts()), base_(std::move(base)), generators_(std::move(generators)) {}

  std::unique_ptr<model::InputStream> stream(std::uint64_t seed, int jobs) const override {
    return std::make_unique<GeneratorStream>(*base_, generators_, seed, jobs);
  }

  model::Input generate(std::uint64_t seed, std::uint64_t index) const override {
    Random random(seed, index);
    for (int tries = 0; tries < kMostFruitlessSeeds; ++tries) {
      Generated made = generate_one(random, {});
      if (made.input) return std::move(*made.input);
    }
    return base_->generate(seed, index);
  }

  model::Input shrink(const model::Input& failing, const model::Trial& trial) const override {
    model::Input smallest = base_->shrink(failing, trial);
    const bool stuck = smallest.size().values > kMostValuesOfAShrunkInput &&
                       std::ranges::none_of(generators_, &Generator::is_being_built);
    return !facts().knows_what_is_legal || stuck ? look_for_smaller(smallest, trial) : smallest;
  }

  /// A folder's generator is passed over where a pass can rest on other inputs.
  void require_sound_helpers(const Deadline& deadline) const override {
    std::optional<model::Message> fault;
    bool has_other_inputs = facts().knows_what_is_legal;
    for (const auto& generator : generators_) {
      const std::optional<model::Message> failed = generator->failed_trial(deadline);
      if (failed && !generator->may_be_passed_over()) throw model::ProblemError(*failed);
      if (failed) fault = failed;
      has_other_inputs |= !failed;
    }
    if (fault && !has_other_inputs) throw model::ProblemError(*fault);
  }

  std::vector<model::Message> warnings() const override {
    std::vector<model::Message> all = base_->warnings();
    for (const auto& generator : generators_) {
      if (auto warning = generator->warning()) all.push_back(std::move(*warning));
    }
    return all;
  }

  model::Admission admit(std::string_view text, const Deadline& deadline,
                         bool exact_layout) const override {
    return base_->admit(text, deadline, exact_layout);
  }
  std::optional<model::Input> mutate(const model::Input& input, Random& random,
                                     const Deadline& deadline) const override {
    return base_->mutate(input, random, deadline);
  }
  std::optional<model::Input> propose(std::string_view text,
                                      const Deadline& deadline) const override {
    return base_->propose(text, deadline);
  }
  std::optional<model::Figure> figure_of(const model::Input& input,
                                         const Deadline& deadline) const override {
    return base_->figure_of(input, deadline);
  }
  bool confirms(const model::Input& input, const Deadline& deadline) const override {
    return base_->confirms(input, deadline);
  }
  bool is_fair_for_time(const model::Input& input) const override {
    return base_->is_fair_for_time(input);
  }
  model::Features features() const override { return base_->features(); }

 private:
  Generated generate_one(Random& random, const Deadline& deadline) const {
    Generator& generator = *generators_[random.below(generators_.size())];
    return run_generator(*base_, generator, random.between(1, INT_MAX), deadline);
  }

  /// Goes on generating for a moment, and tries only the inputs that are smaller.
  model::Input look_for_smaller(model::Input smallest, const model::Trial& trial) const {
    const auto size_of = [](const model::Input& input) {
      return std::tuple(input.size().values, input.text().size(), input.size().largest_magnitude);
    };
    const Deadline deadline = trial.deadline.within(kSecondsToLookForSmaller);
    Random random(smallest.hash());
    std::unordered_set<std::uint64_t> tried;
    try {
      for (int seeds = 0; seeds < kSeedsToLookForSmaller && !trial.spent(); ++seeds) {
        const std::optional<model::Input> input = generate_one(random, deadline).input;
        if (input && size_of(*input) < size_of(smallest) && tried.insert(input->hash()).second &&
            trial.fails(*input)) {
          smallest = base_->shrink(*input, trial);
        }
      }
    } catch (const Interrupted&) {
      // The smallest so far stands.
    }
    return smallest;
  }

  std::shared_ptr<const model::InputSource> base_;
  Generators generators_;
};

}  // namespace

std::shared_ptr<const model::InputSource> with_generators(
    std::shared_ptr<const model::InputSource> base, Generators generators) {
  return std::make_shared<GeneratorSource>(std::move(base), std::move(generators));
}

}  // namespace upsolve::inputs
