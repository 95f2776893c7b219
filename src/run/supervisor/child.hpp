// The process of one run, and its standard streams.
//
// Input and output are files in memory, as they are files on a judge: a program may seek, map or
// reopen them, and a runtime does not lose the output that a full pipe would hold back at exit.
// Standard error is a pipe, so that any amount of debugging text can be written and dropped.
// In a dialogue, input and output are the pipes that upsolve sent.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include "run/sandbox/descriptor.hpp"
#include "run/sandbox/protocol.hpp"
#include "run/supervisor/confinement.hpp"
#include "run/supervisor/signal_guard.hpp"

namespace upsolve::run::supervisor {

class Child {
 public:
  struct Exit {
    int status = 0;  ///< As wait gives it.
    rusage usage{};
  };

  /// Starts the command. The request's input is freed first, or it would count as the child's
  /// memory.
  Child(Request& request, const Confinement& confinement, Streams streams = {});
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  /// Becomes readable when the process has ended.
  const Descriptor& ended() const { return ended_; }
  const Descriptor& output() const { return output_; }
  const Descriptor& errors() const { return errors_.reader; }
  /// Streams::control. Only a child in a dialogue has one.
  const Descriptor& control() const { return streams_.control; }
  /// From the signal guard, if the child has one that asks.
  const Descriptor& questions() const { return questions_; }
  void answer() { answer_question(questions_, permits_); }

  pid_t id() const { return id_; }
  bool alive() const { return id_ != 0; }
  bool may_fork() const { return may_fork_; }
  /// Whether its scratch is a file system that is full at the limit.
  bool has_bounded_scratch() const { return has_bounded_scratch_; }

  /// Where a worker says that a run is over. Other children have none.
  const Descriptor& reports() const { return reports_.reader; }
  /// Gives a worker new input and an empty output, and tells it to run the program.
  void run_again(std::string_view input, const std::string& arguments);

  /// Kills whatever still runs. Throws if the command never started.
  Exit finish();

 private:
  [[noreturn]] void exec_command(Request& request, const Confinement& confinement,
                                 const Descriptor& guard_socket) const;
  void connect_worker(const Descriptor& filter) const;
  Exit reap();

  Descriptor input_;
  Descriptor input_reader_;  ///< The same file, as the child gets it.
  Descriptor output_ = memory_file();
  Pipe errors_ = make_pipe();
  Pipe failure_ = make_pipe();  ///< Carries the reason if exec is not reached, or fails.
  Pipe commands_;
  Pipe reports_;
  Streams streams_;
  bool may_fork_;
  bool has_bounded_scratch_;
  pid_t id_ = 0;
  std::vector<Descriptor> held_;
  Descriptor ended_;
  Descriptor questions_;
  Permits permits_;
};

}  // namespace upsolve::run::supervisor
