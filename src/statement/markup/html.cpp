// Turns HTML into blocks. Judges differ in the names of their classes, and in how a formula looks
// once a browser has rendered it; the lists below are all that is known of them.
#include <gumbo.h>
#include <re2/re2.h>

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "statement/markup/page.hpp"
#include "statement/regex.hpp"
#include "statement/sections.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/translation.hpp"

namespace upsolve::statement {
namespace {

constexpr int kDeepestElement = 300;
/// The parser takes quadratic time over elements that stay open.
constexpr std::ptrdiff_t kMostOpenTags = 3000;
/// It also takes quadratic time over one tag's attributes.
constexpr std::size_t kMostAttributes = 300;
/// A long statement whose formulas KaTeX has rendered has a third of this.
constexpr std::size_t kMostTags = 150'000;

constexpr std::string_view kSkippedTags =
    "head script style nav button select textarea svg noscript footer s del strike iframe";
constexpr std::string_view kSkippedClasses =
    "MathJax_Preview MathJax MathJax_Display MathJax_SVG MathJax_CHTML input-output-copier "
    "btn btn-copy div-btn-copy katex-html modal breadcrumb roundbox sidebar nav navbar";
constexpr std::string_view kHeadingClasses = "section-title title h2";
constexpr std::string_view kBlockTags =
    "p div section article ul ol li table tr hr center dl dt dd header main";

using Nodes = std::vector<const GumboNode*>;

bool is_element(const GumboNode& node) { return node.type == GUMBO_NODE_ELEMENT; }

Nodes children_of(const GumboNode& node) {
  if (!is_element(node)) return {};
  const GumboVector& children = node.v.element.children;
  const auto* const* first = reinterpret_cast<const GumboNode* const*>(children.data);
  return {first, first + children.length};
}

std::string_view tag_of(const GumboNode& node) {
  return is_element(node) ? gumbo_normalized_tagname(node.v.element.tag) : "";
}

std::string_view attribute(const GumboNode& node, const char* name) {
  const GumboAttribute* found =
      is_element(node) ? gumbo_get_attribute(&node.v.element.attributes, name) : nullptr;
  return found == nullptr ? "" : found->value;
}

bool has_a_class_of(const GumboNode& node, std::string_view classes) {
  return std::ranges::any_of(words(attribute(node, "class")),
                             [&](std::string_view one) { return is_listed(one, classes); });
}

/// The outermost nodes under one that pass a test.
Nodes find_all(const GumboNode& node, const std::function<bool(const GumboNode&)>& wanted,
               int depth = 0) {
  if (wanted(node)) return {&node};
  Nodes found;
  for (const GumboNode* child : depth < kDeepestElement ? children_of(node) : Nodes()) {
    const Nodes more = find_all(*child, wanted, depth + 1);
    found.insert(found.end(), more.begin(), more.end());
  }
  return found;
}

Nodes find_tags(const GumboNode& node, std::string_view tags) {
  return find_all(node, [&](const GumboNode& one) { return is_listed(tag_of(one), tags); });
}

std::string raw_text_of(const GumboNode& node) {
  std::string text;
  const auto is_text = [](const GumboNode& one) {
    return one.type == GUMBO_NODE_TEXT || one.type == GUMBO_NODE_WHITESPACE;
  };
  for (const GumboNode* part : find_all(node, is_text)) text += part->v.text.text;
  return without_marks(std::move(text));
}

/// The TeX that a rendered formula keeps beside its glyphs. Null for any other node.
const GumboNode* source_of_a_formula(const GumboNode& node) {
  if (attribute(node, "type").starts_with("math/tex")) return &node;
  if (!has_a_class_of(node, "katex") && attribute(node, "jax").empty()) return nullptr;
  const Nodes sources = find_all(node, [](const GumboNode& one) {
    return attribute(one, "encoding") == "application/x-tex" || has_a_class_of(one, "mjx-copytext");
  });
  return sources.empty() ? nullptr : sources.front();
}

/// MathJax 3 keeps a formula only as MathML, which this turns into TeX.
std::string tex_of(const GumboNode& node, int depth = 0) {
  if (!is_element(node) || depth > kDeepestElement) return "";
  GumboStringPiece name = node.v.element.original_tag;
  if (name.length > 2) gumbo_tag_from_original_text(&name);
  const std::string_view tag(name.data, name.length);
  if (is_listed(tag, "mi mn mo mtext")) {
    const std::string text = raw_text_of(node);
    if (attribute(node, "mathvariant") == "monospace") return "\\texttt{" + text + "}";
    if (tag == "mtext") return "\\text{" + text + "}";
    if (text == "{" || text == "}") return "\\" + text;
    return text == "\u2061" || text == "\u2062" ? "" : text;
  }
  if (tag == "mspace") return "\\,";
  std::vector<std::string> parts;
  for (const GumboNode* child : children_of(node)) {
    if (is_element(*child) && attribute(*child, "encoding").empty())
      parts.push_back(tex_of(*child, depth + 1));
  }
  if (parts.size() == 2 && is_listed(tag, "msub munder")) return parts[0] + "_{" + parts[1] + "}";
  if (parts.size() == 2 && is_listed(tag, "msup mover")) return parts[0] + "^{" + parts[1] + "}";
  if (parts.size() == 2 && tag == "mfrac") return "\\frac{" + parts[0] + "}{" + parts[1] + "}";
  if (parts.size() == 3 && is_listed(tag, "msubsup munderover"))
    return parts[0] + "_{" + parts[1] + "}^{" + parts[2] + "}";
  std::string row;
  for (const std::string& part : parts) row += part;
  return is_listed(tag, "msqrt mroot") ? "\\sqrt{" + row + "}" : row;
}

/// The TeX of a rendered formula, or a picture if the page has kept only its glyphs. None for any
/// other node.
std::optional<std::string> formula_in(const GumboNode& node) {
  if (const GumboNode* source = source_of_a_formula(node))
    return without_marks(with_maths_marked(raw_text_of(*source)));
  if (tag_of(node) != "math" && attribute(node, "jax").empty()) return std::nullopt;
  const Nodes maths = find_tags(node, "math");
  return maths.empty() ? std::string(kPicture) : tex_of(*maths.front());
}

class HtmlReader {
 public:
  Page read(const GumboNode& root) {
    has_english_ = !find_all(root, [](const GumboNode& node) {
                      return has_a_class_of(node, "lang-en") && !children_of(node).empty();
                    }).empty();
    const Nodes titles = find_all(root, [](const GumboNode& node) {
      return attribute(node, "id") == "problem_title" || has_a_class_of(node, "title h2");
    });
    for (const Nodes& some : {titles, find_tags(root, "title")}) {
      if (page_.title.empty() && !some.empty()) page_.title = title_in(*some.front());
    }
    for (const GumboNode* link : find_tags(root, "meta link")) {
      if (attribute(*link, "property") == "og:url") page_.url = attribute(*link, "content");
      if (attribute(*link, "rel") == "canonical") page_.url = attribute(*link, "href");
    }
    visit(root);
    end_block();
    return std::move(page_);
  }

 private:
  /// A title's own words, without the links, the labels and the site's name that stand beside them.
  static std::string title_in(const GumboNode& node) {
    for (const GumboNode* child : children_of(node)) {
      if (std::string title = on_one_line(raw_text_of(*child)); !title.empty())
        return title.substr(0, title.find(" | "));
    }
    return "";
  }

  bool has_reached_the_samples() {
    for (; !has_reached_the_samples_ && blocks_looked_at_ < page_.blocks.size();
         ++blocks_looked_at_) {
      has_reached_the_samples_ =
          is_listed(meaning_of_a_heading(page_.blocks[blocks_looked_at_].text),
                    "examples sample-input sample-output");
    }
    return has_reached_the_samples_;
  }

  void end_block() {
    std::string text = std::exchange(text_, "");
    // In a sample, a dollar or a backslash is only itself.
    if (kind_ != Block::Kind::preformatted || !has_reached_the_samples()) {
      bytes_of_text_ += text.size() - std::ranges::count_if(text, is_space);
      refuse_if_too_long(bytes_of_text_, page_.blocks.size());
      text = with_maths_marked(text);
    }
    if (kind_ != Block::Kind::preformatted) text = on_one_line(text);
    if (!text.empty() || kind_ == Block::Kind::preformatted)
      page_.blocks.push_back({kind_, std::move(text)});
  }

  void add_heading(std::string text) {
    end_block();
    page_.blocks.push_back({Block::Kind::heading, std::move(text)});
  }

  void break_line() {
    if (kind_ != Block::Kind::preformatted) return end_block();
    if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
  }

  void visit_children(const GumboNode& node) {
    if (++depth_ > kDeepestElement) throw UserError(tr("its HTML is nested too deeply"));
    for (const GumboNode* child : children_of(node)) visit(*child);
    --depth_;
  }

  void visit_as(Block::Kind kind, const GumboNode& node) {
    if (kind_ == Block::Kind::preformatted) return visit_children(node);
    end_block();
    const Block::Kind outer = std::exchange(kind_, kind);
    visit_children(node);
    end_block();
    kind_ = outer;
  }

  void visit_between(std::string_view before, const GumboNode& node, std::string_view after) {
    text_ += before;
    visit_children(node);
    text_ += after;
  }

  void visit_marked(char mark, const GumboNode& node) {
    if (is_in_a_span_ || (mark == kCodeMark && kind_ == Block::Kind::preformatted))
      return visit_children(node);
    is_in_a_span_ = true;
    visit_between({&mark, 1}, node, {&mark, 1});
    is_in_a_span_ = false;
  }

  void add_grid(const GumboNode& table) {
    const auto is_inner = [&](const GumboNode& node) {
      return &node != &table && tag_of(node) == "table";
    };
    if (!find_all(table, is_inner).empty()) return;
    Grid& grid =
        page_.grids.emplace_back(Grid{page_.blocks.empty() ? "" : page_.blocks.back().text});
    for (const GumboNode* row : find_tags(table, "tr")) {
      grid.rows.emplace_back();
      for (const GumboNode* cell : find_tags(*row, "th td"))
        grid.rows.back().push_back(raw_text_of(*cell));
    }
  }

  /// A row of headers over one row of values, such as the limits or a sample, is read by columns.
  bool visit_by_columns(const GumboNode& table) {
    const Nodes rows = find_tags(table, "tr");
    if (rows.size() != 2 || kind_ == Block::Kind::preformatted) return false;
    const Nodes headers = find_tags(*rows[0], "th");
    const Nodes cells = find_tags(*rows[1], "td");
    if (headers.empty() || headers.size() != cells.size()) return false;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      visit_as(Block::Kind::paragraph, *headers[column]);
      visit_as(Block::Kind::paragraph, *cells[column]);
    }
    return true;
  }

  /// CSES puts TeX in a span of this class without the dollars or brackets that others put there.
  static bool is_bare_tex(const GumboNode& node) {
    if (!has_a_class_of(node, "math")) return false;
    const std::string text = raw_text_of(node);
    return with_maths_marked(text) == text;
  }

  bool is_skipped(const GumboNode& node) const {
    return is_listed(tag_of(node), kSkippedTags) || has_a_class_of(node, kSkippedClasses) ||
           (has_english_ && has_a_class_of(node, "lang-ja"));
  }

  /// Some pages tell a part only by its class, or by the language of its code fence.
  void add_implied_heading(const GumboNode& node) {
    if (kind_ == Block::Kind::preformatted) return;
    if (has_a_class_of(node, "input-specification")) add_heading("Input");
    if (has_a_class_of(node, "output-specification")) add_heading("Output");
    if (attribute(node, "id") == "enunt") add_heading("Enunț");
    if (tag_of(node) != "pre") return;
    for (const GumboNode* code : find_tags(node, "code")) {
      if (attribute(*code, "class").starts_with("language-input")) add_heading("Sample Input");
      if (attribute(*code, "class").starts_with("language-output")) add_heading("Sample Output");
    }
  }

  void visit(const GumboNode& node) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
      text_ += without_marks(node.v.text.text);
    } else if (const std::optional<std::string> formula = formula_in(node)) {
      text_ += is_in_a_span_ ? *formula : kMathsMark + *formula + kMathsMark;
    } else if (is_element(node) && !is_skipped(node)) {
      add_implied_heading(node);
      visit_element(node, tag_of(node));
    }
  }

  void visit_element(const GumboNode& node, std::string_view tag) {
    if (is_listed(tag, "h1 h2 h3 h4 h5 h6") || has_a_class_of(node, kHeadingClasses))
      return visit_as(Block::Kind::heading, node);
    if (tag == "pre" || tag == "blockquote" || has_a_class_of(node, "example-block"))
      return visit_as(Block::Kind::preformatted, node);
    if (tag == "li") return visit_as(Block::Kind::list_item, node);
    if (tag == "var" || has_a_class_of(node, "tex-span") || is_bare_tex(node))
      return visit_marked(kMathsMark, node);
    if (is_listed(tag, "code tt kbd samp") || has_a_class_of(node, "tex-font-style-tt"))
      return visit_marked(kCodeMark, node);
    if (tag == "sub") return visit_between("_{", node, "}");
    if (tag == "sup") return visit_between("^{", node, "}");
    // A property's name, such as "input", would pass for a heading on a line of its own.
    if (tag == "td" || tag == "th" || has_a_class_of(node, "property-title"))
      return visit_between(" ", node, " ");
    if (tag == "table") add_grid(node);
    if (tag == "table" && visit_by_columns(node)) return;
    if (tag == "img") text_ += kPicture;
    if (tag == "br") text_ += '\n';
    const bool is_a_block = is_listed(tag, kBlockTags) && !is_in_a_span_;
    if (is_a_block) break_line();
    visit_children(node);
    if (is_a_block) break_line();
  }

  Page page_;
  std::string text_;  ///< Of the block that is being read.
  Block::Kind kind_ = Block::Kind::paragraph;
  bool is_in_a_span_ = false;
  bool has_english_ = false;
  std::size_t bytes_of_text_ = 0;  ///< Outside the samples.
  bool has_reached_the_samples_ = false;
  std::size_t blocks_looked_at_ = 0;  ///< For the label of a sample.
  int depth_ = 0;
};

/// Up to the ">" of the tag that starts a text. Refuses one with too many attributes.
std::size_t length_of_a_tag(std::string_view tag) {
  std::size_t attributes = 0;
  std::size_t at = 1;
  for (; at < tag.size() && tag[at] != '>'; ++at) {
    const bool opens_a_value = (tag[at] == '"' || tag[at] == '\'') && tag[at - 1] == '=';
    if (opens_a_value || tag[at] == '/' || (is_space(tag[at - 1]) && !is_space(tag[at])))
      ++attributes;
    if (opens_a_value) at = std::min(tag.find(tag[at], at + 1), tag.size() - 1);
  }
  if (attributes > kMostAttributes)
    throw UserError(tr("a tag of its HTML has too many attributes"));
  return at;
}

void refuse_what_is_slow_to_parse(std::string_view html) {
  std::map<std::string, std::ptrdiff_t> open_by_name;
  std::ptrdiff_t open = 0;
  std::size_t tags = 0;
  for (std::size_t at = html.find('<'); at < html.size() - 1; at = html.find('<', at + 1)) {
    const bool closes = html[at + 1] == '/';
    const std::string_view tag = html.substr(at + (closes ? 2 : 1));
    if (tag.empty() || std::isalpha(static_cast<unsigned char>(tag[0])) == 0) continue;
    if (++tags > kMostTags)
      throw UserError(tr("its HTML has too many tags for one problem's page"));
    const std::string name =
        in_lower_case(std::string(tag.substr(0, tag.find_first_of(" \t\r\n/<>"))));
    at += length_of_a_tag(tag);
    if (name == "script" && !closes) at = std::min(html.find("</script", at), html.size()) - 1;
    if (is_listed(name, "br img input meta link option li p td tr"))
      continue;  // These close by themselves.
    std::ptrdiff_t& count = open_by_name[name];
    const int change = !closes ? 1 : count > 0 ? -1 : 0;
    count += change;
    open += change;
    if (open > kMostOpenTags) throw UserError(tr("its HTML is nested too deeply"));
  }
}

/// Chrome notes it in a comment at the top: <!-- saved from url=(0019)https://example.org -->
std::string url_that_it_was_saved_from(std::string_view html) {
  constexpr std::size_t kBytesOfTheTop = 600;
  static const RE2 comment(R"(<!-- saved from url=\(\d+\)(https?://\S+) )");
  std::string url;
  RE2::PartialMatch(for_re2(html.substr(0, kBytesOfTheTop)), comment, &url);
  return url;
}

}  // namespace

Page page_of_html(std::string_view html) {
  if (html.empty()) return {};
  refuse_what_is_slow_to_parse(html);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
  Page page = HtmlReader().read(*parsed->root);
  if (page.url.empty()) page.url = url_that_it_was_saved_from(html);
  return page;
}

}  // namespace upsolve::statement
