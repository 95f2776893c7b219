// A built-in problem lists its common mistakes, each with models that predict what a program with
// that mistake prints. Every model starts as a suspect, and is dropped at its first wrong
// prediction. The program is then run on inputs where the suspects differ from each other or from
// the right answer.
#include "diagnosis/mistakes/match_mistakes.hpp"

#include <algorithm>

#include "judging/compare.hpp"
#include "support/text.hpp"

namespace upsolve::diagnosis {
namespace {

using Kind = model::Prediction::Kind;
using Mistake = model::Mistake<model::Input>;
using Model = Mistake::Variant;

constexpr int kProbeRounds = 25;
constexpr std::size_t kMostCasesSearchedForAProbe = 120;
constexpr std::int64_t kLeastOfEachOutcome = 5;
constexpr std::size_t kMostValuesPredicted = 3000;  // The models are slow on larger inputs.

/// A prediction in one spelling, so that equal ones compare equal.
std::string predicted(const Model& variant, const Case& on) {
  model::Prediction prediction = variant(on.input);
  if (prediction.kind == Kind::crashes) return "crashes";
  if (prediction.kind == Kind::fixed_wrong) return "a fixed value";
  if (prediction.kind == Kind::right) return on.answer->text;
  return std::move(prediction.output);
}

/// A model that has predicted every run so far, and what it has learnt of the program.
struct Suspect {
  const Mistake* mistake;
  const Model* variant;
  model::Sides sides;  ///< Where the predicted words stand among any prompts.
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
    sides = sides & judging::sides_with_answer(
                        right ? tried.tested.answer->text : prediction.output, output);
    return sides.any();
  }
};

class MistakeMatcher {
 public:
  MistakeMatcher(const Evidence& evidence, ProbeSupply& supply)
      : evidence_(evidence), supply_(supply) {
    for (const Mistake& mistake : evidence.problem().mistakes) {
      for (const Model& variant : mistake.variants) {
        suspects_.push_back({&mistake, &variant, evidence.usual()});
      }
    }
  }

  std::optional<model::Diagnosis> conclude() {
    weigh_new_evidence();
    const std::vector<Mistake>& mistakes = evidence_.problem().mistakes;
    for (int round = 0; round < kProbeRounds && !suspects_.empty(); ++round) {
      // The program may have a second mistake, so the inputs that expose other ones are tried too.
      const Mistake& other = mistakes[round % mistakes.size()];
      const Model& cleared = other.variants[round / mistakes.size() % other.variants.size()];
      const Model right = [](const model::Input&) { return model::Prediction{}; };
      for (const Model* rival : {suspects_.back().variant, &right, &cleared}) {
        probe_against(*rival, false);
      }
      probe_against(right, true);
      if (const std::optional<Case> near = supply_.near_a_failure()) probe(*near);
    }
    if (suspects_.empty() || suspects_.front().mistake != suspects_.back().mistake)
      return std::nullopt;
    if (std::min(failures_, matches_ - failures_) < kLeastOfEachOutcome) return std::nullopt;
    const Mistake& mistake = *suspects_.front().mistake;
    return model::Diagnosis{mistake.id,
                            {model::message("mistake-matches", mistake.hint, matches_, failures_)}};
  }

 private:
  const Case& next_varied() { return supply_.varied()[cursor_++ % supply_.varied().size()]; }

  /// Probes a case on which the first suspect and a rival agree, or one on which they do not.
  void probe_against(const Model& rival, bool agreeing) {
    if (suspects_.empty() || &rival == suspects_.front().variant) return;
    const std::size_t searched = std::min(kMostCasesSearchedForAProbe, supply_.varied().size());
    for (std::size_t tries = 0; tries < searched && supply_.has_time(); ++tries) {
      const Case& next = next_varied();
      const bool agree = predicted(rival, next) == predicted(*suspects_.front().variant, next);
      if (agree == agreeing && probe(next)) return;
    }
  }

  bool probe(const Case& next) {
    if (suspects_.empty() || !supply_.has_time() || !supply_.probe({next})) return false;
    weigh_new_evidence();
    return true;
  }

  void weigh_new_evidence() {
    for (; weighed_ < evidence_.all().size() && !suspects_.empty(); ++weighed_) {
      const Tried& tried = evidence_.all()[weighed_];
      if (weighed_ > 0 && tried.tested.input.size().values > kMostValuesPredicted) continue;
      std::vector<Suspect> still;
      for (Suspect& suspect : suspects_) {
        if (suspect.predicts(tried)) still.push_back(std::move(suspect));
      }
      suspects_ = std::move(still);
      ++matches_;
      if (evidence_.failed(tried)) ++failures_;
    }
  }

  const Evidence& evidence_;
  ProbeSupply& supply_;
  std::vector<Suspect> suspects_;  ///< The models of one mistake stand together.
  std::size_t weighed_ = 0;
  std::size_t cursor_ = 0;
  std::int64_t matches_ = 0;
  std::int64_t failures_ = 0;
};

}  // namespace

std::optional<model::Diagnosis> match_mistakes(const Evidence& evidence, ProbeSupply& supply) {
  return MistakeMatcher(evidence, supply).conclude();
}

}  // namespace upsolve::diagnosis
