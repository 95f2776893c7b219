#include "check/search/variations.hpp"

#include <algorithm>
#include <unordered_set>

#include "check/search/branch_guide.hpp"
#include "check/search/compared_values.hpp"
#include "inputs/variation/text_variations.hpp"
#include "run/build/variant.hpp"
#include "run/helper_program.hpp"
#include "support/stopwatch.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kInputsBeforeVariations = 60;
constexpr int kPercentOfVariations = 25;
constexpr int kPercentOfComparedValues = 20;
constexpr int kPercentOfInputsTraced = 15;
constexpr int kTriesForAVariation = 3;
constexpr int kMissesThatThinThemOut = 60;
constexpr std::size_t kMostValuesOfAParent = 40;
constexpr std::size_t kMostParents = 100;
constexpr double kSecondsBeforeGuiding = 2;
constexpr double kShareOfTheTimeForGuiding = 0.15;

/// The constants of the solution, the first reference and the rules.
inputs::Constants constants_of(const Subject& subject) {
  inputs::Constants constants;
  constants.add_those_of(run::source_text(subject.program), subject.program.language);
  if (const auto& references = subject.problem.references; !references.empty()) {
    const run::Program& reference = references.front().program->program();
    constants.add_those_of(run::source_text(reference), reference.language);
  }
  const model::SourceFacts& facts = subject.problem.inputs->facts();
  constants.add_those_of(facts.rules, facts.language_of_rules);
  return constants;
}

class VariedStream : public model::InputStream {
 public:
  VariedStream(const Subject& subject, std::uint64_t seed, int jobs, MakeGuide make_guide)
      : subject_(subject),
        source_(*subject.problem.inputs),
        own_(source_.stream(seed, jobs)),
        random_(seed, 3),
        make_guide_(make_guide),
        texts_(constants_of(subject)) {}

  std::optional<model::Drawn> next(model::Allowed allowed, const Deadline& deadline) override {
    const int percent = misses_ < kMissesThatThinThemOut ? kPercentOfVariations : 2;
    const bool varies =
        given_.size() >= kInputsBeforeVariations && !parents_.empty() && random_.chance(percent);
    std::optional<model::Drawn> drawn = varies ? variation(deadline) : std::nullopt;
    if (!drawn && guide_ && random_.chance(kPercentOfComparedValues))
      drawn = with_a_compared_value(deadline);
    while (!drawn) {
      drawn = own_->next(allowed, deadline);
      if (!drawn) return drawn;
      if (given_.contains(drawn->input.hash())) drawn.reset();
    }
    given_.insert(drawn->input.hash());
    if (drawn->input.size().values <= kMostValuesOfAParent) learn_from(*drawn, deadline);
    return drawn;
  }

  std::optional<model::Drawn> largest(const Deadline& deadline) override {
    return own_->largest(deadline);
  }
  std::optional<model::Drawn> from_an_unheard_generator(const Deadline& deadline) override {
    return own_->from_an_unheard_generator(deadline);
  }
  model::Owed owed() const override { return own_->owed(); }
  std::string rejection() const override { return own_->rejection(); }
  bool has_given_every_input() const override { return own_->has_given_every_input(); }

 private:
  void learn_from(const model::Drawn& drawn, const Deadline& deadline) {
    texts_.learn_from(drawn.input.text());
    const model::Drawn parent{drawn.input, drawn.origin};
    if (parents_.size() < kMostParents) parents_.push_back(parent);
    parents_[random_.below(parents_.size())] = parent;

    const double now = watch_.seconds();
    if (make_guide_ == nullptr || now < kSecondsBeforeGuiding ||
        guiding_seconds_ > kShareOfTheTimeForGuiding * now)
      return;
    if (!guide_) guide_ = make_guide_(subject_);
    const bool is_new = guide_->reaches_a_new_branch(drawn.input, deadline);
    if (is_new) on_new_branches_.push_back(parent);
    if (is_new || random_.chance(kPercentOfInputsTraced))
      compared_.learn_from(parent, *guide_, deadline);
    guiding_seconds_ += watch_.seconds() - now;
  }

  std::optional<model::Drawn> with_a_compared_value(const Deadline& deadline) {
    for (int tries = 0; tries < kTriesForAVariation; ++tries) {
      const std::optional<ComparedValues::Proposal> proposal = compared_.next();
      if (!proposal) break;
      const std::optional<model::Input> made = source_.propose(proposal->text, deadline);
      if (made && !given_.contains(made->hash())) return model::Drawn{*made, proposal->origin};
    }
    return std::nullopt;
  }

  std::optional<model::Drawn> variation(const Deadline& deadline) {
    for (int tries = 0; tries < kTriesForAVariation; ++tries) {
      const bool follows_a_branch = !on_new_branches_.empty() && random_.chance(50);
      // The branches that were found last are the rarest.
      const std::size_t back = random_.below(1 + random_.below(on_new_branches_.size() + 1));
      const model::Drawn parent =
          follows_a_branch ? on_new_branches_.rbegin()[std::min(back, on_new_branches_.size() - 1)]
                           : random_.pick(parents_);
      const std::optional<model::Input> made =
          follows_a_branch && random_.chance(60)
              ? source_.mutate(parent.input, random_, deadline)
              : source_.propose(texts_.vary(parent.input.text(), random_), deadline);
      const bool is_new = made && !given_.contains(made->hash());
      misses_ = is_new ? 0 : misses_ + 1;
      if (is_new) return model::Drawn{*made, parent.origin};
    }
    return std::nullopt;
  }

  const Subject& subject_;
  const model::InputSource& source_;
  std::unique_ptr<model::InputStream> own_;
  Random random_;
  MakeGuide make_guide_;
  inputs::TextVariations texts_;
  std::unordered_set<std::uint64_t> given_;
  std::vector<model::Drawn> parents_;
  int misses_ = 0;  ///< How many variations in a row were illegal or not new.
  Stopwatch watch_;
  double guiding_seconds_ = 0;
  std::unique_ptr<BranchGuide> guide_;
  std::vector<model::Drawn> on_new_branches_;
  ComparedValues compared_;
};

}  // namespace

std::unique_ptr<model::InputStream> varied_stream(const Subject& subject, std::uint64_t seed,
                                                  int jobs, MakeGuide make_guide) {
  const model::InputSource& source = *subject.problem.inputs;
  if (!source.facts().knows_what_is_legal) return source.stream(seed, jobs);
  return std::make_unique<VariedStream>(subject, seed, jobs, make_guide);
}

}  // namespace upsolve::check
