#include "format/infer/naming.hpp"

#include <algorithm>
#include <charconv>

namespace upsolve::format::inference {
namespace {

constexpr std::size_t kNamesLookedAhead = 20;

// These outweigh the prices of price.cpp, which only say what is usual.
constexpr int kPriceOfNoName = 130;
constexpr int kPriceOfALeftOutName = 150;
constexpr int kPriceOfALeftOutDoubtfulName = 15;
constexpr int kPriceOfADoubtfulName = 20;
constexpr int kPriceOfABrokenBound = 220;
constexpr int kPriceOfAWrongKind = 260;
constexpr int kPriceOfAWrongSize = 120;
constexpr int kPriceOfAListAsLines = 25;  // Statements seldom say which of the two it is.
constexpr int kPriceOfAWrongLineBreak = 20;
constexpr int kPriceOfAnUnexpectedRepeat = 60;
constexpr int kPriceOfIgnoringCases = 200;

int price_of_leaving_out(const Known& known) {
  return known.is_doubtful ? kPriceOfALeftOutDoubtfulName : kPriceOfALeftOutName;
}

}  // namespace

struct Naming::Column {
  Slot slot;
  const Step* step = nullptr;
  bool is_list = false;
  std::vector<std::optional<Amount>> repeats;  ///< The passes around it, but for the cases.
  bool is_numbers = true;
  double least = HUGE_VAL;
  double most = -HUGE_VAL;

  void add(std::string_view word) {
    double value = 0;
    is_numbers &= word.find_first_not_of("-.0123456789") == std::string_view::npos &&
                  std::from_chars(word.begin(), word.end(), value).ptr == word.end();
    least = std::min(least, value);
    most = std::max(most, value);
  }
};

const Known* Naming::at(Slot slot) const {
  const auto found = names_.find(slot);
  return found == names_.end() ? nullptr : found->second;
}

std::span<const Known> Naming::coming() const {
  return known_.subspan(next_, std::min(known_.size() - next_, kNamesLookedAhead));
}

/// None while one of the formula's names has no column.
std::optional<Amount> Naming::amount_of(const std::optional<Formula>& formula) const {
  if (!formula) return std::nullopt;
  Amount amount{.formula = &*formula};
  for (const std::string& name : formula->names) {
    const auto named =
        std::ranges::find_if(names_, [&](const auto& entry) { return entry.second->name == name; });
    if (named == names_.end()) return std::nullopt;
    amount.operands.push_back(named->first);
  }
  if (amount.operands.empty()) return Amount{.plus = formula->value({}).value_or(0)};
  amount.slot = amount.operands.front();
  if (amount.operands.size() > 1) return amount;
  // A linear formula becomes the amount that the search would have made by itself.
  const auto at = [&](std::int64_t count) { return formula->value({&count, 1}).value_or(0); };
  const std::int64_t times = at(11) - at(10);
  if (times <= 0 || at(20) - at(10) != 10 * times) return amount;
  return Amount{amount.slot, times, at(10) - 10 * times};
}

std::vector<Amount> Naming::coming_amounts() const {
  std::vector<Amount> amounts;
  for (const Known& known : coming()) {
    for (const std::optional<Amount>& amount : {amount_of(known.rows), amount_of(known.length)}) {
      if (amount && std::ranges::count(amounts, *amount) == 0) amounts.push_back(*amount);
    }
  }
  return amounts;
}

bool Naming::expects_a_whole_line() const {
  return std::ranges::count(coming(), Known::Kind::whole_line, &Known::kind) > 0;
}

bool Naming::counts_cases(const std::optional<Amount>& passes) const {
  const Known* count = passes && passes->slot && passes->is_plain() ? at(*passes->slot) : nullptr;
  return count != nullptr && count->counts_cases;
}

int Naming::price_of_size(const Known& known, const Column& column) const {
  const bool is_many = column.is_list || !column.repeats.empty();
  if (known.amount == (is_many ? Known::Amount::one : Known::Amount::many))
    return kPriceOfAWrongSize;
  const auto repeats = [&](const Amount& passes) {
    return counts_cases(passes) || std::ranges::count(column.repeats, passes) > 0;
  };
  const auto lists = [&](const Amount& length) {
    return column.is_list && column.step->list == length;
  };
  int price = 0;
  if (const std::optional<Amount> rows = amount_of(known.rows); rows && !repeats(*rows))
    price += lists(*rows) ? kPriceOfAListAsLines : kPriceOfAWrongSize;
  if (const std::optional<Amount> length = amount_of(known.length); length && !lists(*length))
    price += repeats(*length) ? kPriceOfAListAsLines : kPriceOfAWrongSize;
  return price;
}

int Naming::price_of_naming(const Known& known, const Column& column) const {
  using Kind = Known::Kind;
  int price = price_of_size(known, column) + (known.is_doubtful ? kPriceOfADoubtfulName : 0);
  if (known.starts_a_line == (column.slot.word > 0)) price += kPriceOfAWrongLineBreak;
  const bool takes_the_line =
      column.step->kind == Step::Kind::text || column.step->kind == Step::Kind::choice;
  const bool is_number = column.is_numbers && !takes_the_line;
  if (known.kind == Kind::whole_line) return price + (takes_the_line ? 0 : kPriceOfAWrongKind);
  if (known.kind == Kind::text) return price + (column.is_list && is_number ? kPriceOfNoName : 0);
  if (!is_number) return price + (known.kind == Kind::number ? kPriceOfAWrongKind : 0);
  return price +
         (column.least < known.least || column.most > known.most ? kPriceOfABrokenBound : 0);
}

/// Names the columns by the cheapest alignment with the coming names, found as an edit distance is.
int Naming::align(std::span<const Column> columns, bool are_the_last) {
  struct Path {
    int price = 0;
    std::vector<const Known*> names;

    Path then(int more, const Known* name) const {
      Path longer{price + more, names};
      longer.names.push_back(name);
      return longer;
    }
  };
  const std::span<const Known> names = coming();
  // For each number of names that are used or left out, the best path through the columns so far.
  std::vector<Path> best(1);
  for (const Known& name : names) best.push_back({best.back().price + price_of_leaving_out(name)});
  for (const Column& column : columns) {
    std::vector<Path> row = {best[0].then(kPriceOfNoName, nullptr)};
    for (std::size_t used = 0; used < names.size(); ++used) {
      const Known& name = names[used];
      // Of two names that fit equally well, the earlier is taken.
      const Path left_out{row.back().price + price_of_leaving_out(name), row.back().names};
      row.push_back(
          std::ranges::min({left_out, best[used].then(price_of_naming(name, column), &name),
                            best[used + 1].then(kPriceOfNoName, nullptr)},
                           {}, &Path::price));
    }
    best = std::move(row);
  }
  const auto cheapest =
      are_the_last ? best.end() - 1 : std::ranges::min_element(best, {}, &Path::price);
  next_ += cheapest - best.begin();
  for (std::size_t which = 0; which < columns.size(); ++which) {
    if (cheapest->names[which] != nullptr) names_[columns[which].slot] = cheapest->names[which];
  }
  return cheapest->price;
}

Naming::Fit Naming::name_last_step(const Outline& outline, const Trace& trace) {
  const std::size_t index = outline.size() - 1;
  const Step& step = outline[index];
  if (known_.empty() || step.kind == Step::Kind::close) return {};
  const auto is_the_number_of_cases = [](const auto& entry) { return entry.second->counts_cases; };
  if (step.kind == Step::Kind::open) {
    const bool is_expected =
        counts_cases(step.passes) ||
        (step.passes && !coming().empty() && amount_of(coming()[0].rows) == step.passes);
    const bool hides_the_cases = open_repeats(outline).size() == 1 && !counts_cases(step.passes) &&
                                 std::ranges::any_of(names_, is_the_number_of_cases);
    return {(is_expected ? 0 : kPriceOfAnUnexpectedRepeat) +
                (hides_the_cases ? kPriceOfIgnoringCases : 0),
            is_expected};
  }

  Column common{.step = &step};
  bool is_in_a_case = false;
  std::vector<std::size_t> around = open_repeats(outline);
  if (step.passes) around.push_back(index);
  for (const std::size_t repeat : around) {
    const std::optional<Amount>& passes = outline[repeat].passes;
    const bool are_cases = counts_cases(passes) || (!passes && repeat == 0);
    is_in_a_case |= are_cases;
    if (!are_cases) common.repeats.push_back(passes);
  }
  const bool has_a_rest = step.kind != Step::Kind::line || step.list;
  std::vector<Column> columns(step.singles + (has_a_rest ? 1 : 0), common);
  for (std::size_t word = 0; word < columns.size(); ++word) columns[word].slot = {index, word};
  columns.back().is_list = step.list || step.kind == Step::Kind::ended;
  for (const std::size_t line : trace.lines[index]) {
    const Row& row = trace.sheet->lines[line];
    const std::size_t values = row.size() - (step.kind == Step::Kind::ended ? 1 : 0);
    for (std::size_t word = 0; word < values; ++word)
      columns[std::min(word, columns.size() - 1)].add(row[word]);
  }

  const bool is_outside_the_cases =
      !is_in_a_case && std::ranges::any_of(names_, is_the_number_of_cases);
  const int price = align(columns, is_finished(outline, trace)) +
                    (is_outside_the_cases ? kPriceOfIgnoringCases : 0);
  const Known* first = at(columns.front().slot);
  const Known* last = at(columns.back().slot);
  if (first == nullptr || last == nullptr) return {price};
  const bool passes_fit = !step.passes || counts_cases(step.passes) ||
                          amount_of(first->rows) == step.passes ||
                          amount_of(first->length) == step.passes;
  const bool rest_fits =
      step.kind == Step::Kind::line
          ? !step.list || (amount_of(last->length) == step.list && step.growth == 0)
          : step.kind == Step::Kind::text && last->kind == Known::Kind::whole_line;
  return {price, passes_fit && rest_fits};
}

int Naming::price_of_ending(const Outline& outline) const {
  int price = 0;
  for (const Known& known : known_.subspan(next_)) price += price_of_leaving_out(known);
  for (const auto& [slot, known] : names_) {
    if (known->counts_cases && uses_before(outline, outline.size(), slot) != 1)
      price += kPriceOfIgnoringCases;
  }
  return price;
}

}  // namespace upsolve::format::inference
