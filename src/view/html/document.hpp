#pragma once

// What every page is made of.

#include <string>
#include <string_view>

#include "model/description.hpp"
#include "model/explanation.hpp"

namespace upsolve::view {

/// Any bytes as HTML that shows them as text, in an element or a quoted attribute. Line ends stay,
/// and what would be invisible becomes an escape such as \x1b.
std::string html_text(std::string_view bytes);

/// A file's name with each byte that is not UTF-8 as an escape such as \xb1, so that two names in
/// another encoding do not look alike. It is plain text.
std::string distinct_name(std::string_view bytes);

/// The element that holds a packed explanation, for the elements whose data-explanation is `id`.
std::string html_data(std::string_view id, std::string_view json);

/// A whole page, with its script and styles inside. `title` is plain text and `body` is HTML.
std::string html_document(std::string_view title, std::string_view body);

/// The page that steps through the solution of one input.
std::string explanation_html(const model::Description& problem,
                             const model::Explanation& explanation);

}  // namespace upsolve::view
