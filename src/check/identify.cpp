#include "check/identify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::check {
namespace {

using Kind = model::Prediction::Kind;

constexpr int kProbeRounds = 25;
constexpr std::size_t kMostCasesSearched = 120;  // For one that tells two models apart.
constexpr std::int64_t kLeastOfEachOutcome = 5;
constexpr std::size_t kMostValuesPredicted = 3000;  // The models are plain, and slow beyond this.

/// A prediction in one spelling, so that equal ones compare equal.
std::string predicted(const model::Variant& variant, const Case& on) {
  model::Prediction prediction = variant(on.input);
  if (prediction.kind == Kind::crashes) return "crashes";
  if (prediction.kind == Kind::fixed_wrong) return "a fixed value";
  if (prediction.kind == Kind::right) return on.expected;
  return std::move(prediction.output);
}

/// A variant that has been right so far, and what it has learnt of the program on the way.
struct Suspect {
  const model::Mistake* mistake;
  const model::Variant* variant;
  Sides sides;  ///< Where the predicted words stand among any prompts.
  std::optional<std::string> fixed_output;

  bool predicts(const Tried& tried) {
    const model::Prediction prediction = (*variant)(tried.tested.input);
    const bool crashed = tried.attempt.verdict == model::Verdict::runtime_error;
    if (crashed || prediction.kind == Kind::crashes)
      return crashed && prediction.kind == Kind::crashes;
    const std::string& output = tried.attempt.outcome.output;
    if (prediction.kind == Kind::fixed_wrong) {
      if (!fixed_output) fixed_output = output;
      return tried.attempt.failed(sides) && output == *fixed_output && !words(output).empty();
    }
    const bool right = prediction.kind == Kind::right;
    sides = sides &
            judging::sides_with_answer(right ? tried.tested.expected : prediction.output, output);
    return sides.any();
  }
};

class Inquiry {
 public:
  explicit Inquiry(Evidence& evidence) : evidence_(evidence) {
    for (const model::Mistake& mistake : evidence.problem().mistakes) {
      for (const model::Variant& variant : mistake.variants) {
        suspects_.push_back({&mistake, &variant, evidence.usual()});
      }
    }
  }

  std::optional<model::Diagnosis> conclude() {
    weigh_new_evidence();
    const std::vector<model::Mistake>& mistakes = evidence_.problem().mistakes;
    for (int round = 0; round < kProbeRounds && !suspects_.empty(); ++round) {
      // A rival that is already cleared still shows where a second mistake would come out.
      const model::Mistake& other = mistakes[round % mistakes.size()];
      const model::Variant& cleared =
          other.variants[round / mistakes.size() % other.variants.size()];
      const model::Variant right = [](const format::Input&) { return model::Prediction{}; };
      for (const model::Variant* rival : {suspects_.back().variant, &right, &cleared}) {
        probe_against(*rival, false);
      }
      probe_against(right, true);
      if (const std::optional<Case> near = evidence_.near_a_failure()) probe(*near);
    }
    if (suspects_.empty() || suspects_.front().mistake != suspects_.back().mistake)
      return std::nullopt;
    if (std::min(failures_, matches_ - failures_) < kLeastOfEachOutcome) return std::nullopt;
    const model::Mistake& mistake = *suspects_.front().mistake;
    return model::Diagnosis{
        mistake.id,
        {model::verbatim(
            fmt::format("{0} This mistake matches on {1} of {1} inputs, {2} of them failing.",
                        mistake.hint, with_commas(matches_), with_commas(failures_)))}};
  }

 private:
  const Case& next_varied() { return evidence_.varied()[cursor_++ % evidence_.varied().size()]; }

  /// Probes a case on which the first suspect and a rival agree, or one on which they do not.
  void probe_against(const model::Variant& rival, bool agreeing) {
    if (suspects_.empty() || &rival == suspects_.front().variant) return;
    const std::size_t searched = std::min(kMostCasesSearched, evidence_.varied().size());
    for (std::size_t tries = 0; tries < searched && evidence_.has_time(); ++tries) {
      const Case& next = next_varied();
      const bool agree = predicted(rival, next) == predicted(*suspects_.front().variant, next);
      if (agree == agreeing && probe(next)) return;
    }
  }

  bool probe(const Case& next) {
    if (suspects_.empty() || !evidence_.has_time() || !evidence_.probe(next)) return false;
    weigh_new_evidence();
    return true;
  }

  void weigh_new_evidence() {
    for (; weighed_ < evidence_.all().size() && !suspects_.empty(); ++weighed_) {
      const Tried& tried = evidence_.all()[weighed_];
      if (weighed_ > 0 && tried.tested.input.value_count() > kMostValuesPredicted) continue;
      std::vector<Suspect> still;
      for (Suspect& suspect : suspects_) {
        if (suspect.predicts(tried)) still.push_back(std::move(suspect));
      }
      suspects_ = std::move(still);
      ++matches_;
      if (evidence_.failed(tried)) ++failures_;
    }
  }

  Evidence& evidence_;
  std::vector<Suspect> suspects_;  ///< Those of one mistake stand together.
  std::size_t weighed_ = 0;
  std::size_t cursor_ = 0;
  std::int64_t matches_ = 0;
  std::int64_t failures_ = 0;
};

}  // namespace

std::optional<model::Diagnosis> identify(Evidence& evidence) {
  return Inquiry(evidence).conclude();
}

}  // namespace upsolve::check
