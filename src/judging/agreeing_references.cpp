#include <algorithm>
#include <atomic>
#include <mutex>
#include <unordered_set>

#include "judging/oracles.hpp"

namespace upsolve::judging {
namespace {

class AgreeingReferences : public model::Oracle {
 public:
  explicit AgreeingReferences(References references)
      : references_(std::move(references)), asks_all_(!references_.trusted) {}

  std::optional<model::Answer> answer(const model::Input& input, Effort effort,
                                      const Deadline& deadline) override {
    if (!asks_all_) return first().answer(input, effort, deadline);
    Opinions opinions = ask_all(input, effort, deadline);
    return opinions.differ ? std::nullopt : std::move(opinions.answer);
  }

  bool vouches_for(const model::Input& input, const Deadline& deadline) override {
    const Opinions opinions =
        ask_all(input, references_.trusted ? Effort::confirm : Effort::insist, deadline);
    if (opinions.differ || !references_.trusted) return !opinions.differ;
    // Accepted solutions manage every input that the statement allows. Where one does not, the
    // validator is looser than the statement.
    return opinions.first_managed && std::ranges::all_of(loaded(), [&](const Named& other) {
             return other.oracle->vouches_for(input, deadline);
           });
  }

  bool is_a_step_up(const model::Input& input) const override {
    return first().is_a_step_up(input);
  }
  void restart() override {
    first().restart();
    for (const Named& other : loaded()) other.oracle->restart();
  }
  void require_an_answer() const override { first().require_an_answer(); }
  model::Agreement agreement() const override {
    const std::lock_guard lock(mutex_);
    return {std::ssize(agreed_), std::ssize(disputed_), dispute_};
  }

  std::vector<model::Message> warnings() const override {
    std::vector<model::Message> all = first().warnings();
    for (const Named& other : loaded()) {
      for (model::Message& warning : other.oracle->warnings()) all.push_back(std::move(warning));
    }
    const std::lock_guard lock(mutex_);
    if (dispute_) all.push_back(model::message("references-disagree", *dispute_, disputed_.size()));
    return all;
  }

 private:
  struct Named {
    model::Message name;
    std::shared_ptr<model::Oracle> oracle;
  };
  struct Opinions {
    std::optional<model::Answer> answer;
    bool first_managed = false;
    bool differ = false;
  };

  model::Oracle& first() const { return *references_.first; }

  std::vector<Named> loaded() const {
    const std::lock_guard lock(mutex_);
    return others_.value_or(std::vector<Named>());
  }

  std::vector<Named> others(const Deadline& deadline) {
    if (const std::lock_guard lock(mutex_); others_) return *others_;
    std::vector<Named> all;
    for (const SecondOpinion& other : references_.others) {
      if (auto oracle = other.load(deadline)) all.push_back({other.name, std::move(oracle)});
    }
    const std::lock_guard lock(mutex_);
    if (!others_) others_ = std::move(all);
    return *others_;
  }

  Opinions ask_all(const model::Input& input, Effort effort, const Deadline& deadline) {
    Opinions opinions{first().answer(input, effort, deadline)};
    opinions.first_managed = opinions.answer && !opinions.answer->passed_a_limit;
    model::Message name = references_.first_name;
    int agreements = 0;
    for (const Named& other : others(deadline)) {
      std::optional<model::Answer> second = other.oracle->answer(input, effort, deadline);
      if (!second) continue;
      if (!opinions.answer) {
        opinions.answer = std::move(second);
        name = other.name;
      } else if (agree(input, *opinions.answer, *second, deadline)) {
        ++agreements;
      } else {
        note_dispute(input, name, other.name);
        opinions.differ = true;
        return opinions;
      }
    }
    const std::lock_guard lock(mutex_);
    if (agreements > 0) agreed_.insert(input.hash());
    return opinions;
  }

  bool agree(const model::Input& input, const model::Answer& one, const model::Answer& other,
             const Deadline& deadline) const {
    return one.text == other.text ||
           references_.checker->judge(input, other.text, one, deadline).verdict ==
               model::Verdict::passed;
  }

  void note_dispute(const model::Input& input, const model::Message& one,
                    const model::Message& other) {
    asks_all_ = true;
    const std::lock_guard lock(mutex_);
    disputed_.insert(input.hash());
    if (dispute_ && input.text().size() >= shortest_disputed_) return;
    shortest_disputed_ = input.text().size();
    dispute_ = model::message("dispute", one, other, model::mention_input(input.text()));
  }

  References references_;
  std::atomic<bool> asks_all_;
  mutable std::mutex mutex_;
  std::optional<std::vector<Named>> others_;
  std::unordered_set<std::uint64_t> agreed_;
  std::unordered_set<std::uint64_t> disputed_;
  std::optional<model::Message> dispute_;  ///< On the shortest such input.
  std::size_t shortest_disputed_ = 0;
};

}  // namespace

std::shared_ptr<model::Oracle> agreeing_references(References references) {
  return std::make_shared<AgreeingReferences>(std::move(references));
}

}  // namespace upsolve::judging
