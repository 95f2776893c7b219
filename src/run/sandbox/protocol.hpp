// What upsolve and the supervisor inside a sandbox say to each other over one socket. The
// supervisor sends an empty reply once it is ready, and then one reply to each request.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "run/file.hpp"
#include "run/outcome.hpp"
#include "run/sandbox/descriptor.hpp"
#include "support/deadline.hpp"

namespace upsolve::run {

/// Inside the sandbox: the working folder, which is the only one that can be written.
inline constexpr const char* kScratchFolder = "/scratch";

enum class Profile {
  program,         ///< One process, with threads.
  forking_worker,  ///< May fork, and takes that right from each fork before the program runs.
  fork_server,     ///< Like a program, but the supervisor lets it fork once for each run.
  build,           ///< May start processes and make folders, and its files are sent back.
};

inline constexpr std::array kProfiles{Profile::program, Profile::forking_worker,
                                      Profile::fork_server, Profile::build};

/// What a command may use, all its processes and threads together.
struct ResourceLimits {
  double seconds = 0;  ///< Of CPU time, and separately of sleep.
  std::int64_t resident_bytes = 0;
  std::int64_t stack_bytes = 0;
  std::int64_t file_bytes = 0;     ///< In any one file, standard output included.
  std::int64_t scratch_bytes = 0;  ///< Sandbox fills this in from its layout.
};

struct Request {
  Profile profile = Profile::program;
  bool warm = false;  ///< The command starts a worker, which stays for later requests.
  std::vector<std::string> command;      ///< It starts with a path.
  std::vector<std::string> environment;  ///< NAME=VALUE, besides what every command gets.
  ResourceLimits limits;
  std::string input;
  std::vector<File> files;     ///< To put in scratch first.
  std::string warm_arguments;  ///< For a worker's run of the program, each ended by a zero byte.
  std::vector<std::string> wanted_files;  ///< To send back from scratch, where the run made them.
  bool has_streams = false;               ///< Streams follow the request, and replace its input.
};

/// What joins a run to a dialogue.
struct Streams {
  Descriptor input;
  Descriptor output;
  /// A socket. The supervisor writes an Activity to it at each sample, and ends the run when the
  /// other end is shut down.
  Descriptor control;
};

enum class Activity : char { busy, awaits_input };

struct Reply {
  std::string failure;  ///< Why the command could not be started, if so.
  Outcome outcome;
  bool worker_lost = false;  ///< The next warm run has to start another.
  std::vector<File> files;   ///< What scratch held after a build that succeeded.
};

/// These return false, or nothing, when the other end is gone or the time is over.
bool send_message(int socket, const Request& request, const Deadline& deadline = {});
bool send_message(int socket, const Reply& reply);
bool send_streams(int socket, const Streams& streams);
std::optional<Request> receive_request(int socket);
std::optional<Streams> receive_streams(int socket);
std::optional<Reply> receive_reply(int socket, const Deadline& deadline = {});

}  // namespace upsolve::run
