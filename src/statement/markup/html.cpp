// Turns HTML into blocks. Judges differ in the names of their classes, and in how a formula looks
// once a browser has rendered it; the lists below are all that is known of them.
#include <gumbo.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <utility>

#include "statement/markup/page.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace upsolve::statement {
namespace {

constexpr int kDeepestElement = 300;
/// The parser takes quadratic time over elements that stay open.
constexpr std::ptrdiff_t kMostOpenTags = 8000;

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
  /// A title's own words, without the links and labels that stand beside them.
  static std::string title_in(const GumboNode& node) {
    for (const GumboNode* child : children_of(node)) {
      if (std::string title = on_one_line(raw_text_of(*child)); !title.empty()) return title;
    }
    return "";
  }

  void end_block() {
    std::string text = with_maths_marked(std::exchange(text_, ""));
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
    if (++depth_ > kDeepestElement) throw UserError("its HTML is nested too deeply");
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
    } else if (const GumboNode* source = source_of_a_formula(node)) {
      const std::string formula = without_marks(with_maths_marked(raw_text_of(*source)));
      text_ += is_in_a_span_ ? formula : kMathsMark + formula + kMathsMark;
    } else if (is_element(node) && !is_skipped(node)) {
      add_implied_heading(node);
      visit_element(node, tag_of(node));
    }
  }

  void visit_element(const GumboNode& node, std::string_view tag) {
    if (is_listed(tag, "h1 h2 h3 h4 h5 h6") || has_a_class_of(node, kHeadingClasses))
      return visit_as(Block::Kind::heading, node);
    if (tag == "pre" || tag == "blockquote") return visit_as(Block::Kind::preformatted, node);
    if (tag == "li") return visit_as(Block::Kind::list_item, node);
    if (tag == "var" || has_a_class_of(node, "tex-span")) return visit_marked(kMathsMark, node);
    if (is_listed(tag, "code tt kbd samp") || has_a_class_of(node, "tex-font-style-tt"))
      return visit_marked(kCodeMark, node);
    if (tag == "sub") return visit_between("_{", node, "}");
    if (tag == "sup") return visit_between("^{", node, "}");
    if (tag == "td" || tag == "th") return visit_between(" ", node, " ");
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
  int depth_ = 0;
};

void refuse_too_many_open_tags(std::string_view html) {
  std::ptrdiff_t open = 0;
  for (std::size_t at = html.find('<'); at < html.size() - 1; at = html.find('<', at + 1)) {
    const std::string_view tag = html.substr(at + 1);
    if (tag.starts_with('/')) open = std::max<std::ptrdiff_t>(open - 1, 0);
    if (std::isalpha(static_cast<unsigned char>(tag[0])) != 0 && !tag.starts_with("br")) ++open;
    if (open > kMostOpenTags) throw UserError("its HTML is nested too deeply");
  }
}

}  // namespace

Page page_of_html(std::string_view html) {
  if (html.empty()) return {};
  refuse_too_many_open_tags(html);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
  return HtmlReader().read(*parsed->root);
}

}  // namespace upsolve::statement
