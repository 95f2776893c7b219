#include <algorithm>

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
    // A new input belongs to no group, so it fails only where every group's rule rejects it.
    std::optional<model::Ruling> mildest;
    for (model::Checker* checker : checkers_of(input)) {
      model::Ruling ruling = checker->judge(input, output, answer, deadline);
      if (ruling.verdict == model::Verdict::passed) return ruling;
      if (!mildest || (ruling.partial && !mildest->partial)) mildest = std::move(ruling);
    }
    return *mildest;
  }

  void require_to_reject_junk(const model::Input& input, const std::optional<model::Answer>& answer,
                              const Deadline& deadline) override {
    for (model::Checker* checker : checkers_of(input))
      checker->require_to_reject_junk(input, answer, deadline);
  }

  bool needs_an_answer() const override { return otherwise_->needs_an_answer(); }
  std::optional<model::Comparison> comparison() const override { return otherwise_->comparison(); }
  void mark(model::Verdict verdict, std::string_view whole_output,
            model::Counterexample& found) const override {
    otherwise_->mark(verdict, whole_output, found);
  }

 private:
  /// Those that may acquit a program on this input.
  std::vector<model::Checker*> checkers_of(const model::Input& input) const {
    if (const auto own = own_.find(input.hash()); own != own_.end()) return {own->second.get()};
    std::vector<model::Checker*> all = {otherwise_.get()};
    for (const auto& [hash, checker] : own_)
      if (std::ranges::count(all, checker.get()) == 0) all.push_back(checker.get());
    return all;
  }

  CheckersByInput own_;
  std::shared_ptr<model::Checker> otherwise_;
};

}  // namespace

std::shared_ptr<model::Checker> checker_by_input(CheckersByInput own,
                                                 std::shared_ptr<model::Checker> otherwise) {
  return std::make_shared<CheckerByInput>(std::move(own), std::move(otherwise));
}

}  // namespace upsolve::judging
