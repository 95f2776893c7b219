#include "format/read/read.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/model/list_rules.hpp"
#include "format/model/position.hpp"
#include "format/model/walk.hpp"
#include "format/read/adjacency.hpp"
#include "format/read/bulk.hpp"
#include "format/read/messages.hpp"
#include "format/read/notation.hpp"
#include "format/read/scanner.hpp"
#include "format/read/write.hpp"
#include "format/sets/pattern.hpp"
#include "support/text.hpp"

namespace upsolve::format {
namespace {

constexpr std::int64_t kMostEmptyLists = 5'000'000;  // They cost memory, but no bytes of input.
constexpr std::int64_t kStepsOfAReading = 10 * kStepsOfACall;
constexpr std::int64_t kStepsForAByte = 200;
constexpr std::int64_t kPassesToJudgeBy = 1000;  // A few large cases may come first.
constexpr std::size_t kLeastBulkBytes = 4096;
constexpr std::int64_t kLeastBulkValues = 4;

InputError error_at(std::string_view text, std::string_view place, std::string_view message) {
  return InputError(fmt::format("{}: {}", position(text, place.data() - text.data()).describe(),
                                printable(message)));
}

bool is_integers_alone(const Format& format) {
  const auto numeric = [](const std::string& word) { return value_of(Field{}, word).has_value(); };
  return std::ranges::all_of(format.fields, [&](const Field& field) {
    if (field.punctuation) return false;
    return field.notation == Notation::label ? std::ranges::all_of(field.labels, numeric)
                                             : field.notation == Notation::integer;
  });
}

class Reader : public Walk {
 public:
  Reader(const Format& format, std::string_view text, Path path, Work work)
      : Walk(format, work),
        text_(text),
        path_(path),
        scanner_(text, is_integers_alone(format)),
        bulk_(text, is_integers_alone(format)),
        word_(text.substr(0, 0)) {}

  Input read() {
    try {
      walk(scope.format().body);
    } catch (const Overflow& error) {
      if (flaw_) refuse(error.what());
      throw Undecided(fmt::format(
          "cannot tell whether the input is legal: {}; move the condition to a `require program`",
          printable(error.what())));
    } catch (const EvaluationError& error) {
      refuse(error.what());
    }
    if (word_ = scanner_.next(); !word_.empty()) {
      refuse(fmt::format("\"{}\" is left over: the input ends with {}", shortened(word_),
                         last_field_));
    }
    return std::move(scope.input());
  }

  std::optional<Flaw> flaw_unless(const Input& expected) {
    flaw_.emplace();
    try {
      if (read() == expected) return std::nullopt;
    } catch (const InputError&) {
      flaw_->field = last_field_;
    }
    return flaw_;
  }

  const Work& work() const { return scope.work(); }

 private:
  void fill(const Field& field, Interval lengths, Column& column) override {
    if (field.end_of && field.end_of->adjacency && field.id == field.first_sibling)
      return column.push_back(listing_vertex_);
    if (lengths.high == 0 && !field.punctuation) return count_emptiness(field.name);
    last_field_ = field.name;
    const std::size_t start = column.size();
    if (field.notation == Notation::text) {
      read_word(field, lengths, column);
    } else if (field.punctuation) {
      read_punctuated(field, lengths, column);
    } else {
      read_numbers(field, lengths.low, column);
    }
    if (!has_list_rules(field)) return;
    if (const std::optional<Breach> breach =
            breach_in(field, column.copy({start, column.size()}))) {
      blame({fmt::format("{}{} {}", field.parents ? "the edge to " : "",
                         indexed_name(field, open_passes, breach->at), breach->what),
             Place{field.id, start + breach->at}});
    }
  }

  void read_numbers(const Field& field, std::int64_t length, Column& column) {
    const Interval bounds = scope.bounds(field);
    const bool bulk = suits_bulk(field, length);
    for (std::int64_t index = 0; index < length; ++index) {
      if (bulk) index += read_in_bulk(field, length - index, bounds, column);
      if (index == length) break;
      word_ = scanner_.next();
      take_number(field, index, bounds, column);
    }
  }

  void take_number(const Field& field, std::int64_t index, Interval bounds, Column& column) {
    stop_if_blamed(field, column, word_);
    const std::optional<Wide> value = value_of(field, word_);
    if (!value || !bounds.contains(*value) || (field.set && !field.set->contains(*value))) {
      const std::string name =
          indexed_name(field, open_passes, field.length ? std::optional(index) : std::nullopt);
      const bool title =
          !value && !word_.empty() && !field.punctuation && scope.input().value_count() == 0;
      refuse(complain_of_value(field, name, word_, bounds) +
             (title ? "; remove any title above the data" : ""));
    }
    column.push_back(saturated(*value));
  }

  bool take_mark(std::string_view mark) {
    const std::string_view taken = mark.empty() ? mark : scanner_.take(mark.front());
    if (!taken.empty()) word_ = taken;
    return !taken.empty();
  }

  void read_punctuated(const Field& field, Interval lengths, Column& column) {
    const Punctuation& marks = *field.punctuation;
    const auto name = [&] { return indexed_name(field, open_passes, std::nullopt); };
    const auto lacks = [&](std::string_view wanted) {
      word_ = scanner_.next();
      refuse(fmt::format(
          "{} needs {} here, but {}", name(), wanted,
          word_.empty() ? "the input ends" : fmt::format("has \"{}\"", shortened(word_))));
    };
    const bool bracketed = !marks.opening.empty();
    if (bracketed && !take_mark(marks.opening)) lacks(fmt::format("\"{}\"", marks.opening));
    std::int64_t length = 0;
    if (bracketed ? !take_mark(marks.closing) : lengths.high > 0) {
      const Interval bounds = scope.bounds(field);
      const std::string stops = marks.separator + marks.closing;
      do {
        word_ = scanner_.next(stops);
        take_number(field, length++, bounds, column);
      } while (take_mark(marks.separator));
      if (bracketed && !take_mark(marks.closing))
        lacks(fmt::format(R"("{}" or "{}")", marks.separator.front(), marks.closing));
      if (!bracketed && length < lengths.low && !scanner_.at_line_end())
        lacks(fmt::format("\"{}\"", marks.separator.front()));
    }
    if (length == 0) count_emptiness(field.name);
    if (!lengths.contains(length))
      refuse_length(name(), counted(length, "value"), *field.length, lengths);
  }

  [[noreturn]] void refuse_length(std::string_view name, std::string_view found, const Size& size,
                                  Interval lengths) const {
    refuse(
        fmt::format("{} has {}, but must have {}", name, found,
                    describe_range(size.least, size.most ? *size.most : size.least, lengths, 0)));
  }

  bool suits_bulk(const Field& field, std::int64_t length) const {
    if (field.notation != Notation::integer || field.set || path_ == Path::plain) return false;
    return path_ == Path::bulk || (length >= kLeastBulkValues && text_.size() >= kLeastBulkBytes);
  }

  /// Takes up to `most` integers, stopping at any that is unusual. Returns their number.
  std::int64_t read_in_bulk(const Field& field, std::size_t most, Interval bounds, Column& column) {
    const std::size_t start = column.size();
    std::size_t end = start + most;
    if (blaming_ && blaming_->blamed->field == field.id && blaming_->blamed->at >= start) {
      end = std::min(end, blaming_->blamed->at);
    }
    while (column.size() < end) {
      const BulkScanner::Run run = bulk_.next(scanner_.offset(), end - column.size(), bounds);
      if (run.values.empty()) break;
      column.append(run.values);
      word_ = scanner_.skip_to(run.end);
    }
    return static_cast<std::int64_t>(column.size() - start);
  }

  void read_word(const Field& field, Interval lengths, Column& column) {
    word_ = field.whole_line ? scanner_.rest_of_line() : scanner_.next();
    const auto name = [&] { return indexed_name(field, open_passes, std::nullopt); };
    if (word_.empty())
      refuse(fmt::format("the input ends before {}, which must be {}", name(),
                         field.whole_line ? "a line of text" : "a word"));
    if (field.pattern && field.pattern->fit(word_) != word_) {
      refuse(fmt::format("{} is \"{}\", but must match {}", name(), shortened(word_),
                         field.pattern->text()));
    }
    for (std::size_t at = 0; at < word_.size(); ++at) {
      stop_if_blamed(field, column, word_.substr(at));
      const std::size_t place = field.alphabet.find(word_[at]);
      if (place == std::string::npos) {
        const std::string whole = name();
        word_.remove_prefix(at);
        refuse(fmt::format("{} goes on with \"{}\", but may hold only {}", whole, shortened(word_),
                           field.alphabet));
      }
      column.push_back(static_cast<std::int64_t>(place));
    }
    if (lengths.contains(std::ssize(word_))) return;
    refuse_length(name(), counted(std::ssize(word_), "character"), *field.length, lengths);
  }

  std::int64_t repeat(const Repeat& repeat, Interval counts) override {
    if (repeat.graph && repeat.graph->adjacency) return read_lists(repeat, counts);
    std::int64_t count = 0;
    const std::int64_t start = work().spent();
    const std::int64_t foreseen = std::min(counts.low, std::ssize(text_));
    while (repeat.count.most ? !is_closed(repeat, count, counts) : count < counts.low) {
      const char* before = word_.end();
      pass(repeat, count++);
      if (word_.end() == before) count_emptiness("a pass");
      if (count >= kPassesToJudgeBy && work().cannot_finish(start, count, foreseen)) {
        throw TooMuchWork(fmt::format("checking every {} takes too long on an input of this size",
                                      scope.format().fields[repeat.first_field].name));
      }
    }
    if (!repeat.graph) return count;
    if (const auto breach =
            breach_in(*repeat.graph, size(repeat.graph->vertices), latest_edges(repeat, count))) {
      const std::size_t first = scope.input().columns[repeat.first_field].size() - count;
      blame({"this edge " + breach->what, Place{repeat.first_field, first + breach->at}});
    }
    return count;
  }

  std::int64_t read_lists(const Repeat& repeat, Interval counts) {
    const Graph& graph = *repeat.graph;
    const std::int64_t vertices = size(graph.vertices);
    std::int64_t count = 0;
    for (std::int64_t vertex = 0; vertex < vertices; ++vertex) {
      listing_vertex_ = vertex + graph.first_vertex;
      read_neighbours(repeat, count);
    }
    if (const auto breach =
            breach_in_lists(repeat, vertices, latest_edges(repeat, count), scope.input())) {
      const std::size_t first = scope.input().columns[repeat.first_field].size() - count;
      blame({"this edge " + breach->what, Place{repeat.first_field + 1, first + breach->at}});
    }
    if (count == 0 && vertices > 1 && graph.connected)
      refuse("the graph has no edge, but must be connected");
    if (counts.contains(count)) return count;
    const std::int64_t each = graph.passes_of_an_edge();
    refuse_length("the graph", counted(count / each, "edge"), repeat.count,
                  {counts.low / each, counts.high / each});
  }

  /// Reads the line of one vertex, and adds its entries to `count`.
  void read_neighbours(const Repeat& repeat, std::int64_t& count) {
    const Adjacency& lists = *repeat.graph->adjacency;
    const auto number = [&](std::string_view what, Interval bounds) {
      word_ = scanner_.next();
      const std::optional<Wide> value = value_of(Field{}, word_);
      if (value && bounds.contains(*value)) return saturated(*value);
      refuse(fmt::format(
          "expected {} vertex {}, but {}", what, listing_vertex_,
          word_.empty() ? "the input ends" : fmt::format("found \"{}\"", shortened(word_))));
    };
    if (lists.numbered) number("the line of", {listing_vertex_, listing_vertex_});
    if (lists.closing.empty()) {
      for (std::int64_t left = number("the number of neighbours of", {0, kGreatest}); left > 0;
           --left)
        pass(repeat, count++);
    } else {
      while (Scanner(scanner_).next() != lists.closing) pass(repeat, count++);
      word_ = scanner_.next();
    }
    last_field_ = "the line of its last vertex";
  }

  /// Takes the closing line if it comes next, after `count` passes.
  bool is_closed(const Repeat& repeat, std::int64_t count, Interval counts) {
    Scanner ahead = scanner_;
    const std::string_view next = Scanner(ahead).next();
    bool closed = repeat.closing.empty()
                      ? next.empty()
                      : std::ranges::all_of(repeat.closing, [&](const std::string& word) {
                          return ahead.next() == word;
                        });
    // A line of text may start as the closing line does.
    if (scope.format().fields[repeat.first_field].whole_line) closed &= ahead.at_line_end();
    if (closed ? count >= counts.low : count < counts.high && !next.empty()) {
      if (closed) scanner_ = ahead;
      if (closed) last_field_ = "its closing line";
      return closed;
    }
    word_ = next;
    if (!closed && next.empty())
      refuse(fmt::format("the input ends before its closing line, \"{}\"",
                         fmt::join(repeat.closing, " ")));
    refuse(fmt::format("{} the repeat has had {} of its {} passes",
                       closed ? "this ends too soon:" : "this is too many:", count,
                       describe_range(repeat.count.least, *repeat.count.most, counts, 0)));
  }

  void count_emptiness(std::string_view what) {
    if (++empty_lists_ >= kMostEmptyLists) refuse(fmt::format("{} is empty too many times", what));
  }

  void unmet(const Require& require, std::span<const Statement> /*before*/) override {
    if (flaw_) {
      flaw_->require = &require;
      refuse(require.condition.text);
    }
    // The message evaluates the condition again, which must not hit the work limit.
    scope.work().grant(kStepsOfAReading + 2 * work().spent());
    blame(complain_of_condition(scope, require.condition));
  }

  /// No positions are kept, so a second reading finds the value to blame.
  [[noreturn]] void blame(const Complaint& complaint) {
    if (complaint.blamed && !blaming_ && !flaw_) {
      scope.input() = {};  // Or the values would be in memory twice.
      Reader again(scope.format(), text_, path_, Work(work().spent() + work().left()));
      again.blaming_ = complaint;
      again.read();
    }
    refuse(complaint.text);
  }

  void stop_if_blamed(const Field& field, const Column& column, std::string_view place) const {
    if (blaming_ && blaming_->blamed->field == field.id && blaming_->blamed->at == column.size()) {
      throw error_at(text_, place, blaming_->text);
    }
  }

  [[noreturn]] void refuse(std::string_view message) const {
    const bool text = valid_utf8(word_) == word_ && word_.find('\0') == std::string_view::npos;
    throw error_at(text_, word_,
                   text ? message : "these bytes are not UTF-8 text; save the file as UTF-8");
  }

  std::string_view text_;
  Path path_;
  Scanner scanner_;
  BulkScanner bulk_;
  std::string_view word_;  ///< The last one read.
  std::string_view last_field_;
  std::int64_t empty_lists_ = 0;
  std::int64_t listing_vertex_ = 0;  ///< The one whose neighbours are being read.
  std::optional<Complaint> blaming_;
  std::optional<Flaw> flaw_;  ///< Set where the caller wants no message.
};

std::string describe_start(std::string_view text) {
  if (text.empty()) return "the end of the file";
  if (text.starts_with('\n')) return "a line break";
  if (text.starts_with('\r')) return "a carriage return (a Windows line end)";
  if (text.starts_with(' ')) return "a space";
  if (text.starts_with('\t')) return "a tab";
  if (text.starts_with("\uFEFF")) return "a byte-order mark";
  if (text.starts_with("\u00A0") || text.starts_with("\u202F")) return "a no-break space";
  return fmt::format("\"{}\"", shortened(text.substr(0, text.find_first_of(" \t\r\n"))));
}

}  // namespace

Input read(const Format& format, std::string_view text, Path path) {
  try {
    const Work work(kStepsOfAReading + kStepsForAByte * std::ssize(text));
    return Reader(format, text, path, work).read();
  } catch (const TooMuchWork& error) {
    throw Undecided(fmt::format(
        "cannot tell whether the input is legal: {}; say it with distinct, sorted or count, or "
        "move it to a `require program`",
        printable(error.what())));
  }
}

Input read_strictly(const Format& format, std::string_view text) {
  Input input = read(format, text);
  const std::string exact = write(format, input);
  if (exact == text) return input;
  const std::size_t same = std::ranges::mismatch(exact, text).in1 - exact.begin();
  throw error_at(
      text, text.substr(same),
      fmt::format("found {}, but the exact layout has {}", describe_start(text.substr(same)),
                  describe_start(std::string_view(exact).substr(same))));
}

bool is_legal(const Format& format, const Input& input) {
  try {
    return read(format, write(format, input)) == input;
  } catch (const InputError&) {
    return false;
  }
}

std::optional<Flaw> flaw_in(const Format& format, const Input& input, Work& work) {
  const std::string text = write(format, input);
  Reader reader(format, text, Path::fastest, work);
  try {
    std::optional<Flaw> flaw = reader.flaw_unless(input);
    work = reader.work();
    return flaw;
  } catch (const TooMuchWork&) {
    work = reader.work();
    throw;
  }
}

}  // namespace upsolve::format
