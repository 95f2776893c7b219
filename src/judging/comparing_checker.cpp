#include "judging/checkers.hpp"
#include "judging/compare.hpp"
#include "judging/difference.hpp"
#include "judging/json_values.hpp"

namespace upsolve::judging {
namespace {

class ComparingChecker : public model::Checker {
 public:
  ComparingChecker(model::Comparison comparison, std::optional<std::string> heading)
      : comparison_(comparison), heading_(std::move(heading)) {}

  model::Ruling judge(const model::Input& input, const std::string& output,
                      const std::optional<model::Answer>& answer, const Deadline&) override {
    if (output == answer->text) return {};
    std::vector<std::string> accepted = {answer->text};
    if (answer->as_saved) accepted.push_back(*answer->as_saved);
    if (heading_) accepted.push_back(*heading_ + "\n" + answer->text);

    const model::Comparison comparison =
        comparison_for(answer->text, rule_of(input.details().group));
    for (const std::string& right : accepted) {
      if (matches(right, output, comparison)) return {.doubts = doubts(input, right, output)};
    }
    if (comparison.mode == model::Comparison::Mode::values && !is_one_json_value(answer->text)) {
      throw model::ProblemError(model::message("answer-is-not-json",
                                               model::mention_input(input.text()),
                                               model::mention_input(answer->text)));
    }
    model::Sides sides{false, false};
    for (const std::string& right : accepted) {
      const model::Sides found = sides_with_answer(right, output, comparison);
      sides = {sides.front || found.front, sides.back || found.back};
    }
    return {sides.any() ? model::Verdict::extra_output : model::Verdict::wrong_answer, sides};
  }

  bool needs_an_answer() const override { return true; }
  std::optional<model::Comparison> comparison() const override { return comparison_; }

  void mark(const model::TestGroup& group, model::Verdict verdict, std::string_view whole_output,
            model::Counterexample& found) const override {
    found.comparison = comparison_for(found.expected.value_or(""), rule_of(group));
    if (model::rejects_the_output(verdict))
      found.near_miss = near_miss(*found.expected, whole_output, found.comparison);
    mark_difference(verdict, found, heading_);
  }

 private:
  model::Comparison rule_of(const model::TestGroup& group) const {
    return group.comparison.value_or(comparison_);
  }

  std::vector<model::Message> doubts(const model::Input& input, std::string_view answer,
                                     std::string_view output) const {
    std::vector<model::Message> all;
    // Any other mode is the rule of a known judge, or the user's own choice.
    if (comparison_.mode == model::Comparison::Mode::automatic) {
      if (const auto layout = layout_difference(answer, output))
        all.push_back(model::message("other-layout", model::mention_input(input.text()), *layout));
    }
    if (const auto integers = tolerated_integers(answer, output, rule_of(input.details().group))) {
      all.push_back(model::message("other-integer", *integers, model::mention_input(input.text())));
    }
    return all;
  }

  model::Comparison comparison_;
  std::optional<std::string> heading_;
};

}  // namespace

std::shared_ptr<model::Checker> comparing_checker(model::Comparison comparison,
                                                  std::optional<std::string> heading) {
  return std::make_shared<ComparingChecker>(comparison, std::move(heading));
}

}  // namespace upsolve::judging
