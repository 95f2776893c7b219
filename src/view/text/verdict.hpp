#pragma once

// What the report of one program and the table of many both say about a verdict.

#include <string>

#include "model/report.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// "wrong answer", for people.
std::string in_words(model::Verdict verdict);

/// "passed", or why a test has no verdict.
std::string in_words(const model::TestResult& test);

Ink ink_of(model::Verdict verdict);

/// What a pass rests on, to follow "passed, ": "500 inputs found no failure".
std::string grounds_of_pass(const model::Report& report);

/// For a pass that did not judge every output, how far it went. Otherwise empty.
std::string limit_of_pass(const model::Report& report);

}  // namespace upsolve::view
