#include "run/traceback.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "run/build/artifact.hpp"
#include "run/build/headers.hpp"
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
  // What the program has printed itself comes before the runtime's report.
  const std::string error = uncaught_error(program, outcome).value_or(outcome.errors) + ' ';
  const auto says = [&](std::string_view sign) { return mentions(error, sign); };
  Crash crash;
  if (std::ranges::any_of(language.out_of_bounds, says)) crash.cause = Crash::Cause::out_of_bounds;
  if (std::ranges::any_of(language.too_deep, says)) crash.cause = Crash::Cause::too_deep;

  const std::string file = program.artifact->source.filename();
  if (file.empty()) return crash;
  for (const std::string_view line : lines(outcome.errors)) {
    std::string_view number = following(line, '"' + file + "\", line ");
    if (number.empty()) number = following(line, file + ':');
    std::from_chars(number.begin(), number.end(), crash.line);
    if (crash.line > 0 && !language.innermost_frame_is_last) break;
  }
  return crash;
}

std::string errors_for_user(const Artifact& artifact, const Outcome& outcome) {
  if (outcome.errors.empty() || artifact.copy_name.empty()) return outcome.errors;
  const std::optional<WarmWorker>& worker = artifact.language->worker;
  std::string errors = outcome.errors;
  if (outcome.warm && worker && worker->without_own_frames != nullptr)
    errors = worker->without_own_frames(errors);
  errors = without_folders(
      with_file_renamed(errors, artifact.copy_name, artifact.source.filename().string()),
      artifact.copy_folders);
  constexpr std::size_t kMostBytes = 64 << 10;
  if (errors.size() <= kMostBytes) return errors;
  ErrorText ends;
  ends.add(errors);
  return ends.text();
}

}  // namespace upsolve::run
