#include "check/crew.hpp"

#include <utility>

namespace upsolve::check {
namespace {

constexpr std::size_t kMostRunsAhead = 256;

}  // namespace

Crew::Crew(const Subject& subject, int jobs, Supply& supply, const Deadline& deadline)
    : subject_(subject), supply_(supply), deadline_(deadline.cancelled_by(stop_.get_token())) {
  for (int job = 0; job < jobs; ++job) workers_.emplace_back([this] { work(); });
}

Crew::~Crew() {
  stop_.request_stop();
  const std::lock_guard lock(mutex_);
  has_room_.notify_all();
}

std::optional<Tried> Crew::next() {
  std::unique_lock lock(mutex_);
  if (std::exchange(failure_handed_out_, false)) --failures_waiting_;
  has_room_.notify_all();
  has_result_.wait(lock, [this] { return !slots_.empty() && slots_.front().done; });
  Slot& first = slots_.front();
  if (first.error) std::rethrow_exception(first.error);
  if (!first.tried) return std::nullopt;
  Tried tried = std::move(*first.tried);
  slots_.pop_front();
  failure_handed_out_ = tried.attempt.failed();
  return tried;
}

void Crew::work() {
  std::optional<Judge> judge;
  for (bool more = true; more;) {
    std::unique_lock supplying(supply_mutex_);
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [this] {
      return deadline_.cancelled() || (failures_waiting_ == 0 && slots_.size() < kMostRunsAhead);
    });
    if (deadline_.cancelled() || supply_ended_) return;
    // A deque keeps its elements in place, and this one stays until it is done.
    Slot& slot = slots_.emplace_back();
    lock.unlock();

    Slot result{.done = true};
    try {
      std::optional<Case> next = next_case();
      supplying.unlock();
      if (next) {
        if (!judge) judge.emplace(subject_);
        Attempt attempt = judge->attempt(*next, deadline_);
        supply_.finished(*next);
        result.tried = {std::move(*next), std::move(attempt)};
      }
    } catch (const std::exception&) {
      result.error = std::current_exception();
    }
    lock.lock();
    more = result.tried.has_value();
    if (more && result.tried->attempt.failed()) ++failures_waiting_;
    slot = std::move(result);
    has_result_.notify_one();
  }
}

std::optional<Case> Crew::next_case() {
  supply_ended_ = true;
  try {
    std::optional<Case> next = supply_.next(deadline_);
    supply_ended_ = !next;
    return next;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

}  // namespace upsolve::check
