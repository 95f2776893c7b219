#include "serve/jobs.hpp"

#include <algorithm>

#include "serve/refusal.hpp"
#include "support/deadline.hpp"
#include "support/translation.hpp"

namespace upsolve::serve {
namespace {

constexpr std::chrono::milliseconds kWaitOfAQuestion{200};
constexpr std::chrono::seconds kSilenceThatCancels{10};
constexpr std::size_t kMostFinishedKept = 40;

}  // namespace

Jobs::Jobs()
    : sweeper_([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
          std::this_thread::sleep_for(kWaitOfAQuestion);
          sweep();
        }
      }) {}

int Jobs::start(Work work) {
  const std::lock_guard lock(mutex_);
  const auto is_unfinished = [](const auto& entry) { return !entry.second->state.is_done; };
  if (std::cmp_greater_equal(std::ranges::count_if(jobs_, is_unfinished), kMostUnfinished))
    throw Refusal(429, tr("too many checks are waiting; try again when some have ended"));
  Job& job = *(jobs_[++last_number_] = std::make_shared<Job>());
  job.thread = std::jthread(
      [this, &job, work = std::move(work), locale = current_locale()](const std::stop_token& stop) {
        const InLocale in_locale(locale);
        run(job, work, stop);
      });
  return last_number_;
}

void Jobs::run(Job& job, const Work& work, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  const auto is_its_turn = [&] {
    const auto first = std::ranges::find_if(jobs_, [](const auto& entry) {
      return !entry.second->state.is_done && entry.second->state.stage == "waiting";
    });
    return running_ < kMostRunning && first != jobs_.end() && first->second.get() == &job;
  };
  if (changed_.wait(lock, stop, is_its_turn)) {
    ++running_;
    job.state.stage = "building";
    changed_.notify_all();
    lock.unlock();
    std::optional<model::Message> error;
    try {
      work(stop, [&](const std::function<void(JobState&)>& change) {
        const std::lock_guard changing(mutex_);
        change(job.state);
      });
    } catch (const std::exception& cause) {
      if (!stop.stop_requested()) error = model::cause_of(cause);
    }
    lock.lock();
    job.state.error = std::move(error);
    --running_;
  }
  job.state.was_cancelled = stop.stop_requested();
  job.state.is_done = true;
  changed_.notify_all();
}

void Jobs::cancel(int number) {
  std::stop_source stop(std::nostopstate);
  if (const std::lock_guard lock(mutex_); jobs_.contains(number))
    stop = jobs_[number]->thread.get_stop_source();
  stop.request_stop();
}

void Jobs::inspect(int number, const std::function<void(const JobState&)>& look) {
  std::unique_lock lock(mutex_);
  if (!jobs_.contains(number))
    throw Refusal(404, tr("that check is no longer known; start it again"));
  const std::shared_ptr<Job> job = jobs_[number];
  changed_.wait_for(lock, kWaitOfAQuestion, [&] { return job->state.is_done; });
  job->last_asked = Clock::now();
  look(job->state);
}

void Jobs::sweep() {
  std::vector<std::stop_source> abandoned;
  std::vector<std::shared_ptr<Job>> forgotten;  // Their threads are joined outside the lock.
  {
    const std::lock_guard lock(mutex_);
    std::vector<int> finished;
    for (const auto& [number, job] : jobs_) {
      if (job->state.is_done) finished.push_back(number);
      if (!job->state.is_done && Clock::now() - job->last_asked > kSilenceThatCancels)
        abandoned.push_back(job->thread.get_stop_source());
    }
    for (std::size_t at = 0; at + kMostFinishedKept < finished.size(); ++at)
      forgotten.push_back(std::move(jobs_.extract(finished[at]).mapped()));
  }
  for (std::stop_source& stop : abandoned) stop.request_stop();
}

}  // namespace upsolve::serve
