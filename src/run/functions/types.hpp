// Types as sources write them. The languages agree on so much that one table of words reads
// `vector<int>&`, `List<Integer>`, `int[]`, `Optional[list[int]]` and `{number[]}`.
#pragma once

#include <string>
#include <string_view>

#include "model/signature.hpp"

namespace upsolve::run {

struct WrittenType {
  model::ValueType type;
  std::string foreign;  ///< The name of a class in it that no driver can make, such as Node.
};

WrittenType read_type(std::string_view text);

/// As drivers and messages name it, such as "int[][]", "TreeNode", "void" or "any".
std::string spelled(model::ValueType type);

}  // namespace upsolve::run
