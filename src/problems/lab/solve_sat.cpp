// A cover as a formula: a variable for each virus, a clause for each need, and a tree of counters
// in unary (a totalizer) that forbids more than `active` true viruses.

#include <cadical.hpp>

#include <algorithm>
#include <limits>
#include <set>

#include "problems/lab/cover.hpp"

namespace upsolve::lab {

class SatCover::Formula : CaDiCaL::Terminator {
 public:
  Formula(int virus_count, int active) : last_variable_(virus_count) {
    solver_.set("quiet", 1);
    solver_.set("phase", 0);  // Most viruses stay inactive, so try that first.
    // Later clauses will name the viruses, so the solver must not simplify them away.
    for (int virus = 0; virus < virus_count; ++virus) solver_.freeze(variable_of(virus));
    const Counter total = count(0, virus_count, active + 1);
    if (std::ssize(total) > active) add_clause({-total[active]});
  }

  Attempt attempt(const Cover& cover, const Patience& patience) {
    for (const Viruses& need : cover.needs) {
      if (!stated_.insert(need).second) continue;
      for (const int virus : need) solver_.add(variable_of(virus));
      solver_.add(0);
    }

    should_stop_ = patience.should_stop;
    solver_.connect_terminator(this);
    solver_.limit("conflicts", std::min<std::int64_t>(patience.effort * kConflictsPerEffort,
                                                      std::numeric_limits<int>::max()));
    const int status = solver_.solve();
    solver_.disconnect_terminator();
    if (status == kUnsatisfiable) return {Outcome::impossible};
    if (status != kSatisfiable) return {Outcome::undecided};

    Viruses chosen;
    for (int virus = 0; virus < cover.virus_count; ++virus) {
      if (solver_.val(variable_of(virus)) > 0) chosen.push_back(virus);
    }
    return {Outcome::covered, chosen};
  }

 private:
  static constexpr int kSatisfiable = 10;
  static constexpr int kUnsatisfiable = 20;
  static constexpr int kConflictsPerEffort = 2;

  /// Variable i is forced true when more than i of some viruses are chosen.
  using Counter = std::vector<int>;

  static int variable_of(int virus) { return virus + 1; }

  bool terminate() override { return should_stop_(); }

  void add_clause(std::initializer_list<int> literals) {
    for (const int literal : literals) solver_.add(literal);
    solver_.add(0);
  }

  /// Counts the chosen viruses in [first, last), as far as `most`.
  Counter count(int first, int last, std::size_t most) {
    if (last - first == 1) return {variable_of(first)};
    const int middle = first + (last - first) / 2;
    const Counter left = count(first, middle, most);
    const Counter right = count(middle, last, most);

    Counter sum(std::min(left.size() + right.size(), most));
    for (int& variable : sum) variable = ++last_variable_;
    for (std::size_t j = 0; j < right.size(); ++j) add_clause({-right[j], sum[j]});
    for (std::size_t i = 0; i < left.size(); ++i) {
      add_clause({-left[i], sum[i]});
      for (std::size_t j = 0; j < right.size() && i + j + 1 < sum.size(); ++j) {
        add_clause({-left[i], -right[j], sum[i + j + 1]});
      }
    }
    return sum;
  }

  CaDiCaL::Solver solver_;
  int last_variable_;
  std::set<Viruses> stated_;
  std::function<bool()> should_stop_;
};

SatCover::SatCover(int virus_count, int active)
    : formula_(std::make_unique<Formula>(virus_count, active)) {}

SatCover::~SatCover() = default;

Attempt SatCover::attempt(const Cover& cover, const Patience& patience) {
  return formula_->attempt(cover, patience);
}

}  // namespace upsolve::lab
