#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/credit.hpp"
#include "model/judge_rules.hpp"
#include "model/limits.hpp"
#include "model/message.hpp"
#include "model/signature.hpp"

namespace upsolve::model {

/// What there is to say about a problem. A user's own has little more than a name and limits.
struct Description {
  struct Method {
    std::string name;
    std::string summary;  ///< The idea and its cost, in a line.
  };
  struct Example {
    std::string input;
    std::string output;
  };

  std::string name;
  std::vector<std::string> aliases;  ///< Judges' ids, the qualified one ("boj:2212") first.
  std::string title;
  std::string summary;    ///< The task in a line.
  std::string statement;  ///< Markdown.
  std::string solution;   ///< Markdown: the idea, why it is right and its cost.
  std::string format;     ///< The text of its format.
  /// Where its solutions are functions: what its statement or its reference says of them.
  std::optional<Signature> function;
  JudgeLimits limits;
  JudgeRules rules;
  std::vector<Method> methods;
  std::vector<Example> examples;
  std::string url;  ///< Of its statement.
  std::optional<Credit> collection;
  std::string folder;            ///< Where its collection keeps it.
  std::optional<Message> guess;  ///< Where the user named no problem: which this is, and why.
};

}  // namespace upsolve::model
