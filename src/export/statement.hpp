#pragma once

#include <span>
#include <string>
#include <vector>

#include "check/problem.hpp"
#include "export/test_set.hpp"

namespace upsolve::packaging {

/// The title, or the name if there is none, as one line of valid UTF-8.
std::string title_of(const model::Description& problem);

/// The name stands in for a title that pdflatex could not set, such as a Korean one.
std::string ascii_title_of(const model::Description& problem);

/// A page that needs no other file. `narrowings` are those that the format was parsed with.
std::string statement_html(const check::Problem& problem, std::span<const std::string> narrowings,
                           std::span<const TestCase> samples);

/// The body of a LaTeX document. The judge's tools add the samples.
/// Adds to `notes` if some text cannot be set.
std::string statement_tex(const check::Problem& problem, std::span<const std::string> narrowings,
                          std::vector<std::string>& notes);

}  // namespace upsolve::packaging
