#pragma once

#include <string>

#include "model/credit.hpp"
#include "view/text/wording.hpp"

namespace upsolve::view {

/// "the collection testcase-ac, https://…"
inline std::string in_words(const model::Credit& credit) {
  return in_words(credit.source.empty()
                      ? model::message("credit", credit.name)
                      : model::message("credit-with-source", credit.name, credit.source));
}

}  // namespace upsolve::view
