// The one list of languages.
#pragma once

#include <vector>

#include "run/languages/language.hpp"

namespace upsolve::run {

Language c_language();
Language cpp_language();
Language java_language();
Language python_language();
Language python2_language();
Language pypy_language();
Language javascript_language();
Language rust_language();
Language go_language();
Language kotlin_language();
Language csharp_language();

inline std::vector<Language> list_languages() {
  return {c_language(),       cpp_language(),    java_language(),       python_language(),
          python2_language(), pypy_language(),   javascript_language(), rust_language(),
          go_language(),      kotlin_language(), csharp_language()};
}

}  // namespace upsolve::run
