// A layout accounts for the lines of a text. This file follows it through one text, and notes what
// an edit needs: which items each count stands for, and which words play the same part.
#include "inputs/validator/structure/reading.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace upsolve::inputs::editing {
namespace {

using inference::Amount;
using inference::Step;
using Visit = inference::Trace::Visit;
using Unit = Run::Unit;

constexpr std::size_t kWidestRecord = inference::kMostSingles;  // A wider line is a list.
constexpr std::size_t kMostVertices = 2'000'000;
constexpr std::size_t kMostUncountedRuns = 2000;

class Reader {
 public:
  Reader(std::shared_ptr<const Document> document, const Layout& layout,
         const inference::Trace& trace)
      : document_(*document), layout_(layout), trace_(trace), reading_{std::move(document)} {
    for (std::size_t line = 0; line < document_.lines(); ++line) {
      if (document_.width(line) > 0) filled_lines_.push_back(line);
    }
  }

  Reading run() {
    add_repeats();
    for (const Visit& visit : trace_.visits) add_dimensions(visit);
    for (const Visit& visit : trace_.visits) add_fields(visit);
    for (std::size_t field = 0; field < reading_.fields.size(); ++field) add_vertices(field);
    for (Dimension& dimension : reading_.dimensions) {
      const bool stands_alone =
          dimension.runs.size() == 1 &&
          (dimension.runs[0].place > 0 || dimension.runs[0].unit == Unit::cases);
      if (!dimension.count || stands_alone) continue;
      dimension.fields = fields_of_the_case(*dimension.count);
      dimension.edges = edges_among(dimension);
    }
    for (Dimension& dimension : uncounted_) reading_.dimensions.push_back(std::move(dimension));
    return std::move(reading_);
  }

 private:
  /// A trace counts only the lines that have words, and a reading counts them all.
  Span lines_of(const Visit& visit) const {
    const std::size_t end = visit.end_line == 0 ? 0 : filled_lines_[visit.end_line - 1] + 1;
    return {visit.first_line == visit.end_line ? end : filled_lines_[visit.first_line], end};
  }

  /// Notes that an amount, as it stands at a line of the trace, gives the `items` of a run.
  void add_run(const std::optional<Amount>& amount, std::size_t line, Run run, std::size_t items) {
    const std::optional<std::size_t> holder =
        amount && amount->slot ? trace_.latest(amount->slot->step, line) : std::nullopt;
    if (!holder) return add_uncounted(run, items, /*doubtful=*/amount.has_value());
    if (trace_.value(*amount, line) != items || amount->and_next) return;
    run.scale = amount->times;
    run.offset = static_cast<int>(amount->plus);
    announce(document_.first_word(filled_lines_[*holder]) + amount->slot->word, std::move(run));
  }

  void announce(std::size_t count, Run run) {
    const auto [entry, is_new] = dimension_of_.emplace(count, reading_.dimensions.size());
    if (is_new) reading_.dimensions.push_back({count, document_.natural(count).value_or(0)});
    reading_.dimensions[entry->second].runs.push_back(std::move(run));
  }

  /// The passes of a repeat that follow each other are the cases of one dimension.
  void add_repeats() {
    std::map<std::size_t, std::vector<Visit>> passes;  // By step, so that outer repeats come first.
    for (const Visit& visit : trace_.visits) {
      if (layout_.outline[visit.step].kind == Step::Kind::open) passes[visit.step].push_back(visit);
    }
    for (const auto& [step, visits] : passes) {
      for (std::size_t first = 0, end = 0; first < visits.size(); first = end) {
        Run run{Unit::cases};
        do {
          run.case_starts.push_back(lines_of(visits[end++]).from);
        } while (end < visits.size() && visits[end].first_line == visits[end - 1].end_line);
        run.case_starts.push_back(lines_of(visits[end - 1]).to);
        if (case_starts_.empty()) case_starts_ = run.case_starts;
        add_run(layout_.outline[step].passes, visits[first].first_line, run, end - first);
      }
    }
    std::ranges::move(uncounted_, std::back_inserter(reading_.dimensions));
    uncounted_.clear();
  }

  void add_dimensions(const Visit& visit) {
    const Step& step = layout_.outline[visit.step];
    const Span lines = lines_of(visit);
    if (step.kind == Step::Kind::open) return;
    if (step.passes) add_run(step.passes, visit.first_line, {Unit::lines, lines}, lines.size());
    if (lines.size() != visit.end_line - visit.first_line || lines.size() == 0) return;
    if (const std::optional<inference::Slot> length = layout_.word_lengths[visit.step]) {
      return add_run(Amount{length}, visit.first_line, {Unit::letters, lines},
                     document_.word(document_.first_word(lines.from)).size());
    }
    const bool counts_itself = step.list && step.list->slot && step.list->slot->step == visit.step;
    const bool is_a_table = step.kind == Step::Kind::line && !counts_itself && step.growth == 0;
    if (is_a_table && step.list) {
      add_run(step.list, visit.first_line, {Unit::words, lines, step.singles},
              document_.width(lines.from) - step.singles);
    } else if (is_a_table) {
      add_uncounted_columns(lines);
    }
    for (std::size_t line = lines.from; line < lines.to; ++line) {
      const Run words{Unit::words, {line, line + 1}, step.singles};
      const std::size_t items = document_.width(line) - step.singles;
      if (counts_itself) add_run(step.list, visit.first_line + line - lines.from, words, items);
      if (step.kind != Step::Kind::line && items > 1)
        add_uncounted(words, items, step.kind == Step::Kind::choice);
      add_letters(line);
    }
  }

  void add_fields(const Visit& visit) {
    const Step& step = layout_.outline[visit.step];
    if (step.kind == Step::Kind::open) return;
    const Span lines = lines_of(visit);
    const std::size_t list_from = step.kind == Step::Kind::choice ? kWidestRecord : step.singles;
    std::vector<Field> fields(list_from, {step.passes ? Field::Kind::column : Field::Kind::single});
    fields.push_back({Field::Kind::list});
    fields[0].is_text = layout_.word_lengths[visit.step].has_value();
    for (std::size_t line = lines.from; line < lines.to; ++line) {
      const std::size_t first = document_.first_word(line);
      for (std::size_t place = 0; place < document_.width(line); ++place) {
        if (place >= list_from || !dimension_of_.contains(first + place))
          fields[std::min(place, list_from)].words.push_back(first + place);
      }
    }
    for (std::size_t place = 0; place < fields.size(); ++place) {
      Field& field = fields[place];
      if (field.words.empty()) continue;
      field.role = visit.step * (kWidestRecord + 1) + place;
      field.lines = lines;
      measure(field);
      reading_.fields.push_back(std::move(field));
    }
  }

  /// The fields of the case that holds a word, or all of them for a word outside the cases.
  Span fields_of_the_case(std::size_t word) const {
    const auto first_word = [&](std::size_t line) { return document_.first_word(line); };
    const auto next = std::ranges::upper_bound(case_starts_, word, {}, first_word);
    if (next == case_starts_.begin() || next == case_starts_.end())
      return {0, reading_.fields.size()};
    const auto first_field_from = [&](std::size_t line) -> std::size_t {
      const auto start = [](const Field& field) { return field.lines.from; };
      return std::ranges::lower_bound(reading_.fields, line, {}, start) - reading_.fields.begin();
    };
    return {first_field_from(next[-1]), first_field_from(*next)};
  }

  void measure(Field& field) const {
    std::size_t least = SIZE_MAX;
    std::size_t most = 0;
    for (const std::size_t word : field.words) {
      const std::optional<std::size_t> value = document_.natural(word);
      if (!value) return;
      least = std::min(least, *value);
      most = std::max(most, *value);
    }
    field.least = least;
    field.most = most;
  }

  void add_uncounted(const Run& run, std::size_t size, bool doubtful) {
    if (uncounted_.size() < kMostUncountedRuns)
      uncounted_.push_back({.size = size, .runs = {run}, .doubtful = doubtful});
  }

  /// A string may be counted by the word before it, or by nothing.
  void add_letters(std::size_t line) {
    const std::size_t first = document_.first_word(line);
    if (first > kMostUncountedRuns) return;
    for (std::size_t place = 0; place < std::min(document_.width(line), kMostUncountedRuns);
         ++place) {
      const std::string_view word = document_.word(first + place);
      if (number_in(word)) continue;
      const Run letters{Unit::letters, {line, line + 1}, place};
      if (place > 0 && word.size() > 1 && document_.natural(first + place - 1) == word.size())
        announce(first + place - 1, letters);
      // Among other words, it may be the name of a command.
      add_uncounted(letters, word.size(), document_.width(line) > 1 && word.size() < 12);
    }
  }

  /// What looks like a record may be a list, and the rows of a table may have to stay equally long.
  void add_uncounted_columns(Span lines) {
    const std::size_t words = document_.width(lines.from);
    if (words > 1) return add_uncounted({Unit::words, lines}, words, true);
    const std::size_t first = document_.first_word(lines.from);
    for (std::size_t word = first; word < first + lines.size(); ++word) {
      if (document_.word(word).size() != document_.word(first).size()) return;
    }
    if (lines.size() > 1 && !document_.number(first))
      add_uncounted({Unit::letters, lines}, document_.word(first).size(), true);
  }

  std::optional<std::size_t> edges_among(const Dimension& dimension) const {
    for (std::size_t field = dimension.fields.from; field + 1 < dimension.fields.to; ++field) {
      const Field& from = reading_.fields[field];
      const Field& to = reading_.fields[field + 1];
      if (from.kind == Field::Kind::column && to.kind == Field::Kind::column &&
          from.lines.from == to.lines.from && to.words.size() == to.lines.size() &&
          from.words.size() == to.words.size() && Reading::may_refer(from, dimension) &&
          Reading::may_refer(to, dimension) && dimension.count < from.words.front())
        return field;
    }
    return std::nullopt;
  }

  /// The n of a graph announces nothing: it only bounds the ends of the edges.
  void add_vertices(std::size_t field) {
    const Field& single = reading_.fields[field];
    if (single.kind != Field::Kind::single || single.most.value_or(SIZE_MAX) > kMostVertices)
      return;
    const std::size_t count = single.words.front();
    const Dimension vertices{
        .count = count, .size = *single.most, .fields = fields_of_the_case(count)};
    if (edges_among(vertices)) reading_.dimensions.push_back(vertices);
  }

  const Document& document_;
  const Layout& layout_;
  const inference::Trace& trace_;
  Reading reading_;
  std::vector<std::size_t> filled_lines_;
  std::vector<std::size_t> case_starts_;             ///< Of the outermost repeat.
  std::map<std::size_t, std::size_t> dimension_of_;  ///< By the word that counts it.
  std::vector<Dimension> uncounted_;
};

}  // namespace

bool Reading::is_permutation(const Field& field) const {
  if (field.kind == Field::Kind::single || field.least.value_or(2) > 1 ||
      *field.most - *field.least + 1 != field.words.size())
    return false;
  std::vector<bool> seen(*field.most + 1);
  for (const std::size_t word : field.words) {
    const std::size_t value = *document->natural(word);
    if (seen[value]) return false;
    seen[value] = true;
  }
  return true;
}

std::size_t Reading::first_number(const Dimension& dimension) const {
  const Span evidence =
      dimension.edges ? Span{*dimension.edges, *dimension.edges + 2} : dimension.fields;
  bool has_zero = false;
  for (std::size_t which = evidence.from; which < evidence.to; ++which) {
    const Field& field = fields[which];
    if (field.kind == Field::Kind::single || !may_refer(field, dimension)) continue;
    if (field.most == dimension.size) return 1;
    has_zero |= field.least == 0;
  }
  return has_zero ? 0 : 1;
}

const Dimension* Reading::owner_of(Span lines) const {
  for (const Dimension& dimension : dimensions) {
    for (const Run& run : dimension.runs) {
      if (run.unit == Unit::lines && run.lines.from == lines.from && run.lines.to == lines.to)
        return run.scale == 1 ? &dimension : nullptr;
    }
  }
  return nullptr;
}

Reading read(std::shared_ptr<const Document> document, const Layouts& layouts, int choice) {
  inference::Sheet sheet;
  add_to_sheet(*document, sheet);
  const auto by = [&](const Layouts& guesses, int skipped) -> std::optional<Reading> {
    for (const Layout& layout : guesses) {
      std::int64_t work = 0;
      const std::optional<inference::Trace> trace = follow(layout.outline, sheet, work);
      if (trace && is_finished(layout.outline, *trace) && skipped-- == 0)
        return Reader(document, layout, *trace).run();
    }
    return std::nullopt;
  };
  static const Layouts line_by_line = {
      {{{Step::Kind::open}, {Step::Kind::text}, {Step::Kind::close}}, {{}, {}, {}}}};
  std::optional<Reading> found;
  if (choice <= 1) found = by(layouts, choice);
  if (choice == 2 || (choice == 0 && !found))
    found = by(guess_layouts({document}, /*brief=*/true), 0);
  if (choice == 3 || (choice == 0 && !found)) found = by(line_by_line, 0);
  return found ? std::move(*found) : Reading{std::move(document)};
}

}  // namespace upsolve::inputs::editing
