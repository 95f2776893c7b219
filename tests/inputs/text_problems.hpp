// Small problems, each with a strict validator that runs in this process.
#pragma once

#include <charconv>
#include <functional>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "inputs/validator/text_input.hpp"
#include "inputs/validator/validator_source.hpp"

namespace upsolve::text_problems {

using Row = std::vector<long>;

/// Reads as testlib does, with exact spaces. After a fault it gives the least values.
class Strict {
 public:
  explicit Strict(const std::string& text) : at_(text.c_str()) {}

  void require(bool holds) { is_legal_ &= holds; }
  bool ends_well() const { return is_legal_ && *at_ == 0; }
  bool is_fine() const { return is_legal_; }

  void empty_line() {
    require(*at_ == '\n');
    if (is_legal_) ++at_;
  }

  std::string word(char end) {
    const char* const from = at_;
    while (static_cast<unsigned char>(*at_) > ' ') ++at_;
    require(at_ > from && *at_ == end);
    return is_legal_ ? std::string(from, at_++) : "";
  }

  long number(long least, long most, char end) {
    const std::string spelling = word(end);
    long value = 0;
    std::from_chars(spelling.data(), spelling.data() + spelling.size(), value);
    require(std::to_string(value) == spelling && least <= value && value <= most);
    return is_legal_ ? value : least;
  }

  Row row(long count, long least, long most) {
    Row values;
    while (count-- > 0) values.push_back(number(least, most, count > 0 ? ' ' : '\n'));
    return values;
  }

  std::string letters(std::string_view alphabet) {
    std::string found = word('\n');
    require(found.find_first_not_of(alphabet) == std::string::npos);
    return found;
  }

 private:
  const char* at_;
  bool is_legal_ = true;
};

struct Parsed {
  long n = 0;
  std::vector<Row> rows;
  std::vector<std::string> strings;
};

using Parser = Parsed (*)(Strict&);

inline Parsed list(Strict& in) {
  const long n = in.number(1, 1'000'000, '\n');
  return {n, {in.row(n, -1'000'000'000, 1'000'000'000)}};
}

inline Parsed permutation(Strict& in) {
  const long n = in.number(1, 100'000, '\n');
  const Row values = in.row(n, 1, n);
  in.require(std::ssize(std::set(values.begin(), values.end())) == n);
  return {n, {values}};
}

inline Parsed matrix(Strict& in) {
  const Row sizes = in.row(2, 1, 1000);
  Parsed parsed;
  for (long row = 0; row < sizes[0]; ++row) parsed.rows.push_back(in.row(sizes[1], 0, 1000));
  return parsed;
}

inline Parsed grid(Strict& in) {
  const Row sizes = in.row(2, 1, 1000);
  Parsed parsed;
  for (long row = 0; row < sizes[0]; ++row) {
    parsed.strings.push_back(in.letters(".#"));
    in.require(std::ssize(parsed.strings.back()) == sizes[1]);
  }
  return parsed;
}

/// A connected graph with no loop and no edge twice.
inline Parsed edges(Strict& in, long n, long m, bool weighted) {
  Parsed parsed{n};
  Row leader(n + 1);
  std::iota(leader.begin(), leader.end(), 0);
  const auto find = [&](long vertex) {
    while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
    return vertex;
  };
  std::set<std::pair<long, long>> seen;
  long parts = n;
  while (m-- > 0 && in.is_fine()) {
    Row edge{in.number(1, n, ' '), in.number(1, n, weighted ? ' ' : '\n')};
    if (weighted) edge.push_back(in.number(1, 1000, '\n'));
    in.require(edge[0] != edge[1] && seen.insert(std::minmax(edge[0], edge[1])).second);
    const long one = find(edge[0]);
    const long other = find(edge[1]);
    if (one != other) --parts;
    leader[one] = other;
    parsed.rows.push_back(edge);
  }
  in.require(parts == 1);
  return parsed;
}

inline Parsed tree(Strict& in) {
  const long n = in.number(2, 100'000, '\n');
  return edges(in, n, n - 1, false);
}

inline Parsed graph(Strict& in) {
  const Row sizes = in.row(2, 1, 100'000);
  return edges(in, sizes[0], sizes[1], true);
}

/// A list, and then ranges in it.
inline Parsed queries(Strict& in) {
  const Row sizes = in.row(2, 1, 100'000);
  Parsed parsed{sizes[0], {in.row(sizes[0], 1, 1'000'000)}};
  for (long query = 0; query < sizes[1]; ++query) {
    parsed.rows.push_back(in.row(2, 1, sizes[0]));
    in.require(parsed.rows.back()[0] <= parsed.rows.back()[1]);
  }
  return parsed;
}

inline Parsed cases(Strict& in) {
  Parsed parsed;
  for (long left = in.number(1, 1000, '\n'); left > 0; --left)
    parsed.rows.push_back(in.row(in.number(1, 1000, '\n'), 1, 1000));
  return parsed;
}

inline Parsed counted_string(Strict& in) {
  const long n = in.number(1, 100'000, '\n');
  const std::string letters = in.letters("abcdefghijklmnopqrstuvwxyz");
  in.require(std::ssize(letters) == n);
  return {n, {}, {letters}};
}

inline Parsed two_strings(Strict& in) { return {0, {}, {in.letters("ACGT"), in.letters("ACGT")}}; }

inline bool is_legal(Parser parser, const std::string& text) {
  Strict in(text);
  parser(in);
  return in.ends_well();
}

inline std::shared_ptr<const model::InputSource> source_for(Parser parser,
                                                            const std::vector<std::string>& samples,
                                                            int* calls = nullptr) {
  std::vector<model::Input> known;
  known.reserve(samples.size());
  for (const std::string& sample : samples) known.push_back(inputs::text_input(sample));
  const auto validator = [=](const std::string& text, const Deadline& deadline) {
    deadline.enforce();
    if (calls != nullptr) ++*calls;
    return is_legal(parser, text) ? std::nullopt : std::optional(model::verbatim("illegal"));
  };
  return inputs::validator_source(validator, known);
}

}  // namespace upsolve::text_problems
