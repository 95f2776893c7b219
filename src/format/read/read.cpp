#include "format/read/read.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "format/read/bulk.hpp"
#include "format/read/messages.hpp"
#include "format/read/notation.hpp"
#include "format/read/reader.hpp"
#include "format/read/scanner.hpp"
#include "format/read/write.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::format {
namespace {

constexpr std::int64_t kMostEmptyLists = 5'000'000;  // They cost memory, but no bytes of input.
constexpr std::int64_t kStepsForAByte = 200;
constexpr std::int64_t kPassesToJudgeBy = 1000;  // A few large cases may come first.
constexpr std::size_t kLeastBulkBytes = 4096;
constexpr std::int64_t kLeastBulkValues = 4;

bool is_integers_alone(const Format& format) {
  const auto numeric = [](const std::string& word) { return value_of(Field{}, word).has_value(); };
  return std::ranges::all_of(format.fields, [&](const Field& field) {
    if (field.punctuation) return false;
    return field.notation == Notation::label ? std::ranges::all_of(field.labels, numeric)
                                             : field.notation == Notation::integer;
  });
}

/// Finds values in the words of a text.
class WordReader : public Reader {
 public:
  WordReader(const Format& format, std::string_view whole, Path path, Work work)
      : Reader(format, whole, work),
        path_(path),
        scanner_(whole, is_integers_alone(format)),
        bulk_(whole, is_integers_alone(format)) {}

 private:
  std::unique_ptr<Reader> afresh(Work work) const override {
    return std::make_unique<WordReader>(scope.format(), text, path_, work);
  }

  std::string_view left_over() override { return scanner_.next(); }

  void fill(const Field& field, Interval lengths, Column& column) override {
    if (field.end_of && field.end_of->adjacency && field.id == field.first_sibling)
      return column.push_back(listing_vertex);
    if (lengths.high == 0 && !field.punctuation) return count_emptiness(field.name);
    last_field = field.name;
    if (field.notation == Notation::text) {
      read_word(field, lengths, column);
    } else if (field.punctuation) {
      read_punctuated(field, lengths, column);
    } else {
      read_numbers(field, lengths.low, column);
    }
    check_list_rules(field);
  }

  void read_numbers(const Field& field, std::int64_t length, Column& column) {
    const Interval bounds = scope.bounds(field);
    const bool bulk = suits_bulk(field, length);
    for (std::int64_t index = 0; index < length; ++index) {
      if (bulk) index += read_in_bulk(field, length - index, bounds, column);
      if (index == length) break;
      word = scanner_.next();
      take_number(field, word, index, bounds, column);
    }
  }

  bool take_mark(std::string_view mark) {
    const std::string_view taken = mark.empty() ? mark : scanner_.take(mark.front());
    if (!taken.empty()) word = taken;
    return !taken.empty();
  }

  void read_punctuated(const Field& field, Interval lengths, Column& column) {
    const Punctuation& marks = *field.punctuation;
    const auto lacks = [&](std::string_view wanted) {
      word = scanner_.next();
      refuse(
          tr("{} needs {} here, but {}", name_of(field), wanted,
             word.empty() ? std::string(tr("the input ends")) : tr("has \"{}\"", shortened(word))));
    };
    const bool bracketed = !marks.opening.empty();
    if (bracketed && !take_mark(marks.opening)) lacks(fmt::format("\"{}\"", marks.opening));
    std::int64_t length = 0;
    if (bracketed ? !take_mark(marks.closing) : lengths.high > 0) {
      const Interval bounds = scope.bounds(field);
      const std::string stops = marks.separator + marks.closing;
      do {
        word = scanner_.next(stops);
        take_number(field, word, length++, bounds, column);
      } while (take_mark(marks.separator));
      if (bracketed && !take_mark(marks.closing))
        lacks(tr("\"{}\" or \"{}\"", marks.separator.front(), marks.closing));
      if (!bracketed && length < lengths.low && !scanner_.at_line_end())
        lacks(fmt::format("\"{}\"", marks.separator.front()));
    }
    if (length == 0) count_emptiness(field.name);
    if (!lengths.contains(length))
      refuse_length(name_of(field), tr_counted(length, "value"), *field.length, lengths);
  }

  bool suits_bulk(const Field& field, std::int64_t length) const {
    if (field.notation != Notation::integer || field.set || path_ == Path::plain) return false;
    return path_ == Path::bulk || (length >= kLeastBulkValues && text.size() >= kLeastBulkBytes);
  }

  /// Takes up to `most` integers, stopping at any that is unusual. Returns their number.
  std::int64_t read_in_bulk(const Field& field, std::size_t most, Interval bounds, Column& column) {
    const std::size_t start = column.size();
    std::size_t end = start + most;
    if (blaming && blaming->blamed->field == field.id && blaming->blamed->at >= start) {
      end = std::min(end, blaming->blamed->at);
    }
    while (column.size() < end) {
      const BulkScanner::Run run = bulk_.next(scanner_.offset(), end - column.size(), bounds);
      if (run.values.empty()) break;
      column.append(run.values);
      word = scanner_.skip_to(run.end);
    }
    return static_cast<std::int64_t>(column.size() - start);
  }

  void read_word(const Field& field, Interval lengths, Column& column) {
    word = field.whole_line ? scanner_.rest_of_line() : scanner_.next();
    if (word.empty())
      refuse(tr("the input ends before {}, which must be {}", name_of(field),
                field.whole_line ? tr("a line of text") : tr("a word")));
    check_pattern(field, word);
    for (std::size_t at = 0; at < word.size(); ++at)
      take_character(field, word[at], word.substr(at), column);
    if (lengths.contains(std::ssize(word))) return;
    refuse_length(name_of(field), tr_counted(std::ssize(word), "character"), *field.length,
                  lengths);
  }

  std::int64_t repeat(const Repeat& repeat, Interval counts) override {
    if (repeat.graph && repeat.graph->adjacency) return read_lists(repeat, counts);
    std::int64_t count = 0;
    const std::int64_t start = work().spent();
    const std::int64_t foreseen = std::min(counts.low, std::ssize(text));
    while (repeat.count.most ? !is_closed(repeat, count, counts) : count < counts.low) {
      const char* before = word.end();
      pass(repeat, count++);
      if (word.end() == before) count_emptiness(translatable("a pass"));
      if (count >= kPassesToJudgeBy && work().cannot_finish(start, count, foreseen)) {
        throw TooMuchWork(tr("checking every {} takes too long on an input of this size",
                             scope.format().fields[repeat.first_field].name));
      }
    }
    check_edges(repeat, count);
    return count;
  }

  void read_neighbours(const Repeat& repeat, std::int64_t& count) override {
    const Adjacency& lists = *repeat.graph->adjacency;
    const auto number = [&](std::string_view what, Interval bounds) {
      word = scanner_.next();
      const std::optional<Wide> value = value_of(Field{}, word);
      if (value && bounds.contains(*value)) return saturated(*value);
      refuse(tr(
          "expected {}, but {}", fmt::format(fmt::runtime(tr(what)), listing_vertex),
          word.empty() ? std::string(tr("the input ends")) : tr("found \"{}\"", shortened(word))));
    };
    if (lists.numbered)
      number(translatable("the line of vertex {}"), {listing_vertex, listing_vertex});
    if (lists.closing.empty()) {
      for (std::int64_t left =
               number(translatable("the number of neighbours of vertex {}"), {0, kGreatest});
           left > 0; --left)
        pass(repeat, count++);
    } else {
      while (Scanner(scanner_).next() != lists.closing) pass(repeat, count++);
      word = scanner_.next();
    }
    last_field = translatable("the line of its last vertex");
  }

  /// Takes the closing line if it comes next, after `count` passes.
  bool is_closed(const Repeat& repeat, std::int64_t count, Interval counts) {
    Scanner ahead = scanner_;
    const std::string_view next = Scanner(ahead).next();
    bool closed = repeat.closing.empty()
                      ? next.empty()
                      : std::ranges::all_of(repeat.closing, [&](const std::string& closing) {
                          return ahead.next() == closing;
                        });
    // A line of text may start as the closing line does.
    if (scope.format().fields[repeat.first_field].whole_line) closed &= ahead.at_line_end();
    if (closed ? count >= counts.low : count < counts.high && !next.empty()) {
      if (closed) scanner_ = ahead;
      if (closed) last_field = translatable("its closing line");
      return closed;
    }
    word = next;
    if (!closed && next.empty())
      refuse(tr("the input ends before its closing line, \"{}\"",
                fmt::to_string(fmt::join(repeat.closing, " "))));
    refuse(tr("{} the repeat has had {} of its {} passes",
              closed ? tr("this ends too soon:") : tr("this is too many:"), count,
              describe_range(repeat.count.least, *repeat.count.most, counts, 0)));
  }

  void count_emptiness(std::string_view what) {
    if (++empty_lists_ >= kMostEmptyLists)
      refuse(tr("{} is empty too many times", shown_name(what)));
  }

  Path path_;
  Scanner scanner_;
  BulkScanner bulk_;
  std::int64_t empty_lists_ = 0;
};

std::unique_ptr<Reader> reader_for(const Format& format, std::string_view text, Path path,
                                   Work work) {
  if (!format.arguments.empty()) return argument_reader(format, text, work);
  return std::make_unique<WordReader>(format, text, path, work);
}

std::string describe_start(std::string_view text) {
  if (text.empty()) return std::string(tr("the end of the file"));
  if (text.starts_with('\n')) return std::string(tr("a line break"));
  if (text.starts_with('\r')) return std::string(tr("a carriage return (a Windows line end)"));
  if (text.starts_with(' ')) return std::string(tr("a space"));
  if (text.starts_with('\t')) return std::string(tr("a tab"));
  if (text.starts_with("\uFEFF")) return std::string(tr("a byte-order mark"));
  if (text.starts_with("\u00A0") || text.starts_with("\u202F"))
    return std::string(tr("a no-break space"));
  return fmt::format("\"{}\"", shortened(text.substr(0, text.find_first_of(" \t\r\n"))));
}

}  // namespace

Input read(const Format& format, std::string_view text, Path path) {
  try {
    const Work work(kStepsOfAReading + kStepsForAByte * std::ssize(text));
    return reader_for(format, text, path, work)->read();
  } catch (const TooMuchWork& error) {
    throw Undecided(
        tr("cannot tell whether the input is legal: {}; say it with distinct, sorted or count, or "
           "move it to a `require program`",
           printable(error.what())));
  }
}

Input read_strictly(const Format& format, std::string_view text) {
  Input input = read(format, text);
  const std::string exact = write(format, input);
  if (exact == text) return input;
  const std::size_t same = std::ranges::mismatch(exact, text).in1 - exact.begin();
  throw error_at(text, text.substr(same),
                 tr("found {}, but the exact layout has {}", describe_start(text.substr(same)),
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
  const std::unique_ptr<Reader> reader = reader_for(format, text, Path::fastest, work);
  try {
    std::optional<Flaw> flaw = reader->flaw_unless(input);
    work = reader->work();
    return flaw;
  } catch (const TooMuchWork&) {
    work = reader->work();
    throw;
  }
}

}  // namespace upsolve::format
