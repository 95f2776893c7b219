// These passes keep every word in its place, so each works from the reading that it began with.
#include <algorithm>
#include <cctype>
#include <functional>
#include <map>

#include "inputs/validator/shrink/passes.hpp"

namespace upsolve::inputs::editing {
namespace {

using Group = std::vector<std::uint32_t>;  ///< Words.
using Change = std::function<Number(Number)>;

constexpr std::size_t kMostValuesToPair = 12;
constexpr std::size_t kMostWordsToReorder = 100;

/// The numbers or the strings of each role, in all the cases.
std::vector<Group> roles_of(const Reading& reading, bool numbers) {
  std::map<std::size_t, Group> by_role;
  for (const Field& field : reading.fields) {
    for (const std::uint32_t word : field.words) {
      if (reading.number(field, word).has_value() == numbers) by_role[field.role].push_back(word);
    }
  }
  std::vector<Group> groups;
  groups.reserve(by_role.size());
  for (auto& [role, group] : by_role) groups.push_back(std::move(group));
  return groups;
}

Group joined(const std::vector<Group>& groups) {
  Group all;
  for (const Group& group : groups) all.insert(all.end(), group.begin(), group.end());
  std::sort(all.begin(), all.end());
  return all;
}

bool keeps_changed(Shrinker& shrinker, const Document& start, const Group& group,
                   const Change& change) {
  Edit edit(start);
  for (const std::size_t word : group) edit.set(word, change(*start.number(word)).spelling());
  return shrinker.keeps(edit.result());
}

Number with_magnitude(Number number, std::int64_t magnitude) {
  return {number.units < 0 ? -magnitude : magnitude, number.decimals};
}

/// Looks for the least magnitude below `high` that is kept. One that is the least already costs a
/// few offers, and not a whole bisection.
void search_below(std::int64_t high, std::int64_t one,
                  const std::function<bool(std::int64_t)>& is_kept) {
  const auto lowers_to = [&](std::int64_t magnitude) {
    if (magnitude < 0 || magnitude >= high || !is_kept(magnitude)) return false;
    high = magnitude;
    return true;
  };
  if (lowers_to(0) || lowers_to(one) || lowers_to(2 * one)) return;
  while (high > 1'000'000 && lowers_to(high / 1000)) {
  }
  while (high > 100 && lowers_to(high / 10)) {
  }
  while (high > 4 && lowers_to(high / 2)) {
  }
  const std::int64_t step = lowers_to(high - 1) ? 1 : lowers_to(high - 2) ? 2 : 0;
  if (step == 0) return;
  for (std::int64_t low = high / 2; high - low > step;) {
    const std::int64_t middle = high - std::max<std::int64_t>((high - low) / step / 2, 1) * step;
    if (!lowers_to(middle)) low = middle;
  }
}

/// Lowers words that are all the same number.
void lower_alike(Shrinker& shrinker, const Group& group) {
  const auto becomes = [&](Number number) {
    return keeps_changed(shrinker, *shrinker.best(), group, [&](Number) { return number; });
  };
  const auto now = [&] { return *shrinker.best()->number(group.front()); };
  if (now().decimals > 0 && !becomes({now().units / now().one()})) {
    while (now().decimals > 1 && becomes({now().units / 10, now().decimals - 1})) {
    }
  }
  if (now().units < 0 && !becomes({0, now().decimals})) becomes({-now().units, now().decimals});
  const Number start = now();
  search_below(std::abs(start.units), start.one(),
               [&](std::int64_t magnitude) { return becomes(with_magnitude(start, magnitude)); });
}

/// Lowers all the magnitudes by one amount, which keeps their differences.
void shift_down(Shrinker& shrinker, const Group& group) {
  const auto start = shrinker.best();
  std::int64_t least = INT64_MAX;
  for (const std::size_t word : group)
    least = std::min(least, std::abs(start->number(word)->units));
  search_below(least, 1, [&](std::int64_t magnitude) {
    return keeps_changed(shrinker, *start, group, [&](Number number) {
      return with_magnitude(number, std::abs(number.units) - least + magnitude);
    });
  });
}

void lower_group(Shrinker& shrinker, const Group& group) {
  if (group.size() < 2) return;
  const auto becomes = [&](const Change& change) {
    return keeps_changed(shrinker, *shrinker.best(), group, change);
  };
  if (becomes([](Number old) {
        return Number{0, old.decimals};
      }) ||
      becomes([](Number old) {
        return Number{old.one(), old.decimals};
      }))
    return;
  std::vector<long double> values;
  for (const std::size_t word : group) values.push_back(shrinker.best()->number(word)->value());
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  if (becomes([&](Number old) {
        return Number{std::lower_bound(values.begin(), values.end(), old.value()) - values.begin() +
                      (values.front() == 0 ? 0 : 1)};
      }))
    return;
  for (const std::int64_t divisor : {1000, 10, 2}) {
    const auto divided = [&](Number old) {
      return with_magnitude(old, old.units == 0 ? 0 : (std::abs(old.units) - 1) / divisor + 1);
    };
    while (std::max(values.back(), -values.front()) > divisor && becomes(divided)) {
    }
  }
  shift_down(shrinker, group);
}

/// The simplest letter of its kind, and the simplest of those in use.
std::string letters_to_try(char letter, char simplest) {
  const auto byte = static_cast<unsigned char>(letter);
  std::string letters = std::islower(byte)   ? "abc"
                        : std::isupper(byte) ? "ABC"
                        : std::isdigit(byte) ? "01"
                                             : "";
  if (letters.find(simplest) == std::string::npos) letters.insert(0, 1, simplest);
  return letters;
}

void simplify_letters(Shrinker& shrinker, const Group& group) {
  std::vector<std::size_t> bytes;
  for (const std::size_t word : group) {
    const Span span = shrinker.best()->bytes_of(word);
    for (std::size_t byte = span.from; byte < span.to; ++byte) {
      // A loose validator may take a text of nothing but separators, which the statement would not.
      const char letter = shrinker.best()->text()[byte];
      if (letter != ',' && letter != ';') bytes.push_back(byte);
    }
  }
  if (bytes.empty()) return;
  std::set<char> used;
  for (const std::size_t byte : bytes) used.insert(shrinker.best()->text()[byte]);
  const char simplest = used.contains('.') ? '.' : *used.begin();
  for (const char letter : used) {
    for (const char other : letters_to_try(letter, simplest)) {
      std::string text = shrinker.best()->text();
      for (const std::size_t byte : bytes) {
        if (text[byte] == letter) {
          text[byte] = other;
        } else if (text[byte] == other) {
          text[byte] = letter;
        }
      }
      if (shrinker.keeps(std::move(text))) break;
    }
  }
  used.clear();
  for (const std::size_t byte : bytes) used.insert(shrinker.best()->text()[byte]);
  const char filler = used.contains('.') ? '.' : *used.begin();
  for (std::size_t length = bytes.size(); length > 0; length /= 2) {
    for (std::size_t from = 0; from < bytes.size(); from += length) {
      std::string text = shrinker.best()->text();
      for (std::size_t at = from; at < std::min(from + length, bytes.size()); ++at)
        text[bytes[at]] = filler;
      shrinker.keeps(std::move(text));
    }
  }
}

void sort_neighbours(Shrinker& shrinker, const Field& field) {
  for (std::size_t item = 0; item + 1 < field.words.size(); ++item) {
    const auto document = shrinker.best();
    Edit edit(*document);
    edit.set(field.words[item], std::string(document->word(field.words[item + 1])));
    edit.set(field.words[item + 1], std::string(document->word(field.words[item])));
    shrinker.keeps(edit.result());
  }
}

void renumber_vertices(Shrinker& shrinker, const Reading& reading, const Dimension& vertices) {
  const Field& from = reading.fields[*vertices.edges];
  const Field& to = reading.fields[*vertices.edges + 1];
  const Group ends = joined({from.words, to.words});
  const auto last = static_cast<std::int64_t>(std::min(vertices.size, kMostWordsToReorder));
  for (auto low = static_cast<std::int64_t>(reading.first_number(vertices)); low < last; ++low) {
    keeps_changed(shrinker, *shrinker.best(), ends, [&](Number end) {
      return Number{end.units == low ? low + 1 : end.units == low + 1 ? low : end.units};
    });
  }
  for (std::size_t edge = 0; edge < from.words.size(); ++edge)
    sort_neighbours(shrinker, {.words = {from.words[edge], to.words[edge]}});
}

}  // namespace

void lower_values_together(Shrinker& shrinker) {
  const std::vector<Group> roles = roles_of(*shrinker.reading(), true);
  if (roles.size() > 1) lower_group(shrinker, joined(roles));
  for (const Group& role : roles) lower_group(shrinker, role);
}

void lower_equal_values(Shrinker& shrinker) {
  std::map<std::string, Group> copies;
  for (const std::uint32_t word : joined(roles_of(*shrinker.reading(), true)))
    copies[std::string(shrinker.best()->word(word))].push_back(word);
  for (const auto& [spelling, group] : copies) {
    if (group.size() > 1) lower_alike(shrinker, group);
  }
}

void lower_each_value(Shrinker& shrinker) {
  for (const std::uint32_t word : joined(roles_of(*shrinker.reading(), true)))
    lower_alike(shrinker, {word});
}

void try_each_small_value(Shrinker& shrinker) {
  constexpr std::size_t kMostWords = 4;
  constexpr std::size_t kLargestTried = 130;
  const auto start = shrinker.best();
  if (start->words() > kMostWords) return;
  for (std::size_t value = 3; value <= kLargestTried; ++value) {
    for (std::size_t word = 0; word < start->words(); ++word) {
      if (start->natural(word).value_or(0) <= value) continue;
      Edit edit(*start);
      edit.set(word, value);
      if (shrinker.keeps(edit.result())) return;
    }
  }
}

void lower_pairs_of_values(Shrinker& shrinker) {
  const Group all = joined(roles_of(*shrinker.reading(), true));
  for (std::size_t gap = 1; gap < (all.size() <= kMostValuesToPair ? all.size() : 2); ++gap) {
    for (std::size_t first = 0; first + gap < all.size(); ++first) {
      shift_down(shrinker, {all[first], all[first + gap]});
      const auto start = shrinker.best();
      const Number giver = *start->number(all[first]);
      const Number taker = *start->number(all[first + gap]);
      if (giver.units < 2 || taker.units > INT64_MAX - giver.units) continue;
      search_below(giver.units, giver.one(), [&](std::int64_t left) {
        Edit edit(*start);
        edit.set(all[first], Number{left, giver.decimals}.spelling());
        edit.set(all[first + gap],
                 Number{taker.units + giver.units - left, taker.decimals}.spelling());
        return shrinker.keeps(edit.result());
      });
    }
  }
}

void simplify_strings(Shrinker& shrinker) {
  const std::vector<Group> roles = roles_of(*shrinker.reading(), false);
  // A name may have to stay the same wherever it stands.
  std::map<std::string, Group> copies;
  for (const std::uint32_t word : joined(roles))
    copies[std::string(shrinker.best()->word(word))].push_back(word);
  for (const auto& [spelling, group] : copies) {
    for (std::size_t length = 1; group.size() > 1 && length < spelling.size(); length *= 2) {
      const auto document = shrinker.best();
      Edit edit(*document);
      for (const std::size_t word : group) edit.set(word, spelling.substr(0, length));
      if (shrinker.keeps(edit.result())) break;
    }
  }
  for (const Group& role : roles) simplify_letters(shrinker, role);
}

void reorder(Shrinker& shrinker) {
  if (shrinker.best()->words() > kMostWordsToReorder) return;
  const auto reading = shrinker.reading();
  for (const Dimension& dimension : reading->dimensions) {
    if (dimension.edges) renumber_vertices(shrinker, *reading, dimension);
  }
  for (const Field& field : reading->fields) sort_neighbours(shrinker, field);
  for (const Field& field : reading->fields) {
    for (std::size_t line = field.lines.from; line + 1 < field.lines.to; ++line) {
      const auto document = shrinker.best();
      Edit edit(*document);
      edit.swap_lines(line, line + 1);
      shrinker.keeps(edit.result());
    }
  }
}

}  // namespace upsolve::inputs::editing
