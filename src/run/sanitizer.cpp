#include "run/sanitizer.hpp"

#include <fmt/core.h>

#include <array>

#include "run/build/artifact.hpp"
#include "run/text_search.hpp"
#include "support/text.hpp"

namespace upsolve::run {
namespace {

constexpr std::size_t kLongestFinding = 200;

struct Wording {
  std::string_view sign;
  std::string_view meaning;
};

constexpr std::array kAddressFaults{
    Wording{"heap-buffer-overflow", "access outside a vector or an allocated block"},
    Wording{"stack-buffer-", "access outside a local array"},
    Wording{"global-buffer-overflow", "access outside a global array"},
    Wording{"heap-use-after-free", "use of memory that was freed"},
    Wording{"stack-use-after-", "use of a local variable that no longer exists"},
    Wording{"stack-overflow", "the stack overflowed, probably from recursion that is too deep"},
    Wording{"-param-overlap", "a copy between ranges that overlap"},
    Wording{"negative-size-param", "a negative size"},
    Wording{"attempting", "freeing memory that is not allocated"},
    Wording{"SEGV", "access through an invalid pointer or index"},
    Wording{"FPE", "division by zero"},
};

constexpr std::array kLibraryFaults{
    Wording{"size()", "index out of bounds for a container"},
    Wording{"empty()", "access to an element of an empty container"},
};

/// The library's checks and uncaught exceptions end in abort(), after saying why.
std::string why_it_aborted(std::string_view before) {
  if (const auto condition = following(before, "Assertion '"); !condition.empty()) {
    for (const auto& [sign, meaning] : kLibraryFaults) {
      if (condition.find(sign) != condition.npos) return std::string(meaning);
    }
    return fmt::format("the library's assertion '{}", condition);
  }
  if (const auto condition = following(before, "Assertion `"); !condition.empty()) {
    return fmt::format("the assertion '{}", condition);
  }
  const auto type = following(before, "after throwing an instance of '", "'");
  return type.empty() || type == "std::bad_alloc" ? "" : fmt::format("uncaught {}", type);
}

std::string address_fault(std::string_view errors, std::size_t report) {
  const auto headline = following(errors.substr(report), "AddressSanitizer: ");
  if (headline.starts_with("ABRT")) return why_it_aborted(errors.substr(0, report));
  for (const auto& [sign, meaning] : kAddressFaults) {
    if (headline.find(sign) != headline.npos) return std::string(meaning);
  }
  return "";
}

}  // namespace

std::optional<std::string> sanitizer_finding(const Program& program, const Outcome& outcome) {
  if (!program.artifact->sanitized || outcome.succeeded()) return std::nullopt;
  const std::string_view errors = outcome.errors;

  std::string fault;
  std::size_t report = errors.find(": runtime error: ");
  if (report != errors.npos) {
    fault = following(errors, ": runtime error: ");
  } else if (report = errors.find("ERROR: AddressSanitizer: "); report != errors.npos) {
    fault = address_fault(errors, report);
  }
  if (fault.empty()) return std::nullopt;
  fault = printable(fault.substr(0, kLongestFinding));

  // The stack trace goes outward, so its first frame in the user's file is the nearest.
  const std::string frame = fmt::format(" {}:", program.artifact->source.filename().string());
  const auto line = following(errors.substr(report), frame, ":\n");
  return line.empty() ? fault : fmt::format("line {}: {}", printable(line), fault);
}

}  // namespace upsolve::run
