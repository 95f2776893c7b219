// Each guessed format gives several ways to propose a text: a fresh draw, and edits of a text that
// is known to be legal. Nothing tells beforehand which guess is right, so a way is chosen as often
// as its proposals have been new and legal. Edits that need no layout are the last resort.

#include "inputs/validator/edit_stream.hpp"

#include <algorithm>
#include <deque>
#include <unordered_set>
#include <utility>

#include "format/generate/draw.hpp"
#include "format/read/write.hpp"
#include "inputs/validator/random_edits.hpp"
#include "inputs/validator/text_input.hpp"

namespace upsolve::inputs::editing {
namespace {

constexpr std::size_t kMostWordsGained = 400;
constexpr int kMostMissesInARow = 300;
constexpr int kMissesThatDoubleTheSize = 10;
constexpr int kMissesBeforeTheLastResort = 20;
constexpr int kTriesForAProposal = 40;
constexpr std::size_t kMostParentsKept = 300;
constexpr std::size_t kRecentParents = 8;
constexpr int kLeastPercentOfAWay = 3;

struct Way {
  enum class Kind { draw, mutate, drop, add, change_a_word, drop_or_double };

  Kind kind;
  const format::Format* format = nullptr;
  int tried = 1;
  int legal = 1;
  std::int64_t size = 3;  ///< The largest that it draws. It follows what is legal and small enough.
};

class EditStream : public model::InputStream {
 public:
  EditStream(const Validator& validator, const Samples& samples, Random random)
      : validator_(validator), samples_(samples), random_(random) {
    for (const std::string& text : samples.texts()) {
      starts_.push_back(text_input(text));
      met_.insert(starts_.back().hash());
    }
  }

  std::optional<model::Drawn> next(model::Allowed /*allowed*/, const Deadline& deadline) override {
    if (starts_.empty()) return std::nullopt;
    if (ways_.empty()) list_ways(samples_.formats(deadline));
    while (misses_ < kMostMissesInARow) {
      if (!proposal_) proposal_ = propose(most_words(), deadline);
      if (!proposal_) {
        misses_ += kMissesThatDoubleTheSize;
        continue;
      }
      const bool is_legal = !validator_(proposal_->text(), deadline);
      model::Input input = *std::exchange(proposal_, std::nullopt);
      if (!is_legal) {
        ++misses_;
        continue;
      }
      learn_from(input);
      return model::Drawn{std::move(input), model::Origin::validator};
    }
    return std::nullopt;
  }

 private:
  void list_ways(const std::vector<format::Format>& formats) {
    using enum Way::Kind;
    for (const format::Format& format : formats) {
      for (const Way::Kind kind : {draw, draw, mutate, drop, add}) ways_.push_back({kind, &format});
    }
    ways_.insert(ways_.end(), {{change_a_word}, {drop_or_double}});
  }

  void learn_from(const model::Input& legal) {
    ++way_->legal;
    if (drawn_size_ == way_->size && legal.text().size() < 2 * most_words()) ++way_->size;
    misses_ = 0;
    fewest_words_ = std::min(given_ == 0 ? SIZE_MAX : fewest_words_, legal.size().values);
    ++given_;
    parents_.push_front(legal);
    if (parents_.size() > kMostParentsKept) parents_.pop_back();
  }

  /// It grows with the inputs given, and for a while when nothing so small seems to be legal.
  std::size_t most_words() {
    const std::size_t gain =
        random_.between<std::size_t>(8, std::min(12 + given_ / 3, kMostWordsGained));
    return (fewest_words_ + gain) << std::min(misses_ / kMissesThatDoubleTheSize, 20);
  }

  Way& pick_way() {
    // A loose validator would accept a text whose counts are wrong, so formats come first.
    const bool has_formats = ways_.front().format != nullptr;
    while (true) {
      Way& way = ways_[random_.below(ways_.size())];
      if (way.format == nullptr && has_formats && misses_ < kMissesBeforeTheLastResort) continue;
      if (random_.chance(std::max(100 * way.legal / way.tried, kLeastPercentOfAWay))) return way;
    }
  }

  const model::Input& pick_parent() {
    if (parents_.empty() || random_.chance(25)) return starts_[random_.below(starts_.size())];
    const std::size_t latest = random_.chance(50) ? kRecentParents : kMostParentsKept;
    return parents_[random_.below(std::min(parents_.size(), latest))];
  }

  Text draw_with(const Way& way) {
    drawn_size_ = random_.chance(25) ? way.size : random_.between<std::int64_t>(1, way.size);
    try {
      const format::Plan plan{.size = drawn_size_, .full = random_.chance(30)};
      return write(*way.format, draw(*way.format, random_, plan));
    } catch (const UserError&) {
      return std::nullopt;
    }
  }

  Text make(const Way& way, const model::Input& parent, std::size_t most_words) {
    drawn_size_ = 0;
    switch (way.kind) {
      case Way::Kind::draw: return draw_with(way);
      case Way::Kind::mutate: return mutate_values(*way.format, parent.text(), random_);
      case Way::Kind::drop: return drop_items(*way.format, parent.text(), most_words, random_);
      case Way::Kind::add: return add_items(*way.format, parent.text(), random_);
      case Way::Kind::change_a_word: return change_a_word(parent.text(), random_);
      case Way::Kind::drop_or_double: return drop_or_double(parent.text(), random_);
    }
    return std::nullopt;
  }

  std::optional<model::Input> propose(std::size_t most_words, const Deadline& deadline) {
    for (int tries = 0; tries < kTriesForAProposal; ++tries) {
      deadline.enforce();
      way_ = &pick_way();
      const model::Input& parent = pick_parent();
      const bool takes_any_parent = way_->kind == Way::Kind::draw || way_->kind == Way::Kind::drop;
      if (!takes_any_parent && parent.size().values > most_words) continue;
      model::Input input = text_input(make(*way_, parent, most_words).value_or(""));
      if (input.size().values > most_words) continue;
      ++way_->tried;
      if (input.size().values > 0 && met_.insert(input.hash()).second) return input;
      // The inputs of this size may have run out.
      if (drawn_size_ == way_->size && input.text().size() < most_words) ++way_->size;
    }
    return std::nullopt;
  }

  const Validator& validator_;
  const Samples& samples_;
  Random random_;
  std::vector<model::Input> starts_;
  std::deque<model::Input> parents_;  ///< The inputs given, the latest first.
  std::unordered_set<std::uint64_t> met_;
  std::vector<Way> ways_;
  std::optional<model::Input> proposal_;  ///< It waits here if its validation is interrupted.
  Way* way_ = nullptr;                    ///< It made the latest proposal.
  std::int64_t drawn_size_ = 0;           ///< Of the latest proposal, or 0 if that is an edit.
  std::size_t given_ = 0;
  std::size_t fewest_words_ = 0;
  int misses_ = 0;  ///< In a row.
};

}  // namespace

std::unique_ptr<model::InputStream> edit_stream(const Validator& validator, const Samples& samples,
                                                Random random) {
  return std::make_unique<EditStream>(validator, samples, random);
}

}  // namespace upsolve::inputs::editing
