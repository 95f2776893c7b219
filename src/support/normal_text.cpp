#include "support/normal_text.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <new>

#include "support/text.hpp"

namespace upsolve {
namespace {

std::string normalised(std::string_view bytes, int options) {
  const std::string text = valid_utf8(bytes);
  utf8proc_uint8_t* made = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &made,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(made, std::free);
  if (size < 0) throw std::bad_alloc();
  return {made, made + size};
}

}  // namespace

std::string composed(std::string_view text) { return normalised(text, 0); }

std::string folded(std::string_view text) {
  return normalised(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

}  // namespace upsolve
