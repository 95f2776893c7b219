#pragma once

// What a page says about one program, whether alone or as a row of a table.

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "model/explanation.hpp"
#include "model/report.hpp"
#include "view/terminal/report.hpp"

namespace upsolve::view {

/// What a page wants to know about the problems that its reports name.
struct ProblemLookup {
  /// The right solution of a report's counterexample, if there is one to give.
  std::function<std::optional<model::Explanation>(const model::Report&)> explanation;
  /// What a program with a named mistake does, in a sentence. Empty if that is not known.
  std::function<std::string(std::string_view problem, std::string_view mistake)> hint;
};

/// The verdict in words, with a sign and a colour.
/// A pass that judged no output looks like a warning.
std::string verdict_html(model::Verdict verdict, bool judged_nothing = false);

/// A paragraph on each problem that was guessed.
std::string guesses_html(std::span<const model::Report> reports);

/// The bytes that one page may spend.
struct PageLimits {
  std::size_t text;          ///< On each input, output or message.
  std::size_t explanations;  ///< On all of them together.
};

/// Writes the details of one page. Programs that fail on one input share its explanation.
class Details {
 public:
  Details(ProblemLookup lookup, PageLimits limits) : lookup_(std::move(lookup)), limits_(limits) {}

  std::string html(const model::Report& report, const FollowUp& follow_up = {});

  /// The explanations that the details so far refer to. The page must include them.
  const std::string& data() const { return data_; }

 private:
  /// The id of the explanation of a report's counterexample; empty where there is none to give.
  std::string explain(const model::Report& report);

  ProblemLookup lookup_;
  PageLimits limits_;
  std::map<std::pair<std::string, std::string>, std::string> id_of_;  ///< By problem and input.
  std::string data_;
};

}  // namespace upsolve::view
