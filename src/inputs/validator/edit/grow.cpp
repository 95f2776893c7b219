// Cuts and new values alone would never make an input larger than its samples. To grow a dimension,
// one of its items is picked as the model, and each run that the dimension sizes gets a likeness of
// the model's words, letters or lines at its end.
#include "inputs/validator/edit/grow.hpp"

#include <algorithm>
#include <map>

#include "inputs/validator/edit/replacements.hpp"

namespace upsolve::inputs::editing {
namespace {

class Grower {
 public:
  Grower(const Reading& reading, const Dimension& dimension, const Samples& samples, Random& random)
      : reading_(reading),
        document_(*reading.document),
        dimension_(dimension),
        samples_(samples),
        random_(random),
        edit_(document_),
        model_(random.below(dimension.size)),
        copies_(random.chance(35)),
        field_of_(document_.words()) {
    for (const Field& field : reading.fields) {
      for (const std::size_t word : field.words) field_of_[word] = &field;
    }
  }

  std::optional<std::string> run() {
    for (const Run& run : dimension_.runs) {
      if (dimension_.size == 1 && run.offset < 0) return std::nullopt;
    }
    if (dimension_.edges) join_the_new_vertex();
    for (const Run& run : dimension_.runs) add_to(run);
    if (dimension_.count) edit_.set(*dimension_.count, dimension_.size + 1);
    return edit_.result();
  }

 private:
  /// The words, letters or lines of a run that belong to the model item.
  Span model_in(const Run& run) const {
    const std::size_t from = model_ == 0 ? 0 : model_ * run.scale + run.offset;
    return {from, from + run.scale};
  }

  void insert(std::size_t byte, std::string text) { edit_.replace({byte, byte}, std::move(text)); }

  void insert_lines(std::size_t before, const std::string& lines) {
    const std::size_t byte = document_.line_start(before);
    insert(byte, document_.text()[byte - 1] == '\n' ? lines : '\n' + lines);
  }

  bool ascends(const Field& field) const {
    return field.most && field.words.size() > 2 && *field.least < *field.most &&
           std::is_sorted(field.words.begin(), field.words.end(), [&](auto left, auto right) {
             return document_.natural(left) < document_.natural(right);
           });
  }

  /// The new item's word for one of the model's. Permutations and rising lists mostly stay so.
  std::string word_like(std::size_t word) {
    if (const auto found = ends_.find(word); found != ends_.end())
      return std::to_string(found->second);
    const Field* const field = field_of_[word];
    if (field != nullptr && field->words.size() == dimension_.size) {
      if (reading_.is_permutation(*field) && random_.chance(80))
        return std::to_string(*field->most + 1);
      if (ascends(*field) && random_.chance(80))
        return std::to_string(*field->most + random_.between(1, 3));
    }
    if (field == nullptr || copies_ || field->kind == Field::Kind::single)
      return std::string(document_.word(word));
    return Replacements(reading_, *field, samples_, random_).instead_of(word);
  }

  /// What a run of words or letters gains on one of its lines.
  std::string addition(const Run& run, std::size_t line) {
    const std::size_t first = document_.first_word(line) + run.place;
    const Span items = model_in(run);
    if (run.unit == Run::Unit::letters)
      return std::string(document_.word(first).substr(items.from, items.size()));
    std::string words;
    for (std::size_t item = items.from; item < items.to; ++item)
      words += ' ' + word_like(first + item);
    return words;
  }

  std::size_t last_word(const Run& run, std::size_t line) const {
    return run.unit == Run::Unit::letters ? document_.first_word(line) + run.place
                                          : document_.first_word(line + 1) - 1;
  }

  static bool is_within_lines(const Run& run) {
    return run.unit == Run::Unit::words || run.unit == Run::Unit::letters;
  }

  std::string lines_like(Span lines) {
    std::string text;
    for (std::size_t line = lines.from; line < lines.to; ++line) {
      std::size_t done = document_.line_start(line);
      for (auto word = document_.first_word(line); word < document_.first_word(line + 1); ++word) {
        text.append(document_.text(), done, document_.bytes_of(word).from - done);
        text += word_like(word);
        done = document_.bytes_of(word).to;
        // A new row of a square table has the new column too.
        for (const Run& run : dimension_.runs) {
          if (is_within_lines(run) && run.lines.from <= line && line < run.lines.to &&
              word == last_word(run, line))
            text += addition(run, line);
        }
      }
      text.append(document_.text(), done, document_.line_start(line + 1) - done);
      if (!text.ends_with('\n')) text += '\n';
    }
    return text;
  }

  void add_to(const Run& run) {
    if (run.unit == Run::Unit::cases) {
      const std::vector<std::size_t>& starts = run.case_starts;
      copies_ = true;
      insert_lines(starts.back(), lines_like({starts[model_], starts[model_ + 1]}));
    } else if (run.unit == Run::Unit::lines) {
      const Span items = model_in(run);
      insert_lines(run.lines.to,
                   lines_like({run.lines.from + items.from, run.lines.from + items.to}));
    } else {
      for (std::size_t line = run.lines.from; line < run.lines.to; ++line)
        insert(document_.bytes_of(last_word(run, line)).to, addition(run, line));
    }
  }

  /// An edge to an old vertex keeps a tree a tree, and a graph connected.
  void join_the_new_vertex() {
    const Field& from = reading_.fields[*dimension_.edges];
    const Field& to = reading_.fields[*dimension_.edges + 1];
    const Dimension* const edges = reading_.owner_of(from.lines);
    if (edges == nullptr || random_.chance(20)) return;
    const std::size_t base = reading_.first_number(dimension_);
    const std::size_t old = base + random_.below(dimension_.size);
    for (const std::size_t word : from.words) ends_[word] = old;
    for (const std::size_t word : to.words) ends_[word] = base + dimension_.size;
    if (edges == &dimension_) return;
    insert_lines(from.lines.to, lines_like({from.lines.from, from.lines.from + 1}));
    if (edges->count) edit_.set(*edges->count, edges->size + 1);
  }

  const Reading& reading_;
  const Document& document_;
  const Dimension& dimension_;
  const Samples& samples_;
  Random& random_;
  Edit edit_;
  std::size_t model_;  ///< The position of the item that the new one is modelled on.
  bool copies_;        ///< Whether the new item copies the model's words.
  std::vector<const Field*> field_of_;  ///< The field of each word, or null.
  /// The ends of the new edge. The key is a word of any old edge that stands at the same end.
  std::map<std::size_t, std::size_t> ends_;
};

}  // namespace

std::optional<std::string> grow(const Reading& reading, const Dimension& dimension,
                                const Samples& samples, Random& random) {
  if (dimension.size == 0) return std::nullopt;
  return Grower(reading, dimension, samples, random).run();
}

}  // namespace upsolve::inputs::editing
