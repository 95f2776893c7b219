#include "run/supervisor/watch.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstring>
#include <optional>
#include <stdexcept>

#include "run/sandbox/error_text.hpp"
#include "run/supervisor/scratch.hpp"
#include "run/supervisor/usage.hpp"

namespace upsolve::run::supervisor {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kSamplingPeriod{10};
/// Each thread holds kernel memory that is not resident, and RLIMIT_NPROC does not bind root.
constexpr int kMostThreads = 512;

/// Reads once. Returns false at the end of the pipe.
bool read_errors(const Child& child, ErrorText& errors) {
  std::array<char, 1 << 16> block;
  const ssize_t count = read(child.errors().get(), block.data(), block.size());
  if (count > 0) errors.add({block.data(), static_cast<std::size_t>(count)});
  return count > 0;
}

/// What a run has used so far.
struct Meter {
  bool warm = false;
  std::optional<double> earlier_cpu_seconds;  ///< A worker's, from before this run.
  double cpu_seconds = 0;
  double slept_seconds = 0;
  std::int64_t peak_bytes = 0;
  std::int64_t output_bytes = 0;
  std::int64_t stored_bytes = 0;
  int threads = 0;

  void add_sample(const Usage& usage, Clock::duration since_last) {
    // A long gap means that the supervisor had no core, and says nothing about the program.
    const std::chrono::duration<double> gap =
        std::min<Clock::duration>(since_last, 2 * kSamplingPeriod);
    if (!usage.awake) slept_seconds += gap.count();
    // Counting from the first sample loses a few milliseconds, and costs a short run nothing.
    if (!earlier_cpu_seconds) earlier_cpu_seconds = warm ? usage.cpu_seconds : 0;
    cpu_seconds = std::max(cpu_seconds, usage.cpu_seconds - *earlier_cpu_seconds);
    // A fork shares its worker's pages, which must not count twice.
    peak_bytes = std::max(peak_bytes, warm ? usage.largest_process_bytes : usage.resident_bytes);
    threads = usage.threads;
  }

  void add_totals(const rusage& usage) {
    const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
    cpu_seconds = std::max(cpu_seconds, seconds(usage.ru_utime) + seconds(usage.ru_stime));
    peak_bytes = std::max(peak_bytes, std::int64_t{usage.ru_maxrss} << 10);
  }

  void measure_output(const Descriptor& output, std::int64_t nameless = 0) {
    struct stat file {};
    checked(fstat(output.get(), &file), "measure the output");
    output_bytes = std::max<std::int64_t>(output_bytes, file.st_size);
    stored_bytes = std::max(stored_bytes, scratch_bytes() + nameless);
  }

  std::optional<Ending> excess(const ResourceLimits& limits) const {
    if (output_bytes > limits.file_bytes || stored_bytes >= limits.scratch_bytes) {
      return Ending::too_much_output;
    }
    if (peak_bytes > limits.resident_bytes || threads > kMostThreads) {
      return Ending::out_of_memory;
    }
    if (std::max(cpu_seconds, slept_seconds) > limits.seconds) return Ending::out_of_time;
    return std::nullopt;
  }
};

/// Tells upsolve what a child in a dialogue is doing. Returns whether it waits for input.
bool report_activity(const Child& child, const Usage& usage) {
  if (child.control().get() < 0) return false;
  const bool waits = !usage.awake && awaits_input(child.id());
  const Activity activity = waits ? Activity::awaits_input : Activity::busy;
  send(child.control().get(), &activity, sizeof activity, MSG_NOSIGNAL | MSG_DONTWAIT);
  return waits;
}

/// Returns the status of the run.
int read_report(const Child& child, Meter& meter) {
  rusage totals{};
  std::array<unsigned char, 2 + sizeof totals> report{};
  checked(read(child.reports().get(), report.data(), report.size()), "read the worker's report");
  std::memcpy(&totals, &report[2], sizeof totals);
  meter.add_totals(totals);
  return report[0] << 8 | report[1];
}

/// Returns the status of the run if a worker reported it.
std::optional<int> wait_for_end(Child& child, const ResourceLimits& limits, int socket,
                                Meter& meter, ErrorText& errors) {
  // A fork server reports a run and then asks for the next one's fork. The kernel looks at these in
  // order, so that question is never seen without the report, and waits for its own run.
  std::array<pollfd, 6> events{{{child.ended().get(), POLLIN, 0},
                                {child.errors().get(), POLLIN, 0},
                                {child.questions().get(), POLLIN, 0},
                                {child.reports().get(), POLLIN, 0},
                                {child.control().get(), POLLRDHUP, 0},
                                {socket, POLLRDHUP, 0}}};
  auto& [ended, wrote_errors, asked, reported, stopped, hung_up] = events;
  Clock::time_point sampled = Clock::now();
  while (!meter.excess(limits)) {
    checked(TEMP_FAILURE_RETRY(poll(events.data(), events.size(), kSamplingPeriod.count())),
            "poll");
    if (hung_up.revents != 0) throw std::runtime_error("upsolve has gone");
    if (ended.revents != 0 || stopped.revents != 0) break;
    if (reported.revents != 0) return read_report(child, meter);
    if ((asked.revents & POLLIN) != 0) child.answer();
    if ((asked.revents & POLLHUP) != 0) asked.fd = -1;
    if (wrote_errors.revents != 0 && !read_errors(child, errors)) wrote_errors.fd = -1;

    const Clock::time_point now = Clock::now();
    if (now - sampled < kSamplingPeriod) continue;
    const auto processes = processes_of(child.id(), child.may_fork());
    const Usage usage = sample_usage(processes);
    const Clock::duration gap = now - std::exchange(sampled, now);
    meter.add_sample(usage, report_activity(child, usage) ? Clock::duration() : gap);
    meter.measure_output(child.output(),
                         child.has_bounded_scratch() ? 0 : nameless_bytes(processes));
  }
  return std::nullopt;
}

}  // namespace

Reply watch(Child& child, const ResourceLimits& limits, int socket) {
  Meter meter{.warm = child.reports().get() >= 0};
  ErrorText errors;
  const std::optional<int> reported = wait_for_end(child, limits, socket, meter, errors);

  int status = 0;
  if (reported) {
    status = *reported;
    // The worker keeps the pipe open, so do not wait for its end. One read empties it.
    pollfd waiting{child.errors().get(), POLLIN, 0};
    if (poll(&waiting, 1, 0) > 0) read_errors(child, errors);
  } else {
    const Child::Exit ended = child.finish();
    status = ended.status;
    while (read_errors(child, errors)) {
    }
    if (!meter.warm) meter.add_totals(ended.usage);
  }
  meter.measure_output(child.output());

  const bool exited = WIFEXITED(status);
  Outcome outcome{
      .ending = meter.excess(limits).value_or(exited ? Ending::exited : Ending::signalled),
      .code = exited ? WEXITSTATUS(status) : WTERMSIG(status),
      .output = read_all(child.output()),
      .errors = errors.text(),
      .cpu_seconds = meter.cpu_seconds,
      .peak_bytes = meter.peak_bytes};
  return {.outcome = std::move(outcome)};
}

}  // namespace upsolve::run::supervisor
