#include "load/judge_rules.hpp"

#include "load/packages/name_words.hpp"

namespace upsolve::load {

using Mode = model::Comparison::Mode;

model::JudgeRules rules_of_baekjoon() { return {.comparison = {Mode::baekjoon}}; }

model::JudgeRules rules_of_a_package() {
  return {.comparison = {Mode::words}, .has_allowances = false};
}

model::JudgeRules rules_of_the_judge_at(std::string_view url) {
  const std::string_view judge = judge_at(url);
  if (judge == "boj") return rules_of_baekjoon();
  // In a file's name, "koi" may stand beside Baekjoon's number, so it is not listed as a judge.
  return {.has_allowances = judge.empty() && url.find("koi.or.kr/") == url.npos};
}

}  // namespace upsolve::load
