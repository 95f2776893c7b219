// The main program of a reverse validator. It restores what the study found, does the job of one
// request, and replies with each legal input that was made. Work is limited by a count of attempts
// and values, so the reply does not depend on the machine's speed.
#include "reverse_validator/serve.hpp"

#include <algorithm>
#include <cstdio>
#include <set>
#include <span>

#include "reverse_validator/attempt/reader.hpp"
#include "reverse_validator/choose/numbers.hpp"
#include "reverse_validator/search/jobs.hpp"
#include "reverse_validator/search/study.hpp"

namespace upsolve::reverse_validator {
namespace {

constexpr int kAttemptsAtADraw = 120;
constexpr int kAttemptsAtAnEdit = 20;

std::string standard_input() {
  std::string bytes;
  std::array<char, 1 << 14> piece{};
  while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), stdin))
    bytes.append(piece.data(), count);
  return bytes;
}

class Server {
 public:
  explicit Server(Request request) : request_(std::move(request)), random_(request_.seed) {
    if (!request_.knowledge.empty()) knowledge_ = unpacked<Knowledge>(request_.knowledge);
    knowledge_.narrowings = request_.narrowings;
    std::ranges::copy(knowledge_.studied_fields, record().fields.begin());
    record().field_count = static_cast<int>(knowledge_.studied_fields.size());
  }

  Reply run() {
    switch (request_.job) {
      case Job::read: note(read_text(request_.texts.at(0)), request_.texts[0]); break;
      case Job::itemise: itemise_the_text(); break;
      case Job::study: run_the_study(); break;
      case Job::draw: draw_each(); break;
      case Job::list:
        if (!list_all(knowledge_, [&] { note(true, record().text()); })) reply_ = {};
        break;
      case Job::mutate: mutate_each(); break;
      case Job::simplify: simplify_the_text(); break;
    }
    return std::move(reply_);
  }

 private:
  void itemise_the_text() {
    if (!read_text(request_.texts.at(0))) return;
    for (const Choice& choice : std::span(record().choices).first(record().choice_count)) {
      reply_.values.push_back({choice.field, choice.starts_line,
                               field_of(choice).kind == Kind::integer, choice.at, choice.length,
                               choice.value, choice.low, choice.high});
    }
  }

  void run_the_study() {
    study(request_.texts, knowledge_, random_);
    reply_.knowledge = packed(knowledge_);
    reply_.needs_examples = knowledge_.proven.empty();
    for (const Field& field : knowledge_.studied_fields) {
      reply_.summaries.push_back({field.name.data(), field.kind, field.is_size, field.recurs});
      reply_.needs_examples |= field.is_loose;
    }
  }

  void draw_each() {
    for (const Plan& plan : request_.plans) {
      const bool made = make(kAttemptsAtADraw, [&](Effort& effort) {
        return draw(plan, knowledge_, effort, random_);
      });
      if (made) reply_.inputs.back().size = plan.size;
    }
  }

  void mutate_each() {
    for (const std::string& text : request_.texts) {
      make(kAttemptsAtAnEdit, [&](Effort& effort) {
        return read_text(text) && mutate(Tape::recorded(text), knowledge_, effort, random_);
      });
    }
  }

  void simplify_the_text() {
    if (!read_text(request_.texts.at(0))) return;
    const Tape tape = Tape::recorded(request_.texts[0]);
    for (int turn = 0; turn < request_.count; ++turn) {
      make(kAttemptsAtAnEdit,
           [&](Effort& effort) { return simplify(tape, turn, knowledge_, effort, random_); });
    }
  }

  /// Gives the job a share of the request's effort. Returns whether it made an input.
  bool make(int attempts, const auto& job) {
    if (left_.is_spent()) return false;
    Effort effort{attempts, left_.values};
    const bool is_legal = job(effort);
    left_ = {left_.attempts - (attempts - effort.attempts), effort.values};
    note(is_legal, record().text());
    return is_legal;
  }

  /// Adds the last attempt to the reply, as an input or as the fault.
  void note(bool is_legal, std::string_view text) {
    const Record& done = record();
    if (!is_legal) {
      reply_.fault = done.message.data();
      return;
    }
    std::vector<Span> spans(kMostFields);
    std::set<std::string_view> open_values;
    for (const Choice& choice : std::span(done.choices).first(done.choice_count)) {
      const std::string_view value = text.substr(choice.at, choice.length);
      if (is_left_open(choice, value)) open_values.insert(value);
      spans[choice.field].add(choice.value);
    }
    spans.resize(knowledge_.studied_fields.size());
    reply_.inputs.push_back({.text = std::string(request_.job == Job::read ? "" : text),
                             .spans = std::move(spans),
                             .open_values = {open_values.begin(), open_values.end()}});
  }

  /// Whether the validator takes any value here, and no example vouches for this one.
  bool is_left_open(const Choice& choice, std::string_view value) const {
    const Field& field = field_of(choice);
    if (!field.is_loose || field.is_checked || choice.field >= knowledge_.examples.size())
      return false;
    if (is_a_word(choice)) return std::ranges::count(knowledge_.examples[choice.field], value) == 0;
    return !trusted_range(choice).contains(choice.value);
  }

  Request request_;
  Random random_;
  Knowledge knowledge_;
  Effort left_{.attempts = 800};
  Reply reply_;
};

}  // namespace

void serve() {
  const std::string reply = packed(Server(unpacked<Request>(standard_input())).run());
  std::fwrite(reply.data(), 1, reply.size(), stdout);
  std::fflush(stdout);
}

}  // namespace upsolve::reverse_validator
