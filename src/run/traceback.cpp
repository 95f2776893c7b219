#include "run/traceback.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <csignal>

#include "run/build/artifact.hpp"
#include "run/sandbox/error_text.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kLongestErrorLine = 500;

bool exited_with(const Outcome& outcome, int status) {
  return outcome.ending == Ending::exited && outcome.code == status;
}

bool aborted(const Outcome& outcome) {
  return outcome.ending == Ending::signalled && outcome.code == SIGABRT;
}

bool lost_its_thread(const Outcome& outcome) {
  return outcome.succeeded() && outcome.output.empty() &&
         mentions(outcome.errors, "Exception in thread ");
}

// Each of these gives an empty text where the run did not die in its runtime's way.

std::string python_error(const Outcome& outcome) {
  // A traceback that starts in a function was printed by the program, which had caught the error.
  const auto traceback = lines(from_last(outcome.errors, "Traceback (most recent call last):"));
  const bool caught = traceback.size() > 1 && !traceback[1].ends_with("in <module>");
  if (!lost_its_thread(outcome) && (!exited_with(outcome, 1) || caught)) return "";
  for (const std::string_view line : lines(from_last(outcome.errors, "\n  File \""))) {
    if (!line.empty() && !line.starts_with(' ')) return std::string(line);
  }
  return "";
}

std::string java_error(const Outcome& outcome) {
  if (!exited_with(outcome, 1) && !lost_its_thread(outcome)) return "";
  const auto report = from_last(outcome.errors, outcome.code == 1 ? "Exception in thread \"main\""
                                                                  : "Exception in thread \"");
  const std::string_view error = following(report, "\" ");
  const std::string_view cause = following(report, "\nCaused by: ");
  return std::string(error.ends_with("InInitializerError") && !cause.empty() ? cause : error);
}

/// Node shows the line that threw, carets under it, and then the error with its stack.
std::string node_error(const Outcome& outcome) {
  if (!exited_with(outcome, 1)) return "";
  const bool signed_off = mentions(outcome.errors, "\nNode.js v");
  const std::string_view after_carets = from_last(outcome.errors, "^\n");
  if (signed_off || mentions(after_carets, "\n    at ")) {
    for (const std::string_view line : lines(after_carets)) {
      if (!line.empty() && line != "^") return std::string(line);
    }
  }
  if (!signed_off) return "";
  // A very long line gets no carets.
  const auto before =
      lines(std::string_view(outcome.errors).substr(0, outcome.errors.find("\n    at ")));
  return before.empty() ? "" : std::string(before.back());
}

std::string rust_error(const Outcome& outcome) {
  constexpr int kPanicStatus = 101;
  if (aborted(outcome) && mentions(outcome.errors, "has overflowed its stack")) {
    return "stack overflow";
  }
  if (!exited_with(outcome, kPanicStatus) && !aborted(outcome)) return "";
  // A later panic only passes the first on from its thread.
  const auto at = outcome.errors.find("panicked at ");
  if (at == std::string::npos) return "";
  const auto report = lines(std::string_view(outcome.errors).substr(at));
  const bool continues = report[0].ends_with(':') && report.size() > 1;
  return continues ? fmt::format("{} {}", report[0], report[1]) : std::string(report[0]);
}

std::string native_error(const Outcome& outcome) {
  if (!aborted(outcome)) return "";
  const std::string_view report = from_last(outcome.errors, "terminate called after throwing");
  if (const auto type = following(report, "instance of '", "'"); !type.empty()) {
    const std::string_view what = following(report, "what():  ");
    return what.empty() ? fmt::format("uncaught {}", type) : fmt::format("{}: {}", type, what);
  }
  const auto all = lines(outcome.errors);
  return !all.empty() && mentions(all.back(), ": Assertion ") ? std::string(all.back()) : "";
}

struct ErrorReader {
  std::string_view language;
  std::string (*read)(const Outcome&);
};

constexpr std::array kErrorReaders{
    ErrorReader{"python", python_error}, ErrorReader{"pypy", python_error},
    ErrorReader{"java", java_error},     ErrorReader{"javascript", node_error},
    ErrorReader{"rust", rust_error},     ErrorReader{"c", native_error},
    ErrorReader{"cpp", native_error}};

/// A Java worker's frames are callMain, the reflection above it and the thread below it.
std::string without_worker_frames(std::string_view errors) {
  if (!mentions(errors, "Main.callMain(") && !mentions(errors, "/.worker/")) {
    return std::string(errors);
  }
  std::vector<std::string_view> kept;
  std::string_view dropped_start;  // Lines that start so belong to the frame that was dropped.
  for (const std::string_view line : lines(errors)) {
    if (line.starts_with("\tat Main.callMain(")) {
      while (!kept.empty() && kept.back().starts_with("\tat ") &&
             (mentions(kept.back(), ".reflect.") || mentions(kept.back(), ".Class.forName"))) {
        kept.pop_back();
      }
      dropped_start = "\tat ";
    } else if (line.starts_with("  File \"/program/.worker/")) {
      dropped_start = "    ";
    } else if (dropped_start.empty() || !line.starts_with(dropped_start)) {
      dropped_start = {};
      kept.push_back(line);
    }
  }
  std::string text;
  for (const std::string_view line : kept) text.append(line).push_back('\n');
  return text;
}

/// The name counts after a folder of the sandbox, and before a line number.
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

std::optional<std::string> uncaught_error(const Program& program, const Outcome& outcome) {
  if (outcome.errors.empty()) return std::nullopt;
  const Language* language = program.artifact->language;
  for (const auto& [id, read] : kErrorReaders) {
    if (id != language->id && language != &command_language()) continue;
    const std::string line = read(outcome);
    if (!line.empty()) return valid_utf8(line.substr(0, kLongestErrorLine));
  }
  return std::nullopt;
}

std::string errors_for_user(const Artifact& artifact, const Outcome& outcome) {
  if (outcome.errors.empty() || artifact.copy_name.empty()) return outcome.errors;
  std::string errors =
      with_file_renamed(outcome.warm ? without_worker_frames(outcome.errors) : outcome.errors,
                        artifact.copy_name, artifact.source.filename().string());
  constexpr std::size_t kMostBytes = 64 << 10;
  if (errors.size() <= kMostBytes) return errors;
  ErrorText ends;
  ends.add(errors);
  return ends.text();
}

}  // namespace upsolve::run
