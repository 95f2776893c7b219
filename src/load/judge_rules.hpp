// The rules of each kind of judge. A manifest then adds what it states itself.
#pragma once

#include <string_view>

#include "model/judge_rules.hpp"

namespace upsolve::load {

model::JudgeRules rules_of_baekjoon();
model::JudgeRules rules_of_a_package();
/// Of the judge that has this page. The defaults where the URL is empty or at no known judge.
model::JudgeRules rules_of_the_judge_at(std::string_view url);

}  // namespace upsolve::load
