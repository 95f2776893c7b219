#pragma once

// What the report of one program and the table of many both say about a verdict.

#include <cstddef>
#include <optional>
#include <string>

#include "judging/compare.hpp"
#include "model/report.hpp"
#include "view/text/style.hpp"

namespace upsolve::view {

/// "wrong answer", for people.
std::string in_words(model::Verdict verdict);

Ink ink_of(model::Verdict verdict);

/// What a pass rests on, to follow "passed, ": "500 inputs found no failure".
std::string grounds_of_pass(const model::Report& report);

/// For a pass that did not judge every output, how far it went. Otherwise empty.
std::string limit_of_pass(const model::Report& report);

/// Where the outputs first differ under a comparison, if the verdict rests on that.
std::optional<std::size_t> difference_under(const model::Comparison& comparison,
                                            model::Verdict verdict,
                                            const model::Counterexample& found);

/// The position of the first word that is wrong, where the verdict rests on one.
std::optional<std::size_t> word_to_mark(model::Verdict verdict, const model::Counterexample& found);

/// For extra output, the part of the actual output that is the answer.
std::optional<model::ByteRange> answer_among_extra(model::Verdict verdict,
                                                   const model::Counterexample& found);

}  // namespace upsolve::view
