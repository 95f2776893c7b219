#include "check/crew.hpp"

#include <utility>

namespace upsolve::check {
namespace {

constexpr std::size_t kMostRunsAhead = 256;

}  // namespace

Crew::Crew(const Subject& subject, int jobs, std::function<std::optional<Case>()> supply)
    : subject_(subject), supply_(std::move(supply)) {
  for (int job = 0; job < jobs; ++job) workers_.emplace_back([this] { work(); });
}

Crew::~Crew() {
  const std::lock_guard lock(mutex_);
  stopping_ = true;
  for (const auto& judge : judges_) judge->cancel();
  has_room_.notify_all();
}

std::optional<Tried> Crew::next() {
  std::unique_lock lock(mutex_);
  if (std::exchange(failure_handed_out_, false)) --failures_waiting_;
  has_room_.notify_all();
  has_result_.wait(lock, [this] {
    return error_ || (slots_.empty() ? supply_ended_.load() : slots_.front().attempt.has_value());
  });
  if (error_) std::rethrow_exception(error_);
  if (slots_.empty()) return std::nullopt;
  Tried tried{std::move(slots_.front().tested), std::move(*slots_.front().attempt)};
  slots_.pop_front();
  failure_handed_out_ = tried.attempt.failed();
  return tried;
}

void Crew::work() {
  std::unique_lock lock(mutex_, std::defer_lock);
  try {
    auto judge = std::make_unique<Judge>(subject_);
    lock.lock();
    attempt_cases(*judges_.emplace_back(std::move(judge)), lock);
  } catch (const std::exception&) {
    if (!lock.owns_lock()) lock.lock();
    error_ = std::current_exception();
  }
  has_result_.notify_one();
}

void Crew::attempt_cases(Judge& judge, std::unique_lock<std::mutex>& lock) {
  for (;;) {
    has_room_.wait(lock, [this] {
      return stopping_ || (failures_waiting_ == 0 && slots_.size() < kMostRunsAhead);
    });
    if (stopping_ || supply_ended_) return;
    // Supplying may run the user's reference, so the others go on meanwhile. Its own lock keeps the
    // slots in order.
    lock.unlock();
    std::unique_lock supplying(supply_mutex_);
    std::optional<Case> next = supply_ended_ || stopping_ ? std::nullopt : supply_();
    lock.lock();
    supply_ended_ = !next;
    if (supply_ended_) return;
    // A deque keeps its elements in place, and this one stays until it has an attempt.
    Slot& slot = slots_.emplace_back(Slot{std::move(*next)});
    lock.unlock();
    supplying.unlock();
    Attempt attempt = judge.attempt(slot.tested);
    lock.lock();
    if (attempt.failed()) ++failures_waiting_;
    slot.attempt = std::move(attempt);
    has_result_.notify_one();
  }
}

}  // namespace upsolve::check
