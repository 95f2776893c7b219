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

/// "too few inputs were judged". Empty unless the report is inconclusive for a known reason.
std::string_view reason_in_short(const model::Report& report);

Ink ink_of(model::Verdict verdict);

/// Whether it has a counterexample that counts against the program. An inconclusive report may have
/// one too, which shows only what could not be judged.
bool is_refuted(const model::Report& report);

/// What the outputs alone would not tell about the verdict. Empty for most verdicts.
std::string_view note_on_verdict(const model::Report& report);

/// What a pass rests on, to follow "passed, ": "500 inputs found no failure".
std::string grounds_of_pass(const model::Report& report);

/// For a pass that did not judge every output, how far it went. Otherwise empty.
std::string limit_of_pass(const model::Report& report);

}  // namespace upsolve::view
