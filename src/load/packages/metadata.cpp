// metadata.yaml, which is testcase.ac's with upsolve's own keys added.

#include "load/packages/layouts.hpp"
#include "load/packages/name_words.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

constexpr std::string_view kOwnKeys = "compare ignore_case tolerance";
constexpr std::string_view kKeysOfTestcaseAc =
    "timeLimitMs memoryLimitMb isSpecialJudge outputOnly";
/// A key with one of these words is meant to change verdicts, so it must not be passed over.
constexpr std::string_view kWordsOfARule =
    "compare comparison case ignorecase tolerance eps epsilon precision limit timelimit "
    "memorylimit timeout special interactive interactor checker upsolve";

void refuse_unknown_rules(const Setting& metadata) {
  for (const Setting& setting : metadata.children) {
    if (setting.key == "upsolve" || is_listed(setting.key, kOwnKeys) ||
        is_listed(setting.key, kKeysOfTestcaseAc))
      continue;
    for (const std::string& word : words_in_name(setting.key)) {
      if (!is_listed(word, kWordsOfARule)) continue;
      throw model::ProblemError(model::message("key-is-unknown", setting.file, setting.key));
    }
  }
  for (const Setting& setting : metadata["upsolve"].children) {
    if (!is_listed(setting.key, kOwnKeys))
      setting.refuse("left out: the keys under upsolve are compare, ignore_case and tolerance");
  }
}

const Setting& own_setting(const Setting& metadata, std::string_view key) {
  const Setting& nested = metadata["upsolve"][key];
  return nested ? nested : metadata[key];
}

}  // namespace

bool is_of_testcase_ac(const Setting& metadata) {
  return metadata["timeLimitMs"] || metadata["isSpecialJudge"];
}

void read_metadata(const Setting& metadata, Parts& parts) {
  parts.title = metadata["title"].text();
  parts.url = metadata["externalLink"].text();
  parts.seconds = metadata["timeLimitMs"].seconds(1000);
  parts.megabytes = metadata["memoryLimitMb"].megabytes();
  if (metadata["outputOnly"].is_true())
    parts.tests.push_back({.name = "the empty input", .input_text = ""});
  refuse_unknown_rules(metadata);
}

void read_comparison(const Setting& metadata, Parts& parts) {
  using enum model::Comparison::Mode;
  const std::string_view judge = judge_at(parts.url);
  const bool is_baekjoon = judge.empty() ? is_of_testcase_ac(metadata) : judge == "boj";
  model::Comparison comparison{.mode = is_baekjoon ? baekjoon : automatic};
  const Setting& compare = own_setting(metadata, "compare");
  if (compare) {
    const auto mode = model::mode_named(compare.text());
    if (!mode) compare.refuse("auto, words, lines, baekjoon or exact");
    comparison.mode = *mode;
  }
  comparison.ignore_case = own_setting(metadata, "ignore_case").is_true();
  comparison.tolerance = own_setting(metadata, "tolerance").number(1);
  parts.comparison = comparison;
  const bool has_a_rule = compare || comparison.ignore_case || comparison.tolerance;
  if (metadata["isSpecialJudge"].is_true() && !has_a_rule) parts.allows_many_answers = true;
}

}  // namespace upsolve::load
