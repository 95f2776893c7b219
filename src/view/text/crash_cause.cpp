#include "view/text/crash_cause.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "support/text.hpp"

namespace upsolve::view {
namespace {

constexpr std::size_t kMostLastLineBytes = 48;
constexpr std::size_t kMostExceptionBytes = 300;

std::optional<std::string_view> text_after(std::string_view sign, std::string_view line) {
  const std::size_t at = line.find(sign);
  return at == line.npos ? std::nullopt : std::optional(line.substr(at + sign.size()));
}

/// A runtime's message may follow the program's own text on one line, and go on in the next.
std::optional<std::string> exception_in(std::string_view line, std::string_view next) {
  if (const auto java = text_after("Exception in thread \"", line)) {
    return std::string(text_after("\" ", *java).value_or(*java));
  }
  if (const auto type = text_after("terminate called after throwing an instance of '", line)) {
    const auto what = text_after("what():  ", next);
    return fmt::format("{}{}{}", type->substr(0, type->rfind('\'')), what ? ": " : "",
                       what.value_or(""));
  }
  if (const auto panic = text_after("' panicked at ", line)) {
    return std::string(panic->ends_with(':') && !next.empty() ? next : *panic);
  }
  if (const auto claim = text_after(": Assertion ", line)) {
    return fmt::format("Assertion {}", *claim);
  }
  // Python and JavaScript begin the line with the type, and Java with "Caused by: " and the type.
  line = text_after("Caused by: ", line).value_or(line);
  const std::string_view type = line.substr(0, line.find_first_of(": \t"));
  if (type.ends_with("Error") || type.ends_with("Exception")) return std::string(line);
  return std::nullopt;
}

}  // namespace

std::string exception_of(const model::Report& report) {
  if (report.verdict != model::Verdict::runtime_error || !report.counterexample) return "";
  auto all = lines(report.counterexample->errors);
  std::erase_if(all, [](std::string_view line) { return std::ranges::all_of(line, is_space); });
  if (all.empty()) return "";
  for (std::size_t at = all.size(); at-- > 0;) {
    if (const auto exception = exception_in(all[at], at + 1 < all.size() ? all[at + 1] : "")) {
      return valid_utf8(exception->substr(0, kMostExceptionBytes));
    }
    // Exceptions above Python's last trace were handled. Its last line has the type, whatever its
    // name.
    if (all[at].ends_with("Traceback (most recent call last):")) {
      return valid_utf8(all.back().substr(0, kMostExceptionBytes));
    }
  }
  const std::string_view last = all.back();
  if (last.size() <= kMostLastLineBytes) return std::string(last);
  return "…" + std::string(last.substr(letter_start(last, last.size() - kMostLastLineBytes)));
}

}  // namespace upsolve::view
