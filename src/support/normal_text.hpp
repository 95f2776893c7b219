// Forms in which two spellings of a text are equal. macOS names files in Unicode's decomposed form,
// where a Korean syllable is two or three characters, and keyboards give the composed one.
#pragma once

#include <string>
#include <string_view>

namespace upsolve {

/// In NFC.
std::string composed(std::string_view text);

/// In NFKC and without case, for searching.
std::string folded(std::string_view text);

}  // namespace upsolve
