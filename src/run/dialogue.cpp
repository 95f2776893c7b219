#include "run/dialogue.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <future>

#include "run/sandbox/protocol.hpp"
#include "run/transcript.hpp"

namespace upsolve::run {
namespace {

constexpr std::int64_t kMostBytesSaid = 64 << 20;
constexpr std::size_t kMostBytesKept = 1 << 20;
// A supervisor takes a sample every 10 ms. The first may be older than the last thing said.
constexpr int kSamplesOfAWait = 2;
constexpr int kSamplesOfADeadlock = 8;
constexpr int kSamplesToFinish = 10;  // For a side whose ending no longer matters much.

/// A running party, and our ends of its streams.
class Talker {
 public:
  Talker(const Party& party, const Deadline& deadline) : good_status_(party.good_status) {
    Pipe output = make_pipe();
    auto [near_end, far_end] = make_sockets();
    output_ = std::move(output.reader);
    control_ = std::move(near_end);
    checked(fcntl(input_.writer.get(), F_SETFL, O_NONBLOCK), "prepare a pipe");
    // We keep a reader too, so that a write after the party's end cannot kill us with SIGPIPE.
    Descriptor reader(checked(fcntl(input_.reader.get(), F_DUPFD_CLOEXEC, 0), "copy a pipe"));
    run_ = std::async(
        std::launch::async,
        [&party, deadline](Streams given) {
          Streams streams = std::move(given);  // Closed as soon as the run is over.
          Extras extras = party.extras;
          extras.streams = &streams;
          return party.run(extras, deadline);
        },
        Streams{std::move(reader), std::move(output.writer), std::move(far_end)});
  }
  Talker(const Talker&) = delete;
  Talker& operator=(const Talker&) = delete;
  ~Talker() { shutdown(control_.get(), SHUT_RDWR); }

  bool running() const { return control_.get() >= 0; }
  bool silent() const { return output_.get() < 0; }
  /// It closed its output and went on, rather than closing it by ending.
  bool outlived_its_output() const {
    return silent() && samples_ >= samples_with_output_ + kSamplesOfAWait;
  }
  bool failed() const { return !running() && !side_.outcome.exited_with(good_status_); }
  bool waits(int samples) const { return running() && waits_ >= samples; }
  int samples() const { return samples_; }
  /// Its waiting so far says nothing of what it will do now.
  void forget_waits() { waits_ = 0; }

  std::array<pollfd, 3> events() const {
    return {{{control_.get(), POLLIN, 0},
             {output_.get(), POLLIN, 0},
             {running() && !unsent().empty() ? input_.writer.get() : -1, POLLOUT, 0}}};
  }

  /// Reads the supervisor's samples. Their socket is closed when the run is over.
  void take_samples() {
    std::array<Activity, 256> samples;
    const ssize_t count = TEMP_FAILURE_RETRY(read(control_.get(), samples.data(), samples.size()));
    for (ssize_t at = 0; at < count; ++at) {
      ++samples_;
      if (samples[at] != Activity::awaits_input) continue;
      ++waits_;
      side_.listened = true;
    }
    if (count > 0) return;
    control_ = {};
    side_.outcome = run_.get();
  }

  /// What it has written. The view lasts until the next call.
  std::string_view listen(bool is_part_of_the_dialogue) {
    const ssize_t count = TEMP_FAILURE_RETRY(read(output_.get(), block_.data(), block_.size()));
    if (count <= 0) {
      output_ = {};
      samples_with_output_ = samples_;
      return {};
    }
    const std::string_view bytes(block_.data(), count);
    if (!is_part_of_the_dialogue) return bytes;
    said_ += bytes.substr(0, kMostBytesKept - said_.size());
    side_.bytes_said += count;
    told_before_speaking_ = told_;
    if (side_.bytes_said <= kMostBytesSaid) return bytes;
    stop(Ending::too_much_output);
    return {};
  }

  void tell(std::string_view bytes) {
    if (!running()) return;
    told_ += std::ssize(bytes);
    queue_ += bytes;
    send_queued();
  }

  void send_queued() {
    const ssize_t count = write(input_.writer.get(), unsent().data(), unsent().size());
    if (count <= 0) return;
    waits_ = 0;
    queue_start_ += count;
    if (queue_start_ == queue_.size()) queue_.erase(0, std::exchange(queue_start_, 0));
  }

  /// Does nothing until all that it was told has been sent.
  void close_input() {
    if (!running() || side_.input_closed || !unsent().empty()) return;
    input_.writer = {};
    side_.input_closed = true;
    waits_ = 0;
  }

  /// Ends the run, with this as its ending.
  void stop(Ending ending = Ending::exited) {
    if (stopped_as_ || (!running() && ending == Ending::exited)) return;
    stopped_as_ = ending;
    shutdown(control_.get(), SHUT_WR);
  }

  Dialogue::Side finish() {
    Outcome& outcome = side_.outcome;
    const bool killed = outcome.ending == Ending::signalled && outcome.code == SIGKILL;
    if (stopped_as_ == Ending::too_much_output || (stopped_as_ && killed)) {
      outcome.ending = *stopped_as_;
      outcome.code = 0;
      side_.stopped = outcome.succeeded();
    }
    outcome.output = std::move(said_);
    int unread = 0;
    checked(ioctl(input_.reader.get(), FIONREAD, &unread), "measure a pipe");
    const std::int64_t heard = told_ - std::ssize(unsent()) - unread;
    side_.listened = side_.listened || heard > 0;
    side_.heard_a_reply = heard > told_before_speaking_;
    return std::move(side_);
  }

 private:
  std::string_view unsent() const { return std::string_view(queue_).substr(queue_start_); }

  int good_status_;
  Pipe input_ = make_pipe();
  Descriptor output_;
  Descriptor control_;
  std::future<Outcome> run_;
  Dialogue::Side side_;
  std::optional<Ending> stopped_as_;
  std::array<char, 1 << 16> block_;
  std::string said_;
  std::string queue_;
  std::size_t queue_start_ = 0;
  std::int64_t told_ = 0;
  std::int64_t told_before_speaking_ = 0;
  int samples_ = 0;
  int samples_with_output_ = 0;
  int waits_ = 0;  ///< Samples that found it waiting for input, since anything was last said.
};

class Relay {
 public:
  Relay(const Party& solution, const Party& interactor, const Deadline& deadline)
      : solution_(solution, deadline), interactor_(interactor, deadline) {}

  /// Needs no deadline of its own, since both runs end at theirs.
  Dialogue run() {
    while (solution_.running() || interactor_.running() || !solution_.silent() ||
           !interactor_.silent()) {
      pass_on();
      if (dialogue_.deadlocked) {
        let_finish(interactor_);
      } else {
        steer();
      }
    }
    dialogue_.solution = solution_.finish();
    dialogue_.interactor = interactor_.finish();
    dialogue_.transcript = transcript_.finish();
    return std::move(dialogue_);
  }

 private:
  void pass_on() {
    std::array<pollfd, 6> events;
    std::ranges::copy(solution_.events(), events.begin());
    std::ranges::copy(interactor_.events(), events.begin() + 3);
    checked(TEMP_FAILURE_RETRY(poll(events.data(), events.size(), -1)), "poll");
    const auto ready = [&](std::size_t at) { return events[at].revents != 0; };
    if (ready(0)) solution_.take_samples();
    if (ready(3)) interactor_.take_samples();
    if (ready(1)) hear(Speaker::solution, solution_, interactor_);
    if (ready(4)) hear(Speaker::interactor, interactor_, solution_);
    if (ready(2)) solution_.send_queued();
    if (ready(5)) interactor_.send_queued();
  }

  void hear(Speaker speaker, Talker& from, Talker& to) {
    const std::string_view bytes = from.listen(!dialogue_.deadlocked);
    if (bytes.empty()) return;
    if (!dialogue_.deadlocked) {
      transcript_.add(speaker, bytes);
      from.forget_waits();
      to.tell(bytes);
    } else if (speaker == Speaker::interactor && dialogue_.held_by_interactor.empty()) {
      dialogue_.held_by_interactor = bytes;
    }
  }

  void steer() {
    if (solution_.waits(kSamplesOfADeadlock) && interactor_.waits(kSamplesOfADeadlock)) {
      dialogue_.deadlocked = true;
      solution_.stop();
      return interactor_.close_input();
    }
    if (interactor_.failed()) let_finish(solution_);
    follow(solution_, interactor_);
    follow(interactor_, solution_);
  }

  /// Deals with `side` once `other` has no more to say.
  static void follow(Talker& side, const Talker& other) {
    if (!other.silent()) return;
    if (other.failed()) {
      if (side.waits(kSamplesOfAWait)) side.stop();
    } else if (!other.running()) {
      side.close_input();
      // It waits for something else than its input.
      if (side.waits(kSamplesOfADeadlock)) side.stop(Ending::out_of_time);
    } else if (other.outlived_its_output() && side.waits(kSamplesOfAWait)) {
      side.close_input();
    }
  }

  void let_finish(Talker& side) {
    if (!last_sample_) last_sample_ = side.samples() + kSamplesToFinish;
    if (side.samples() >= *last_sample_) side.stop();
  }

  Talker solution_;
  Talker interactor_;
  Transcript transcript_;
  Dialogue dialogue_;
  std::optional<int> last_sample_;
};

}  // namespace

Dialogue converse(const Party& solution, const Party& interactor, const Deadline& deadline) {
  return Relay(solution, interactor, deadline).run();
}

}  // namespace upsolve::run
