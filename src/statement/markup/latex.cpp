#include "statement/markup/page.hpp"
namespace upsolve::statement {
Page page_of_latex(std::string_view) { return {}; }
Page page_of_plain_text(std::string_view) { return {}; }
}  // namespace upsolve::statement
