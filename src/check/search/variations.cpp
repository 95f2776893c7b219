#include "check/search/variations.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <unordered_set>

#include "check/search/branch_guide.hpp"
#include "check/search/related_lines.hpp"
#include "check/search/special_values.hpp"
#include "check/search/special_words.hpp"
#include "run/build/variant.hpp"
#include "run/helper_program.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace upsolve::check {
namespace {

constexpr std::size_t kInputsBeforeVariations = 60;
constexpr int kPercentOfVariations = 25;
constexpr int kPercentOfRelatedLines = 35;
constexpr int kPercentOfSpecialWords = 50;
constexpr int kTriesForAVariation = 3;
constexpr int kMissesThatThinThemOut = 60;
constexpr std::size_t kMostValuesOfAParent = 40;
constexpr std::size_t kMostParents = 100;
constexpr double kSecondsBeforeGuiding = 2;
constexpr double kShareOfTheTimeForGuiding = 0.15;

/// An integer of an input's text.
struct Number {
  std::string_view word;
  std::int64_t value = 0;
  std::pair<std::size_t, std::size_t>
      place;  ///< Its line and column, where later ones count alike.
};

std::vector<Number> numbers_in(std::string_view text) {
  std::vector<Number> found;
  for (std::size_t line = 0; const std::string_view one : lines(text)) {
    for (std::size_t column = 0; const std::string_view word : words(one)) {
      Number number{word, 0, {std::min<std::size_t>(line, 2), std::min<std::size_t>(column++, 3)}};
      const auto [end, error] = std::from_chars(word.begin(), word.end(), number.value);
      if (error == std::errc() && end == word.end() && number.value > INT64_MIN)
        found.push_back(number);
    }
    ++line;
  }
  return found;
}

class VariedStream : public model::InputStream {
 public:
  VariedStream(const Subject& subject, std::uint64_t seed, int jobs, MakeGuide make_guide)
      : subject_(subject),
        source_(*subject.problem.inputs),
        own_(source_.stream(seed, jobs)),
        random_(seed, 3),
        make_guide_(make_guide) {
    add_constants_of(run::source_text(subject.program));
    if (const auto& references = subject.problem.references; !references.empty())
      add_constants_of(run::source_text(references.front().program->program()));
    add_constants_of(source_.rules_as_text());
  }

  std::optional<model::Drawn> next(model::Allowed allowed, const Deadline& deadline) override {
    const int percent = misses_ < kMissesThatThinThemOut ? kPercentOfVariations : 2;
    const bool varies =
        given_.size() >= kInputsBeforeVariations && !parents_.empty() && random_.chance(percent);
    std::optional<model::Drawn> drawn = varies ? variation(deadline) : std::nullopt;
    while (!drawn) {
      drawn = own_->next(allowed, deadline);
      if (!drawn) return drawn;
      if (given_.contains(drawn->input.hash())) drawn.reset();
    }
    given_.insert(drawn->input.hash());
    if (drawn->input.size().values <= kMostValuesOfAParent) learn_from(*drawn, deadline);
    return drawn;
  }

  std::optional<model::Drawn> largest(const Deadline& deadline) override {
    return own_->largest(deadline);
  }
  std::optional<model::Drawn> from_an_unheard_generator(const Deadline& deadline) override {
    return own_->from_an_unheard_generator(deadline);
  }
  model::Owed owed() const override { return own_->owed(); }
  std::string rejection() const override { return own_->rejection(); }
  bool has_given_every_input() const override { return own_->has_given_every_input(); }

 private:
  void add_constants_of(std::string_view source) {
    special_.add_constants_of(source);
    special_words_.add_words_of(source);
  }

  void learn_from(const model::Drawn& drawn, const Deadline& deadline) {
    for (const Number& number : numbers_in(drawn.input.text())) {
      std::int64_t& most = largest_at_[number.place];
      most = std::max(most, std::abs(number.value));
    }
    const model::Drawn parent{drawn.input, drawn.origin};
    if (parents_.size() < kMostParents) parents_.push_back(parent);
    parents_[random_.below(parents_.size())] = parent;

    const double now = watch_.seconds();
    if (make_guide_ == nullptr || now < kSecondsBeforeGuiding ||
        guiding_seconds_ > kShareOfTheTimeForGuiding * now)
      return;
    if (!guide_) guide_ = make_guide_(subject_);
    if (guide_->reaches_a_new_branch(drawn.input, deadline)) on_new_branches_.push_back(parent);
    guiding_seconds_ += watch_.seconds() - now;
  }

  std::optional<model::Drawn> variation(const Deadline& deadline) {
    for (int tries = 0; tries < kTriesForAVariation; ++tries) {
      const bool follows_a_branch = !on_new_branches_.empty() && random_.chance(50);
      // The branches that were found last are the rarest.
      const std::size_t back = random_.below(1 + random_.below(on_new_branches_.size() + 1));
      const model::Drawn parent =
          follows_a_branch ? on_new_branches_.rbegin()[std::min(back, on_new_branches_.size() - 1)]
                           : random_.pick(parents_);
      const std::optional<model::Input> made =
          follows_a_branch && random_.chance(60)
              ? source_.mutate(parent.input, random_, deadline)
              : source_.propose(changed(parent.input.text()), deadline);
      const bool is_new = made && !given_.contains(made->hash());
      misses_ = is_new ? 0 : misses_ + 1;
      if (is_new) return model::Drawn{*made, parent.origin};
    }
    return std::nullopt;
  }

  std::string changed(const std::string& text) {
    std::optional<std::string> made;
    if (random_.chance(kPercentOfRelatedLines)) made = with_related_lines(text, random_);
    if (!made && random_.chance(kPercentOfSpecialWords))
      made = special_words_.put_into(text, random_);
    return made ? *made : with_special_values(text);
  }

  std::string with_special_values(const std::string& text) {
    std::vector<Number> numbers = numbers_in(text);
    // A number that has never been large is a count or a position, as a rule.
    std::erase_if(numbers, [&](const Number& one) { return largest_at_[one.place] < 12; });
    random_.shuffle(numbers);
    numbers.resize(std::min<std::size_t>(numbers.size(), random_.pick({1, 1, 1, 2, 3})));
    std::ranges::sort(numbers, std::greater(), [](const Number& one) { return one.word.data(); });
    std::string changed = text;
    for (const Number& number : numbers) {
      const std::int64_t value = special_.draw(largest_at_[number.place], random_);
      changed.replace(number.word.data() - text.data(), number.word.size(),
                      std::to_string(number.value < 0 ? -value : value));
    }
    return changed;
  }

  const Subject& subject_;
  const model::InputSource& source_;
  std::unique_ptr<model::InputStream> own_;
  Random random_;
  MakeGuide make_guide_;
  SpecialValues special_;
  SpecialWords special_words_;
  std::unordered_set<std::uint64_t> given_;
  std::vector<model::Drawn> parents_;
  std::map<std::pair<std::size_t, std::size_t>, std::int64_t> largest_at_;
  int misses_ = 0;  ///< In a row.
  Stopwatch watch_;
  double guiding_seconds_ = 0;
  std::unique_ptr<BranchGuide> guide_;
  std::vector<model::Drawn> on_new_branches_;
};

}  // namespace

std::unique_ptr<model::InputStream> varied_stream(const Subject& subject, std::uint64_t seed,
                                                  int jobs, MakeGuide make_guide) {
  const model::InputSource& source = *subject.problem.inputs;
  if (!source.knows_what_is_legal()) return source.stream(seed, jobs);
  return std::make_unique<VariedStream>(subject, seed, jobs, make_guide);
}

}  // namespace upsolve::check
