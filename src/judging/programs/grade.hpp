// What a checker or an interactor says of a program, read from how it ended.
#pragma once

#include <string>
#include <string_view>

#include "model/checker.hpp"
#include "run/helper_program.hpp"

namespace upsolve::judging {

constexpr int kIcpcAccepts = 42;
constexpr int kIcpcRejects = 43;
constexpr const char* kIcpcMessageFile = "judgemessage.txt";

struct Grade {
  enum class Kind {
    accepted,
    rejected,
    partial,  ///< It says itself that the score is less than full.
    scored,   ///< It gives points, and only a right answer's tell whether they are full marks.
    failed,   ///< It crashed, passed a limit, or ended with a status that means nothing.
  };

  Kind kind = Kind::accepted;
  std::string words;
  std::string points;  ///< A number, or the label that testlib's quitpi was given.
  /// Words such as "WRONG" from a program whose exit status accepts.
  std::string protest;

  bool operator==(const Grade&) const = default;
};

/// The last line that is not blank, cut short and in valid UTF-8.
std::string last_words(std::string_view text);

/// The outcome's first file must be kIcpcMessageFile, if it has any.
Grade icpc_grade(const run::Outcome& ended);
/// `printed` is a checker's standard output. An interactor's belongs to the dialogue.
Grade testlib_grade(const run::Program& program, const run::Outcome& ended,
                    std::string_view printed = "");

/// Whether the points that were `given` are at least those of a right answer.
bool has_full_marks(const Grade& given, const Grade& right);

/// A wrong answer, which is partial if the grade has earned anything.
model::Ruling refusal(const Grade& given, model::Message objection);

/// The exit statuses of a convention, for a message.
model::Message statuses_of(bool icpc);

/// An output as a message mentions it: whole if it is short, and otherwise its start.
model::Message mention_output(std::string_view output);

}  // namespace upsolve::judging
