#include "run/traceback.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>

#include "run/build/artifact.hpp"
#include "run/build/headers.hpp"
#include "run/build/variant.hpp"
#include "run/languages/newer.hpp"
#include "run/sandbox/error_text.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kLongestErrorLine = 500;

/// Replaces the name only where it follows a folder of the sandbox or precedes a line number.
std::string with_file_renamed(std::string_view errors, std::string_view from, std::string_view to) {
  // An assertion's message starts with the executable's name.
  constexpr std::array<std::string_view, 4> kPrefixes{"file:///program/", "/program/", "/scratch/",
                                                      "main: "};
  std::string text;
  for (auto at = errors.find(from); at != errors.npos; at = errors.find(from)) {
    std::string_view before = errors.substr(0, at);
    errors.remove_prefix(at + from.size());
    const auto prefix = std::ranges::find_if(
        kPrefixes, [&](std::string_view one) { return before.ends_with(one); });
    const bool starts_word = before.empty() || mentions(" (\n", before.substr(before.size() - 1));
    const bool has_line = errors.size() > 1 && errors[0] == ':' &&
                          std::isdigit(static_cast<unsigned char>(errors[1])) != 0;
    if (prefix != kPrefixes.end()) before.remove_suffix(prefix->size());
    text.append(before).append(prefix != kPrefixes.end() || (starts_word && has_line) ? to : from);
  }
  return text.append(errors);
}

/// The line of the file that a frame names, or 0.
int line_in_frame(std::string_view frame, const std::string& file) {
  if (const int line = number_at(following(frame, '"' + file + "\", line "))) return line;
  for (auto at = frame.find(file + ':'); at != frame.npos; at = frame.find(file + ':', at + 1)) {
    if (at == 0 || mentions(" \t(", frame.substr(at - 1, 1)))
      return number_at(frame.substr(at + file.size() + 1));
  }
  return 0;
}

/// The runtime's report comes last, so its frames are the nearest to the last mention of the error.
/// Those further off are the program's own output, such as the trace of an error that it caught.
int line_of_error(const std::string& error, const Outcome& outcome, const Artifact& artifact) {
  const std::string file = artifact.source;
  const std::string_view errors = outcome.errors;
  const bool frames_follow = !artifact.language->innermost_frame_is_last;
  if (const int line = frames_follow ? line_in_frame(error, file) : 0) return line;
  const std::size_t at = errors.rfind(error);
  // An abort prints no frames.
  if (at == errors.npos || outcome.aborted()) return 0;
  std::vector<std::string_view> frames = lines(errors.substr(0, at));
  if (frames_follow) {
    const std::vector<std::string_view> later = lines(errors.substr(at));
    frames.insert(frames.end(), later.rbegin(), later.rend());
  }
  for (const std::string_view frame : std::views::reverse(frames)) {
    if (const int line = line_in_frame(frame, file)) return line;
  }
  return 0;
}

}  // namespace

bool lost_its_thread(const Outcome& outcome) {
  return outcome.succeeded() && outcome.output.empty() &&
         mentions(outcome.errors, "Exception in thread ");
}

std::optional<std::string> uncaught_error(const Program& program, const Outcome& outcome) {
  const auto read = program.artifact->language->uncaught_error;
  if (outcome.errors.empty() || read == nullptr) return std::nullopt;
  const std::string line = read(outcome);
  if (line.empty()) return std::nullopt;
  return valid_utf8(line.substr(0, kLongestErrorLine));
}

Crash crash_of(const Program& program, const Outcome& outcome) {
  const Language& language = *program.artifact->language;
  if (language.uncaught_error == nullptr ||
      (language.may_have_caught != nullptr &&
       language.may_have_caught(source_text(program), outcome.errors)))
    return {};
  const std::string error = language.uncaught_error(outcome);
  // A run that went on after one of its threads died has no uncaught error, but still a cause.
  const std::string said = (error.empty() && outcome.succeeded() ? outcome.errors : error) + ' ';
  const auto says = [&](std::string_view sign) { return mentions(said, sign); };
  Crash crash;
  if (std::ranges::any_of(language.out_of_bounds, says)) crash.cause = Crash::Cause::out_of_bounds;
  if (std::ranges::any_of(language.too_deep, says)) crash.cause = Crash::Cause::too_deep;
  if (error.empty() || program.artifact->source.empty()) return crash;
  crash.line = line_of_error(error, outcome, *program.artifact);
  if (crash.line > 0 && language.line_in_source != nullptr)
    crash.line = language.line_in_source(source_text(program), crash.line);
  return crash;
}

std::string errors_for_user(const Artifact& artifact, const Outcome& outcome) {
  if (outcome.errors.empty() || artifact.copy_name.empty()) return outcome.errors;
  const std::optional<WarmWorker>& worker = artifact.language->worker;
  std::string errors = outcome.errors;
  if (outcome.warm && worker && worker->without_own_frames != nullptr)
    errors = worker->without_own_frames(errors);
  // The user's path goes in last, since a folder of it may be named like one of the sandbox.
  constexpr std::string_view kStandIn = "\x1f@upsolve-source";
  errors = without_folders(with_file_renamed(errors, artifact.copy_name, kStandIn),
                           artifact.copy_folders);
  errors = replaced(errors, kStandIn, artifact.source.string());
  constexpr std::size_t kMostBytes = 64 << 10;
  if (errors.size() <= kMostBytes) return errors;
  ErrorText ends;
  ends.add(errors);
  return ends.text();
}

}  // namespace upsolve::run
