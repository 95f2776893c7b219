// Reads a problem's statement by rules, offline:
//
//     markup -> sections of text and maths -> facts -> a layout that fits the samples -> a format
//
// Every sentence about the input is accounted for. It becomes part of the format, or it is known to
// restrict nothing, or it becomes an `assume`, under which a failure accuses nobody. No fact is
// kept that a sample contradicts.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/comparison.hpp"
#include "model/signature.hpp"

namespace upsolve::statement {

constexpr std::size_t kMostBytes = 4 << 20;

enum class Markup { html, markdown, latex, plain };

struct Sample {
  std::string input;
  std::optional<std::string> output;
};

/// What a statement says of how outputs are judged.
struct Judging {
  std::optional<double> seconds;
  std::optional<std::int64_t> megabytes;
  std::optional<double> tolerance;
  bool ignores_case = false;
  bool allows_many_answers = false;  ///< In more than the order of a function's result.
  model::Comparison::AnyOrder any_order = model::Comparison::AnyOrder::none;
  bool is_interactive = false;
  std::string input_file;  ///< Empty for the standard stream.
  std::string output_file;
};

/// The format that a statement describes.
struct InputRules {
  std::string format;  ///< It accepts every sample. Empty where there is none.
  std::string why_none;
  std::vector<std::string> assumed;  ///< The sentences of its `assume` rules.
  /// Under an `assume`, a narrower format that also keeps what all samples share, such as distinct
  /// values. Empty where they share nothing more.
  std::string cautious_format;
};

struct Statement {
  std::string title;
  std::string url;
  std::string text;  ///< All of it, as Markdown with plain maths.
  std::vector<Sample> samples;
  Judging judging;
  InputRules rules;
  std::vector<std::string> notes;  ///< What had to be mended to read it.
  /// Where a solution is a function. Its samples are then one JSON value a line.
  std::optional<model::Signature> function;
  /// What the problem needs that no driver gives, such as "a class with many methods". Empty for
  /// nothing.
  std::string unsupported;
};

/// By a file's extension, or else by how its text starts.
Markup markup_of(std::string_view file_name, std::string_view text);

/// `samples` are those of a folder or a package, for a statement that shows none. `function` is the
/// signature of a solution, where that is one. Throws UserError for a text that is no statement, or
/// is damaged or too large.
Statement read(std::string_view text, Markup markup, std::vector<Sample> samples = {},
               const std::optional<model::Signature>& function = {});

}  // namespace upsolve::statement
