// An outline accounts for the lines. This file adds what lies within them: which number gives the
// width of a line or the length of a word, and which words belong together.
#include "inputs/validator/structure/reading.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace upsolve::inputs::editing {
namespace {

using Unit = Run::Unit;

constexpr std::size_t kWidestRecord = 6;  // A wider line is a list.
constexpr std::size_t kMostLinesCompared = 40;
constexpr std::size_t kMostVertices = 2'000'000;
constexpr std::size_t kMostUncountedRuns = 2000;

/// A count, or the product of two, gives the number of words or letters on each line of a step.
struct Width {
  Unit unit = Unit::words;
  std::size_t place = 0;
  Count count;
  std::optional<Count> factor;
  bool is_on_each_line = false;  ///< Word `count.place` of the line itself is the count.
};

class Reader {
 public:
  Reader(std::shared_ptr<const Document> document, Outline outline, bool prefers_last)
      : document_(*document),
        outline_(std::move(outline)),
        own_(outline_.fits.front()),
        prefers_last_(prefers_last),
        reading_{std::move(document)} {}

  Reading run() {
    for (const Step& step : outline_.steps) {
      if (step.kind == Step::Kind::counted_lines) used_.insert({step.count.step, step.count.place});
    }
    if (own_.head > 0) used_.insert({0, 0});
    for (std::size_t step = 0; step < outline_.steps.size(); ++step) {
      widths_.push_back(best_width(step));
      if (widths_[step]) used_.insert({widths_[step]->count.step, widths_[step]->count.place});
      varies_.push_back(!always(step, [&](const Fit& fit, std::size_t, std::size_t line) {
        return fit.document->width(line) == first_width(step);
      }));
    }
    add_cases();
    for (std::size_t which = 0; which < own_.cases(); ++which) add_case(which);
    for (Dimension& dimension : uncounted_) reading_.dimensions.push_back(std::move(dimension));
    return std::move(reading_);
  }

 private:
  std::size_t first_width(std::size_t step) const {
    const Span lines = own_.lines(0, step);
    return lines.size() == 0 ? 0 : document_.width(lines.from);
  }

  /// Whether something holds for the lines of a step, in the text and in its witnesses.
  template <class Holds>
  bool always(std::size_t step, Holds holds) const {
    for (const Fit& fit : outline_.fits) {
      for (std::size_t which = 0; which < std::min(fit.cases(), kMostCasesCompared); ++which) {
        const Span lines = fit.lines(which, step);
        for (std::size_t done = 0; done < std::min(lines.size(), kMostLinesCompared); ++done) {
          if (!holds(fit, which, lines.from + done)) return false;
        }
      }
      if (prefers_last_) break;
    }
    return true;
  }

  static bool holds(const Width& width, const Fit& fit, std::size_t which, std::size_t line) {
    const Document& document = *fit.document;
    const std::size_t words = document.width(line);
    if (words < width.place + (width.unit == Unit::letters ? 1 : 0)) return false;
    const std::size_t first = document.first_word(line);
    const std::size_t items =
        width.unit == Unit::words ? words - width.place : document.word(first + width.place).size();
    if (width.is_on_each_line) {
      return items % width.count.scale == 0 &&
             document.natural(first + width.count.place) == items / width.count.scale;
    }
    const std::optional<std::size_t> value = fit.value(which, width.count);
    const std::optional<std::size_t> factor = width.factor ? fit.value(which, *width.factor) : 1;
    return value && factor && *value * *factor == items;
  }

  std::vector<Count> counts_before(std::size_t step) const {
    std::vector<Count> counts;
    for (std::size_t earlier = 0; earlier < step; ++earlier) {
      if (outline_.steps[earlier].kind != Step::Kind::line) continue;
      const std::optional<Width>& width = widths_[earlier];
      const std::size_t places = width ? width->place : first_width(earlier);
      for (std::size_t place = 0; place < std::min<std::size_t>(places, 8); ++place) {
        if (earlier + place > 0 || own_.head == 0) counts.push_back({earlier, place});
      }
    }
    return counts;
  }

  /// How unlikely a width that holds is to be more than a coincidence.
  int cost_of(const Width& width, std::size_t step) const {
    int cost = width.count.scale > 1 || width.count.offset != 0 || width.factor ? 4 : 0;
    if (used_.contains({width.count.step, width.count.place}) && !prefers_last_) cost += 2;
    if (width.is_on_each_line) cost += 1 + 2 * static_cast<int>(width.count.place);
    // The digits of a short number are seldom counted, and nor are the few words of a record.
    const bool is_plain_line = outline_.steps[step].kind == Step::Kind::line;
    const bool is_weak = always(step, [&](const Fit& fit, std::size_t, std::size_t line) {
      const Document& document = *fit.document;
      if (width.unit == Unit::words)
        return document.width(line) == first_width(step) && document.width(line) <= 3;
      const std::string_view word = document.word(document.first_word(line) + width.place);
      return number_in(word) && (word.size() < 3 || word.find_first_not_of("01") != word.npos) &&
             word.size() < 11;
    });
    if (!is_weak) return width.unit == Unit::letters ? cost - 1 : cost;
    if (width.unit == Unit::letters) return cost + 7;
    const bool is_likely = is_plain_line && !width.is_on_each_line;
    return cost + (is_likely ? 3 : 6);
  }

  std::optional<Width> best_width(std::size_t step) const {
    if (step < own_.head) return std::nullopt;
    std::optional<Width> best;
    int best_cost = 7;
    const auto consider = [&](const Width& width) {
      const auto fits = [&](const Fit& fit, std::size_t which, std::size_t line) {
        return holds(width, fit, which, line);
      };
      if (!always(step, fits)) return;
      const int cost = cost_of(width, step);
      if (cost > best_cost || (cost == best_cost && !prefers_last_)) return;
      best = width;
      best_cost = cost;
    };
    const std::vector<Count> counts = counts_before(step);
    for (const Count& count : counts) {
      consider({Unit::words, 0, count});
      consider({Unit::words, 0, {count.step, count.place, 1, -1}});
      consider({Unit::words, 0, {count.step, count.place, 1, 1}});
      consider({Unit::words, 0, {count.step, count.place, 2}});
      if (first_width(step) == 1) {
        consider({Unit::letters, 0, count});
        consider({Unit::letters, 0, {count.step, count.place, 1, -1}});
        consider({Unit::letters, 0, {count.step, count.place, 2}});
      }
      for (const Count& factor : counts) {
        if (factor.step == count.step && factor.place > count.place)
          consider({Unit::words, 0, count, factor});
      }
    }
    for (std::size_t place = 0; place < 3; ++place) {
      consider({Unit::words, place + 1, {step, place}, {}, true});
      consider({Unit::words, place + 1, {step, place, 2}, {}, true});
      consider({Unit::letters, place + 1, {step, place}, {}, true});
    }
    return best;
  }

  void add_cases() {
    if (outline_.cases == Outline::Cases::one) return;
    for (std::size_t which = 0; which < own_.cases(); ++which)
      reading_.case_starts.push_back(own_.lines(which, own_.head).from);
    reading_.case_starts.push_back(own_.sections.back().to);
    reading_.dimensions.push_back({.size = own_.cases(), .runs = {{Unit::cases}}});
    if (own_.head > 0) reading_.dimensions.back().count = 0;
  }

  void add_case(std::size_t which) {
    const std::size_t first_dimension = reading_.dimensions.size();
    const std::size_t first_field = reading_.fields.size();
    const std::size_t first_step = which == 0 ? 0 : own_.head;
    for (std::size_t step = first_step; step < outline_.steps.size(); ++step)
      add_lines(which, step);
    for (std::size_t step = first_step; step < outline_.steps.size(); ++step)
      add_width(which, step);
    for (std::size_t step = first_step; step < outline_.steps.size(); ++step)
      add_fields(own_.lines(which, step), step);
    const Span fields{first_field, reading_.fields.size()};
    for (std::size_t field = fields.from; field < fields.to; ++field) add_vertices(field, fields);
    for (std::size_t next = first_dimension; next < reading_.dimensions.size(); ++next) {
      Dimension& dimension = reading_.dimensions[next];
      const bool is_of_one_line = dimension.runs.size() == 1 && dimension.runs[0].place > 0;
      if (is_of_one_line) continue;
      dimension.fields = fields;
      dimension.edges = edges_among(dimension);
    }
  }

  void announce(std::size_t count, const Run& run) {
    const auto [entry, is_new] = dimension_of_.emplace(count, reading_.dimensions.size());
    if (is_new) reading_.dimensions.push_back({count, *document_.natural(count)});
    reading_.dimensions[entry->second].runs.push_back(run);
  }

  void add_lines(std::size_t which, std::size_t step) {
    const auto& [kind, count] = outline_.steps[step];
    const Span lines = own_.lines(which, step);
    if (kind == Step::Kind::counted_lines) {
      announce(*own_.word(which, count), {Unit::lines, lines, 0, count.scale, count.offset});
    } else if (kind != Step::Kind::line) {
      bool doubtful = lines.size() <= kWidestRecord || outline_.fits.size() > 1;
      for (const Fit& fit : outline_.fits) doubtful &= fit.lines(0, step).size() == lines.size();
      reading_.dimensions.push_back(
          {.size = lines.size(), .runs = {{Unit::lines, lines}}, .doubtful = doubtful});
    }
  }

  void add_width(std::size_t which, std::size_t step) {
    const Span lines = own_.lines(which, step);
    if (!widths_[step]) return;
    const Width& width = *widths_[step];
    for (std::size_t line = lines.from; line < lines.to; ++line) {
      if (!holds(width, own_, which, line)) return;
    }
    Run run{width.unit, lines, width.place, width.count.scale, width.count.offset};
    if (width.is_on_each_line) {
      for (std::size_t line = lines.from; line < lines.to; ++line) {
        run.lines = {line, line + 1};
        announce(document_.first_word(line) + width.count.place, run);
      }
    } else if (lines.size() > 0) {
      if (width.factor) run.scale = *own_.value(which, *width.factor);
      announce(*own_.word(which, width.count), run);
      if (!width.factor) return;
      run.scale = *own_.value(which, width.count);
      announce(*own_.word(which, *width.factor), run);
    }
  }

  void add_fields(Span lines, std::size_t step) {
    const std::optional<Width>& width = widths_[step];
    const bool is_one_line = outline_.steps[step].kind == Step::Kind::line;
    std::size_t widest = 0;
    for (std::size_t line = lines.from; line < lines.to; ++line)
      widest = std::max(widest, document_.width(line));
    std::size_t list_from = widest > kWidestRecord || (is_one_line && varies_[step]) ? 0 : widest;
    if (width && width->unit == Unit::words) list_from = width->place;

    std::vector<Field> fields(list_from, {is_one_line ? Field::Kind::single : Field::Kind::column});
    fields.push_back({Field::Kind::list});
    if (width && width->unit == Unit::letters && width->place < fields.size())
      fields[width->place].is_text = true;
    for (std::size_t line = lines.from; line < lines.to; ++line) {
      const std::size_t first = document_.first_word(line);
      const std::size_t words = document_.width(line);
      const bool may_count = is_one_line || (width && width->is_on_each_line);
      for (std::size_t place = 0; place < words; ++place) {
        if (may_count && place < 8 && is_a_count(first + place)) continue;
        fields[std::min(place, list_from)].words.push_back(first + place);
      }
      if (!width || width->unit == Unit::words) add_uncounted_letters(line);
      if (!width && words > 1 && (is_one_line || varies_[step] || widest > kWidestRecord)) {
        const bool doubtful =
            !varies_[step] && (words <= kWidestRecord || outline_.fits.size() > 1);
        add_uncounted({Unit::words, {line, line + 1}}, words, doubtful || !is_one_line);
      }
    }
    if (!width && lines.size() > 1) add_uncounted_columns(lines);
    for (std::size_t place = 0; place < fields.size(); ++place) {
      Field& field = fields[place];
      if (field.words.empty()) continue;
      field.role = step * (kWidestRecord + 1) + place;
      field.lines = lines;
      measure(field);
      reading_.fields.push_back(std::move(field));
    }
  }

  bool is_a_count(std::size_t word) const {
    return (word == 0 && own_.head > 0) || dimension_of_.contains(word);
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

  void add_uncounted_letters(std::size_t line) {
    if (document_.first_word(line) > kMostUncountedRuns) return;
    for (std::size_t place = 0; place < std::min(document_.width(line), kMostUncountedRuns);
         ++place) {
      const std::string_view word = document_.word(document_.first_word(line) + place);
      if (number_in(word)) continue;
      // Among other words, it may be the name of a command.
      add_uncounted({Unit::letters, {line, line + 1}, place}, word.size(),
                    document_.width(line) > 1 && word.size() < 12);
    }
  }

  /// The rows of a table may have to stay equally long.
  void add_uncounted_columns(Span lines) {
    const std::size_t words = document_.width(lines.from);
    if (document_.same_width_until(lines.from) < lines.to || words == 0) return;
    if (words > 1) return add_uncounted({Unit::words, lines}, words, true);
    const std::size_t first = document_.first_word(lines.from);
    for (std::size_t word = first; word < first + lines.size(); ++word) {
      if (document_.word(word).size() != document_.word(first).size()) return;
    }
    if (!document_.number(first))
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
  void add_vertices(std::size_t field, Span fields) {
    const Field& single = reading_.fields[field];
    if (single.kind != Field::Kind::single || single.most.value_or(SIZE_MAX) > kMostVertices)
      return;
    const Dimension vertices{.count = single.words.front(), .size = *single.most, .fields = fields};
    if (edges_among(vertices)) reading_.dimensions.push_back(vertices);
  }

  const Document& document_;
  const Outline outline_;
  const Fit& own_;
  bool prefers_last_;  ///< Of equal counts, whatever the witnesses say.
  Reading reading_;
  std::vector<std::optional<Width>> widths_;            ///< By step.
  std::vector<bool> varies_;                            ///< By step: its lines differ in width.
  std::set<std::pair<std::size_t, std::size_t>> used_;  ///< The steps and places of counts.
  std::map<std::size_t, std::size_t> dimension_of_;     ///< By the word that counts it.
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

Reading read(std::shared_ptr<const Document> document, const Witnesses& witnesses, int choice) {
  std::vector<Outline> found = outlines(*document, witnesses);
  const std::size_t rank = std::max(choice - 1, 0);
  if (rank >= found.size()) return {std::move(document)};
  return Reader(std::move(document), std::move(found[rank]), choice == 1).run();
}

}  // namespace upsolve::inputs::editing
