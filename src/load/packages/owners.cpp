#include "load/packages/owners.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace upsolve::load {
namespace {

constexpr std::string_view kWordsForAVersion =
    "v slow fast naive old new fix fixed copy final wrong right wa tle ac sol solution";
/// Later letters, such as s, t and x, are more often a scratch file's name than a problem's.
constexpr char kLastUsualLetter = 'h';

bool is_a_label(const std::string& word) { return is_a_letter(word) || is_a_judge_number(word); }

/// a_slow.py, A_Watermelon.py and 1520_A.py also go by "a", and 1000_sum.py by "1000".
std::vector<NameWords> names_of(const std::filesystem::path& program) {
  NameWords name = subject_of(program);
  if (name.empty()) return {};
  std::vector<NameWords> names = {name};
  while (name.size() > 1 && !is_a_judge_number(name.back()) &&
         (is_a_number(name.back()) || is_listed(name.back(), kWordsForAVersion))) {
    name.pop_back();
    names.push_back(name);
  }
  if (name.size() == 1) return names;
  if (is_a_number(name[0]) && is_a_letter(name[1])) {
    names.insert(names.end(), {{name[0], name[1]}, {name[1]}});
  } else if (is_a_label(name.front())) {
    names.push_back({name.front()});
  } else if (is_a_label(name.back())) {
    names.push_back({name.back()});
  }
  return names;
}

bool is_only_a_place(const std::vector<NameWords>& names) {
  return !names.empty() && names.back().size() == 1 && is_a_number(names.back()[0]) &&
         !is_a_judge_number(names.back()[0]);
}

std::string joined(const NameWords& name) {
  std::string whole;
  for (const std::string& word : name) whole += word;
  return whole;
}

/// 0 if the subject has none of the names, 1 if it only ends in one, as big_a does, and otherwise
/// more than the length of the longest that it starts with.
std::size_t fit(const std::vector<NameWords>& names, const NameWords& subject) {
  std::size_t best = 0;
  for (const NameWords& name : names) {
    const std::string whole = joined(name);
    std::string start;
    for (const std::string& word : subject) {
      start += word;
      if (start == whole) best = std::max(best, whole.size() + 1);
    }
    if (best == 0 && is_a_label(whole) && !subject.empty() && subject.back() == whole) best = 1;
  }
  return best;
}

/// Whether the subject starts with the name, but for its last letter or number.
bool is_next_to(const NameWords& name, const NameWords& subject, bool is_likely) {
  if (subject.size() < name.size() || !std::equal(name.begin(), name.end() - 1, subject.begin()))
    return false;
  const std::string& mine = name.back();
  const std::string& other = subject[name.size() - 1];
  if (mine == other) return false;
  if (is_a_letter(mine) && is_a_letter(other))
    return is_likely || name.size() > 1 || std::max(mine[0], other[0]) <= kLastUsualLetter;
  if (is_a_judge_number(mine) && is_a_judge_number(other)) return true;
  return is_likely && name.size() > 1 && is_a_number(mine) && is_a_number(other);
}

}  // namespace

Owners::Owners(const std::vector<Path>& programs, const std::optional<Path>& solution) {
  if (solution) solution_ = {*solution, names_of(*solution)};
  for (const Path& path : programs) {
    Program program{path, names_of(path)};
    // Beside main.py, 1.in is the first test and not the test of 1.py.
    if (is_only_a_place(program.names) && solution && !is_only_a_place(solution_.names)) continue;
    for (const NameWords& name : program.names) by_name_.emplace(joined(name), others_.size());
    if (!program.names.empty()) others_.push_back(std::move(program));
  }
}

const Owners::Program* Owners::likeliest(const NameWords& subject) const {
  auto best = !subject.empty() && is_a_label(subject.back()) ? by_name_.find(subject.back())
                                                             : by_name_.end();
  std::string start;
  for (const std::string& word : subject) {
    start += word;
    if (const auto found = by_name_.find(start); found != by_name_.end()) best = found;
  }
  return best == by_name_.end() ? nullptr : &others_[best->second];
}

Owners::Owner Owners::of(const Path& file) const {
  const NameWords subject = subject_of(file);
  const std::size_t own = fit(solution_.names, subject);
  const Program* other = likeliest(subject);
  if (other != nullptr && fit(other->names, subject) > own) return Owner::another;
  return own > 0 ? Owner::solution : Owner::nobody;
}

bool Owners::is_of_a_neighbour(const Path& file, bool has_its_own) const {
  const NameWords subject = subject_of(file);
  const std::size_t own = fit(solution_.names, subject);
  return std::ranges::any_of(solution_.names, [&](const NameWords& name) {
    return joined(name).size() >= own && is_next_to(name, subject, has_its_own);
  });
}

std::optional<std::pair<Owners::Path, Owners::Path>> Owners::rivals(
    const std::vector<Path>& files) const {
  const Program* first = nullptr;
  NameWords first_subject;
  for (const Path& file : files) {
    const NameWords subject = subject_of(file);
    const auto fit_of = [&](const Program& program) { return fit(program.names, subject); };
    const Program* owner = likeliest(subject);
    if (owner == nullptr) continue;
    if (first == nullptr) {
      first = owner;
      first_subject = subject;
    } else if (fit_of(*first) < fit_of(*owner) &&
               fit(owner->names, first_subject) < fit(first->names, first_subject)) {
      return std::pair(first->path, owner->path);
    }
  }
  if (first == nullptr) return std::nullopt;
  for (const Program& other : others_) {
    if (is_next_to(first->names.back(), other.names.back(), false))
      return std::pair(first->path, other.path);
  }
  return std::nullopt;
}

}  // namespace upsolve::load
