#include <set>

#include "judging/checkers.hpp"

namespace upsolve::judging {
namespace {

class CheckerByInput : public model::Checker {
 public:
  CheckerByInput(CheckersByInput own, std::shared_ptr<model::Checker> otherwise)
      : own_(std::move(own)), otherwise_(std::move(otherwise)) {}

  model::Ruling judge(const model::Input& input, const std::string& output,
                      const std::optional<model::Answer>& answer,
                      const Deadline& deadline) override {
    if (const auto own = own_.find(input.hash()); own != own_.end())
      return own->second->judge(input, output, answer, deadline);
    // A new input belongs to no group, so it fails only where every group's rule rejects it.
    model::Ruling ruling = otherwise_->judge(input, output, answer, deadline);
    std::set<const model::Checker*> asked;
    for (const auto& [hash, checker] : own_) {
      if (ruling.verdict == model::Verdict::passed) break;
      if (!asked.insert(checker.get()).second) continue;
      if (checker->judge(input, output, answer, deadline).verdict == model::Verdict::passed)
        return {};
    }
    return ruling;
  }

  bool needs_an_answer() const override { return otherwise_->needs_an_answer(); }
  std::optional<model::Comparison> comparison() const override { return otherwise_->comparison(); }
  void mark(model::Verdict verdict, std::string_view whole_output,
            model::Counterexample& found) const override {
    otherwise_->mark(verdict, whole_output, found);
  }

 private:
  CheckersByInput own_;
  std::shared_ptr<model::Checker> otherwise_;
};

}  // namespace

std::shared_ptr<model::Checker> checker_by_input(CheckersByInput own,
                                                 std::shared_ptr<model::Checker> otherwise) {
  return std::make_shared<CheckerByInput>(std::move(own), std::move(otherwise));
}

}  // namespace upsolve::judging
