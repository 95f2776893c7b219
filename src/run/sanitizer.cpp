#include "run/sanitizer.hpp"

#include <fmt/format.h>

#include <charconv>

#include "run/build/artifact.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

std::string quotable(std::string_view text) {
  constexpr std::size_t kLongestQuotation = 200;
  return printable(text.substr(0, kLongestQuotation));
}

/// The library's checks and uncaught exceptions end in abort(), after saying why.
std::optional<model::Message> why_it_aborted(std::string_view before) {
  using model::message;
  if (const auto condition = following(before, "Assertion '"); !condition.empty()) {
    if (mentions(condition, "size()")) return message("fault-outside-container");
    if (mentions(condition, "empty()")) return message("fault-empty-container");
    return message("fault-library-assertion", quotable(condition));
  }
  if (const auto condition = following(before, "Assertion `"); !condition.empty()) {
    return message("fault-assertion", quotable(condition));
  }
  const auto type = following(before, "after throwing an instance of '", "'");
  if (type.empty() || type == "std::bad_alloc") return std::nullopt;
  return message("fault-uncaught", quotable(type));
}

std::optional<model::Message> address_fault(std::string_view errors, std::size_t report) {
  using model::message;
  const auto headline = following(errors.substr(report), "AddressSanitizer: ");
  if (headline.starts_with("ABRT")) return why_it_aborted(errors.substr(0, report));
  const auto says = [&](std::string_view sign) { return mentions(headline, sign); };
  if (says("heap-buffer-overflow")) return message("fault-outside-heap-block");
  if (says("stack-buffer-")) return message("fault-outside-local-array");
  if (says("global-buffer-overflow")) return message("fault-outside-global-array");
  if (says("heap-use-after-free")) return message("fault-use-after-free");
  if (says("stack-use-after-")) return message("fault-use-after-scope");
  if (says("stack-overflow")) return message("fault-stack-overflowed");
  if (says("-param-overlap")) return message("fault-overlapping-copy");
  if (says("negative-size-param")) return message("fault-negative-size");
  if (says("attempting")) return message("fault-invalid-free");
  if (says("SEGV")) return message("fault-invalid-access");
  if (says("FPE")) return message("fault-division-by-zero");
  return std::nullopt;
}

SanitizerFinding::Cause cause_of_fault(const model::Message& fault) {
  using enum SanitizerFinding::Cause;
  const std::string* said =
      fault.values.empty() ? nullptr : std::get_if<std::string>(&fault.values.front());
  const auto says = [&](std::string_view sign) { return said != nullptr && mentions(*said, sign); };
  if (fault.id.starts_with("fault-outside-") || fault.id == "fault-empty-container" ||
      says("out of bounds") || says("insufficient space") || says("out_of_range")) {
    return out_of_bounds;
  }
  if (fault.id.starts_with("fault-use-after-")) return dangling;
  if (says("integer overflow") || says("cannot be represented") || says("is too large for"))
    return overflow;
  return fault.id == "fault-stack-overflowed" ? too_deep : other;
}

/// A stack trace goes outward, so its first frame in one of the user's files is the nearest.
model::Place nearest_place(const Artifact& artifact, std::string_view trace) {
  model::Place place;
  std::size_t nearest = trace.npos;
  const auto look_for = [&](const std::string& name, const std::string& file) {
    const std::string frame = fmt::format(" {}:", name);
    if (trace.find(frame) >= nearest) return;
    nearest = trace.find(frame);
    const std::string_view line = following(trace, frame, ":\n");
    place = {file};
    std::from_chars(line.data(), line.data() + line.size(), place.line);
  };
  look_for(artifact.source, "");
  for (const std::string& name : artifact.header_names) look_for(name, name);
  return place;
}

}  // namespace

std::optional<SanitizerFinding> sanitizer_finding(const Program& program, const Outcome& outcome) {
  if (!program.artifact->sanitized || outcome.succeeded()) return std::nullopt;
  const std::string_view errors = outcome.errors;

  std::optional<model::Message> fault;
  std::size_t report = errors.find(": runtime error: ");
  if (const auto said = following(errors, ": runtime error: "); !said.empty()) {
    fault = model::verbatim(quotable(said));
  } else if (report = errors.find("ERROR: AddressSanitizer: "); report != errors.npos) {
    fault = address_fault(errors, report);
  }
  if (!fault) return std::nullopt;

  // UBSan names the place before its finding, even where inlining has merged the frames.
  const std::string trace = ' ' + std::string(errors.substr(errors.rfind('\n', report) + 1));
  const model::Place place = nearest_place(*program.artifact, trace);
  return SanitizerFinding{place.line > 0 ? model::message("fault-at", place, *fault) : *fault,
                          cause_of_fault(*fault), place.file.empty() ? place.line : 0};
}

}  // namespace upsolve::run
