#include "judging/answer_text.hpp"

#include <utf8proc.h>

namespace upsolve::judging {

std::string as_it_looks(std::string_view saved) {
  std::string plain;
  plain.reserve(saved.size());
  while (!saved.empty()) {
    utf8proc_int32_t point = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(saved.data()), std::ssize(saved), &point);
    const std::string_view character = saved.substr(0, length > 0 ? length : 1);
    saved.remove_prefix(character.size());
    const utf8proc_category_t category =
        length > 0 ? utf8proc_category(point) : UTF8PROC_CATEGORY_CN;
    const bool ends_line = point == '\n' || point == 0x85 || category == UTF8PROC_CATEGORY_ZL ||
                           category == UTF8PROC_CATEGORY_ZP ||
                           (point == '\r' && !saved.starts_with('\n'));
    if (ends_line) {
      plain += '\n';
    } else if (category == UTF8PROC_CATEGORY_ZS || point == '\v' || point == '\f') {
      plain += ' ';
    } else if (point == '\t' ||
               (category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF)) {
      plain += character;
    }
  }
  return plain;
}

}  // namespace upsolve::judging
