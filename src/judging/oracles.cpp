#include "judging/oracles.hpp"

namespace upsolve::judging {
namespace {

using model::Answer;

class SolverOracle : public model::Oracle {
 public:
  explicit SolverOracle(std::function<std::string(const model::Input&)> solve)
      : solve_(std::move(solve)) {}

  std::optional<Answer> answer(const model::Input& input, Effort, const Deadline&) override {
    return Answer{solve_(input)};
  }
  bool is_free() const override { return true; }

 private:
  std::function<std::string(const model::Input&)> solve_;
};

class AnswerFileOracle : public model::Oracle {
 public:
  explicit AnswerFileOracle(std::shared_ptr<model::Oracle> otherwise)
      : otherwise_(std::move(otherwise)) {}

  std::optional<Answer> answer(const model::Input& input, Effort effort,
                               const Deadline& deadline) override {
    if (input.details().answer) return input.details().answer;
    return otherwise_ ? otherwise_->answer(input, effort, deadline) : std::nullopt;
  }

  bool vouches_for(const model::Input& input, const Deadline& deadline) override {
    return !otherwise_ || input.details().answer || otherwise_->vouches_for(input, deadline);
  }
  bool answers_new_inputs() const override { return otherwise_ != nullptr; }
  bool is_a_step_up(const model::Input& input) const override {
    return otherwise_ && otherwise_->is_a_step_up(input);
  }
  void restart() override {
    if (otherwise_) otherwise_->restart();
  }
  void require_an_answer() const override {
    if (otherwise_) otherwise_->require_an_answer();
  }
  model::Agreement agreement() const override {
    return otherwise_ ? otherwise_->agreement() : model::Agreement();
  }
  std::vector<model::Message> warnings() const override {
    return otherwise_ ? otherwise_->warnings() : std::vector<model::Message>();
  }

 private:
  std::shared_ptr<model::Oracle> otherwise_;
};

}  // namespace

std::shared_ptr<model::Oracle> solver_oracle(
    std::function<std::string(const model::Input&)> solve) {
  return std::make_shared<SolverOracle>(std::move(solve));
}

std::shared_ptr<model::Oracle> answer_file_oracle(std::shared_ptr<model::Oracle> otherwise) {
  return std::make_shared<AnswerFileOracle>(std::move(otherwise));
}

}  // namespace upsolve::judging
