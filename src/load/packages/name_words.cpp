#include "load/packages/name_words.hpp"

#include <algorithm>

#include "support/normal_text.hpp"
#include "support/text.hpp"

namespace upsolve::load {
namespace {

constexpr std::string_view kJobsOfPrograms =
    "gen generator singlegen brute bruteforce force correct rejected reference validator checker "
    "interactor";
constexpr std::string_view kWordsForATest =
    "in input sample example test testcase case additional counterexample";
constexpr std::string_view kNamesOfBaekjoon = "boj baekjoon acmicpc 백준";
constexpr std::string_view kOtherJudges =
    "acwing aizu aoj atcoder beecrowd cf codechef codeforces codetree codeup cses dmoj goorm "
    "hackerrank hdu jungol kattis leetcode lightoj luogu onlinejudge pbinfo poj programmers "
    "softeer spoj swea swexpertacademy timus usaco uva yosupo yukicoder 정올 프로그래머스";

enum class Letter { separator, digit, capital, other };

Letter kind_of(char letter) {
  if (letter >= '0' && letter <= '9') return Letter::digit;
  if (letter >= 'A' && letter <= 'Z') return Letter::capital;
  return std::string_view("_-. ").find(letter) == std::string_view::npos ? Letter::other
                                                                         : Letter::separator;
}

}  // namespace

NameWords words_in_name(std::string_view name) {
  std::string spaced;
  Letter before = Letter::separator;
  for (const char letter : name) {
    const Letter kind = kind_of(letter);
    if (kind != before && (before != Letter::capital || kind != Letter::other)) spaced += ' ';
    if (kind != Letter::separator) spaced += letter;
    before = kind;
  }
  const std::string plain = folded(spaced);
  NameWords all;
  for (std::string_view word : words(plain)) {
    if (const std::string_view job = word.substr(0, word.size() - 1);
        word.back() != 's' && is_listed(job, kJobsOfPrograms)) {
      all.emplace_back(job);
      word.remove_prefix(job.size());
    }
    all.emplace_back(word);
  }
  return all;
}

NameWords subject_of(const std::filesystem::path& file) {
  NameWords subject = words_in_name(file.stem().string());
  std::erase_if(subject, [](const std::string& word) {
    return is_listed(word, kJobsOfPrograms) || is_listed(word, kWordsForATest);
  });
  return subject;
}

bool is_a_letter(std::string_view word) {
  return word.size() == 1 && word[0] >= 'a' && word[0] <= 'z';
}

bool is_a_number(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == word.npos;
}

bool is_a_judge_number(std::string_view word) {
  return is_a_number(word) && word.size() >= 4 && word.size() <= 6 && word[0] != '0';
}

std::string_view judge_called(std::string_view word) {
  if (is_listed(word, kNamesOfBaekjoon)) return "boj";
  const std::vector<std::string_view> judges = words(kOtherJudges);
  const auto found = std::ranges::find(judges, word);
  return found == judges.end() ? "" : *found;
}

std::string_view judge_at(std::string_view url) {
  if (const std::size_t scheme = url.find("://"); scheme != url.npos) url.remove_prefix(scheme + 3);
  for (const std::string& word : words_in_name(url.substr(0, url.find('/'))))
    if (const std::string_view judge = judge_called(word); !judge.empty()) return judge;
  return "";
}

}  // namespace upsolve::load
