// Each request costs a process, so inputs are asked for in batches and handed out one by one. The
// first batch has the corners of the smallest sizes, and an early one lists every input if there
// are few. Later batches are small draws, mutations of earlier inputs or edited texts, with a large
// input now and then. A batch that gives nothing new is idle, and a long run of those ends the
// drawing.
#include "inputs/reversed/reversed_stream.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <unordered_set>

#include "support/translation.hpp"

namespace upsolve::inputs {
namespace {

using reverse_validator::Corner;
using reverse_validator::Plan;

constexpr int kPlansOfABatch = 16;
constexpr std::size_t kMostBytesOfAParent = 2000;
constexpr std::size_t kMostParents = 200;
constexpr int kIdleBatchesThatEndIt = 24;
constexpr int kBatchBeforeListing = 2;
constexpr int kBatchesBeforeALargeInput = 3;
constexpr int kMostMissesOfASize = 3;
constexpr std::array<Plan, 5> kFirstLargePlans{{{200},
                                                {3000},
                                                {reverse_validator::kLargestSize},
                                                {100, Corner::most},
                                                {reverse_validator::kLargestSize, Corner::most}}};

class ReversedStream : public model::InputStream {
 public:
  ReversedStream(const ReverseValidator& reversed, std::vector<std::string> examples,
                 std::unique_ptr<model::InputStream> edits, std::uint64_t seed)
      : reversed_(reversed), edits_(std::move(edits)), random_(seed) {
    for (std::string& example : examples) keep_as_a_parent(std::move(example));
  }

  std::optional<model::Drawn> next(model::Allowed allowed, const Deadline& deadline) override {
    while (ready_.empty() && !has_listed_all_ && idle_batches_ < kIdleBatchesThatEndIt) {
      add_a_batch(allowed, deadline);
      idle_batches_ = ready_.empty() ? idle_batches_ + 1 : 0;
      ++batches_;
    }
    if (ready_.empty() && !has_listed_all_) add_edits(1, deadline);
    if (ready_.empty()) return std::nullopt;
    model::Drawn first = std::move(ready_.front());
    ready_.pop_front();
    return first;
  }

  std::optional<model::Drawn> largest(const Deadline& deadline) override {
    const std::size_t before = ready_.size();
    while (owed().largest) add_a_large_input({reverse_validator::kLargestSize}, deadline);
    if (ready_.size() == before) return std::nullopt;
    model::Drawn last = std::move(ready_.back());
    ready_.pop_back();
    return last;
  }

  /// A validator states no sizes, so its largest are known only as far as they can be drawn.
  model::Owed owed() const override {
    if (has_listed_all_) return {};
    return {.largest = !has_tried_the_largest_,
            .opening = large_inputs_ < std::ssize(kFirstLargePlans) &&
                       idle_batches_ < kIdleBatchesThatEndIt};
  }

  std::string rejection() const override { return fault_; }
  bool has_given_every_input() const override { return has_listed_all_ && ready_.empty(); }

 private:
  void add_a_batch(model::Allowed allowed, const Deadline& deadline) {
    if (batches_ == 0) return add_draws(opening(), deadline);
    if (batches_ == kBatchBeforeListing) return add_every_input(deadline);
    const bool large_is_due = batches_ >= kBatchesBeforeALargeInput + 3 * large_inputs_;
    if (allowed.large && large_is_due) {
      add_a_large_input(large_plan(), deadline);
      ++large_inputs_;
      return;
    }
    const int turn = random_.between(0, 99);
    // When draws have just given nothing new, edits and mutations get more of the turns.
    if (turn < (draws_are_idle_ ? 30 : 4)) return add_edits(kPlansOfABatch / 2, deadline);
    if (turn < (draws_are_idle_ ? 70 : 24) && !parents_.empty()) return add_mutations(deadline);
    std::vector<Plan> plans(kPlansOfABatch);
    for (Plan& plan : plans) plan = small_plan();
    add_draws(std::move(plans), deadline);
    draws_are_idle_ = ready_.empty();
  }

  static std::vector<Plan> opening() {
    std::vector<Plan> plans;
    for (const std::int64_t size : {0, 1, 2, 3}) {
      for (const Corner corner : {Corner::simplest, Corner::none, Corner::least, Corner::most})
        plans.push_back({size, corner});
    }
    return plans;
  }

  Plan small_plan() {
    // Idle batches raise the size, since a validator may allow nothing tiny.
    const std::int64_t most =
        random_.pick({2, 3, 4, 5, 6, 6, 8, 8, 12, 20, 50}) + 2 * idle_batches_;
    Plan plan{random_.between<std::int64_t>((most + 1) / 2, most)};
    if (random_.chance(4)) plan.corner = random_.pick({Corner::least, Corner::most});
    return plan;
  }

  Plan large_plan() {
    if (large_inputs_ < std::ssize(kFirstLargePlans)) return kFirstLargePlans[large_inputs_];
    return {random_.chance(15) ? reverse_validator::kLargestSize
                               : random_.pick<std::int64_t>({70, 100, 150, 300, 1000, 3000})};
  }

  void add_a_large_input(Plan plan, const Deadline& deadline) {
    if (misses_by_size_[plan.size] == kMostMissesOfASize) return;
    const reverse_validator::Reply reply = reversed_.ask(
        {.job = reverse_validator::Job::draw, .seed = random_.next(), .plans = {plan}}, deadline);
    int& misses = misses_by_size_[plan.size];
    misses = reply.inputs.empty() ? misses + 1 : 0;
    has_tried_the_largest_ |= plan.size == reverse_validator::kLargestSize &&
                              (misses == 0 || misses == kMostMissesOfASize);
    add(reply, 1);
  }

  void add_draws(std::vector<Plan> plans, const Deadline& deadline) {
    const std::int64_t count = std::ssize(plans);
    add(reversed_.ask({.job = reverse_validator::Job::draw,
                       .seed = random_.next(),
                       .plans = std::move(plans)},
                      deadline),
        count);
  }

  void add_every_input(const Deadline& deadline) {
    reverse_validator::Reply reply = reversed_.ask({.job = reverse_validator::Job::list}, deadline);
    has_listed_all_ = !reply.inputs.empty();
    random_.shuffle(reply.inputs);
    add(reply, std::ssize(reply.inputs));
  }

  void add_mutations(const Deadline& deadline) {
    reverse_validator::Request request{.job = reverse_validator::Job::mutate,
                                       .seed = random_.next()};
    for (int left = kPlansOfABatch; left > 0; --left)
      request.texts.push_back(random_.pick(parents_));
    add(reversed_.ask(std::move(request), deadline), kPlansOfABatch);
  }

  void add_edits(int count, const Deadline& deadline) {
    while (count > 0 && edits_) {
      std::optional<model::Drawn> edited = edits_->next({}, deadline);
      if (!edited) return edits_.reset();
      if (!given_.insert(edited->input.hash()).second) continue;
      keep_as_a_parent(edited->input.text());
      ready_.push_back(std::move(*edited));
      --count;
    }
  }

  void add(const reverse_validator::Reply& reply, std::int64_t asked_for) {
    counts_.draws += asked_for;
    if (const std::int64_t missing = asked_for - std::ssize(reply.inputs); missing > 0) {
      fault_ = reply.fault;
      counts_.rejected[translatable("the validator refuses them")] += missing;
    }
    for (const reverse_validator::Legal& legal : reply.inputs) {
      model::Input input = reversed_.input_of(legal.text, legal.spans);
      if (!reversed_.is_within_narrowings(legal) || !given_.insert(input.hash()).second) continue;
      keep_as_a_parent(legal.text);
      const bool is_largest = legal.size == reverse_validator::kLargestSize;
      ready_.push_back({std::move(input), model::Origin::validator, is_largest, is_largest,
                        std::exchange(counts_, {})});
    }
  }

  void keep_as_a_parent(std::string text) {
    if (text.size() > kMostBytesOfAParent && !parents_.empty()) return;
    if (parents_.size() < kMostParents) return parents_.push_back(std::move(text));
    parents_[random_.below(kMostParents)] = std::move(text);
  }

  const ReverseValidator& reversed_;
  std::unique_ptr<model::InputStream> edits_;  ///< Null once the edits have run out.
  Random random_;
  std::deque<model::Drawn> ready_;
  std::vector<std::string> parents_;
  std::unordered_set<std::uint64_t> given_;
  model::DrawCounts counts_;
  std::string fault_;
  int batches_ = 0;
  int large_inputs_ = 0;
  int idle_batches_ = 0;                        ///< How many batches in a row gave nothing new.
  std::map<std::int64_t, int> misses_by_size_;  ///< Failed draws in a row at each size.
  bool draws_are_idle_ = false;
  bool has_listed_all_ = false;
  bool has_tried_the_largest_ = false;
};

}  // namespace

std::unique_ptr<model::InputStream> reversed_stream(const ReverseValidator& reversed,
                                                    std::vector<std::string> examples,
                                                    std::unique_ptr<model::InputStream> edits,
                                                    std::uint64_t seed) {
  return std::make_unique<ReversedStream>(reversed, std::move(examples), std::move(edits), seed);
}

}  // namespace upsolve::inputs
