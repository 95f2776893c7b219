// Every relative link of the manual leads to a file, and to a heading if it names one.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cctype>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/text.hpp"

namespace upsolve {
namespace {

struct MarkdownPage {
  std::set<std::string> anchors;
  std::vector<std::string> links;  ///< The targets of its links and pictures, apart from URLs.
};

/// The anchor that GitHub gives to a heading.
std::string anchor_of(std::string_view heading) {
  std::string anchor;
  for (const unsigned char byte : heading.substr(heading.find(' ') + 1)) {
    if (byte == ' ') {
      anchor += '-';
    } else if (std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte >= 0x80) {
      anchor += static_cast<char>(std::tolower(byte));
    }
  }
  return anchor;
}

void add_links(std::string_view line, std::string_view opening, char closing, MarkdownPage& page) {
  for (auto at = line.find(opening); at != std::string_view::npos; at = line.find(opening, at)) {
    at += opening.size();
    const std::string_view target = line.substr(at, line.find(closing, at) - at);
    if (target.find("://") == std::string_view::npos) page.links.emplace_back(target);
  }
}

MarkdownPage parse_markdown(std::string_view text) {
  MarkdownPage page;
  bool in_code = false;
  for (const std::string_view line : lines(text)) {
    if (line.starts_with("```")) in_code = !in_code;
    if (in_code) continue;
    if (line.starts_with('#')) page.anchors.insert(anchor_of(line));
    add_links(line, "](", ')', page);
    add_links(line, "<img src=\"", '"', page);
  }
  return page;
}

bool leads_somewhere(const std::filesystem::path& page, const std::string& link) {
  const std::size_t mark = link.find('#');
  const std::filesystem::path file = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
  if (!std::filesystem::exists(file)) return false;
  return mark == std::string::npos ||
         parse_markdown(read_file(file)).anchors.contains(link.substr(mark + 1));
}

const std::filesystem::path kRepository = UPSOLVE_SOURCE_DIR;

std::vector<std::filesystem::path> pages_of_the_manual() {
  std::vector<std::filesystem::path> pages;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(kRepository / "docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  return pages;
}

TEST(Links, AreReadOutsideCodeBlocks) {
  const MarkdownPage page = parse_markdown(
      "## A judge's `rules`\n[a](a.md#b) [c](https://example.org) <img src=\"d.png\">\n"
      "```\n# comment\nf[0](x)\n```\n");
  EXPECT_THAT(page.anchors, testing::ElementsAre("a-judges-rules"));
  EXPECT_THAT(page.links, testing::ElementsAre("a.md#b", "d.png"));
}

TEST(Links, AMissingFileOrHeadingIsNoticed) {
  const std::filesystem::path readme = kRepository / "README.md";
  EXPECT_TRUE(leads_somewhere(readme, "#upsolve"));
  EXPECT_FALSE(leads_somewhere(readme, "docs/no-such-page.md"));
  EXPECT_FALSE(leads_somewhere(readme, "docs/README.md#no-such-heading"));
}

TEST(Links, NoneIsBroken) {
  std::vector<std::filesystem::path> pages = pages_of_the_manual();
  ASSERT_FALSE(pages.empty());
  for (const char* name : {"README.md", "README.ko.md", "CHANGELOG.md", "examples/README.md"})
    pages.push_back(kRepository / name);
  for (const std::filesystem::path& page : pages) {
    for (const std::string& link : parse_markdown(read_file(page)).links)
      EXPECT_TRUE(leads_somewhere(page, link)) << page << " links to " << link;
  }
}

TEST(Links, TheIndexListsEveryPage) {
  const std::filesystem::path index = kRepository / "docs/README.md";
  const std::vector<std::string> listed = parse_markdown(read_file(index)).links;
  for (const std::filesystem::path& page : pages_of_the_manual()) {
    if (page == index) continue;
    EXPECT_THAT(listed, testing::Contains(page.lexically_relative(index.parent_path()).string()));
  }
}

}  // namespace
}  // namespace upsolve
