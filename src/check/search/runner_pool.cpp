#include "check/search/runner_pool.hpp"

#include <utility>

#include "support/translation.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kMostRunsAhead = 256;

}  // namespace

RunnerPool::RunnerPool(const Subject& subject, int jobs, Supply& supply, const Deadline& deadline)
    : subject_(subject),
      supply_(supply),
      stop_with_the_check_(deadline.stop_token(), [this] { stop_.request_stop(); }),
      deadline_(deadline.cancelled_by(stop_.get_token())) {
  for (int job = 0; job < jobs; ++job)
    workers_.emplace_back(in_this_locale([this](const std::stop_token&) { work(); }));
}

std::optional<Tried> RunnerPool::next() {
  std::unique_lock lock(mutex_);
  if (std::exchange(failure_handed_out_, false)) --failures_waiting_;
  has_room_.notify_all();
  has_result_.wait(lock, stop_.get_token(),
                   [this] { return !slots_.empty() && slots_.front().done; });
  if (stop_.stop_requested()) throw Interrupted();
  Slot& first = slots_.front();
  if (first.error) std::rethrow_exception(first.error);
  if (!first.tried) return std::nullopt;
  Tried tried = std::move(*first.tried);
  slots_.pop_front();
  failure_handed_out_ = tried.attempt.failed();
  return tried;
}

void RunnerPool::work() {
  std::optional<CaseRunner> runner;
  for (bool more = true; more;) {
    std::unique_lock supplying(supply_mutex_);
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, stop_.get_token(),
                   [this] { return failures_waiting_ == 0 && slots_.size() < kMostRunsAhead; });
    if (stop_.stop_requested() || supply_ended_) return;
    // A deque keeps its elements in place, and this one stays until it is done.
    Slot& slot = slots_.emplace_back();
    lock.unlock();

    Slot result{.done = true};
    try {
      if (std::optional<Supply::Job> job = take_job(supplying)) {
        if (!runner) runner.emplace(subject_);
        Attempt attempt = runner->attempt(job->tested, deadline_);
        supply_.finished(*job);
        result.tried = {std::move(job->tested), std::move(attempt)};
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

/// Only drawing needs the lock.
std::optional<Supply::Job> RunnerPool::take_job(std::unique_lock<std::mutex>& supplying) {
  supply_ended_ = true;  // It stays so if the supply throws.
  std::optional<Supply::Job> job = supply_.next(deadline_);
  supply_ended_ = !job;
  supplying.unlock();
  if (job) supply_.answer(*job);
  return job;
}

}  // namespace upsolve::check
