#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "run/probes/tokens.hpp"

namespace upsolve::run {

/// A source with other texts for some of its tokens.
class Rewriter {
 public:
  explicit Rewriter(const Tokens& tokens) : tokens_(tokens) {}

  /// The text that will stand for a token, to be changed.
  std::string& operator[](int at) {
    const std::string_view old = tokens_[at].text;
    return changes_.try_emplace(tokens_.offset(at), old.size(), old).first->second.second;
  }
  bool has_changes() const { return !changes_.empty(); }

  std::string text() const {
    std::string text(tokens_.source());
    std::for_each(changes_.rbegin(), changes_.rend(), [&](const auto& change) {
      text.replace(change.first, change.second.first, change.second.second);
    });
    return text;
  }

 private:
  const Tokens& tokens_;
  std::map<std::size_t, std::pair<std::size_t, std::string>> changes_;  ///< By offset.
};

}  // namespace upsolve::run
