#pragma once

#include <optional>

#include "diagnosis/mistakes/probe_supply.hpp"

namespace upsolve::diagnosis {

/// Fewer inputs than this share things by chance.
constexpr std::size_t kLeastOnEachSide = 8;

/// What all the failing inputs share and all the passing ones lack, such as "k > n" or "the answer
/// is negative". The runs that test it join the evidence.
std::optional<model::Message> shared_condition(Evidence& evidence, ProbeSupply& supply);

/// The value of a word that is a whole number of up to 36 digits.
std::optional<model::WideInteger> whole_number(std::string_view word);
std::optional<model::WideInteger> answer_as_a_number(const Case& tested);
/// A number as a message's value.
model::Value shown_number(model::WideInteger number);

}  // namespace upsolve::diagnosis
