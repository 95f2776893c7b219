#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "statement/statement.hpp"
#include "support/errors.hpp"

namespace upsolve::statement {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kKitesInLatex = R"(\begin{problem}{Kites}{kites.in}
{kites.out}{1,5 seconds}{64 megabytes}
Count the kites~--- 100\% of them. % and the balloons
\InputFile
The only line contains an integer $n$ ($1 \le n \le 20\,000$).
\OutputFile
Print ``\texttt{YES}'' or \t{NO}.
\begin{itemize}
\item One line \emph{only}.
\end{itemize}
\Examples
\begin{example}
\exmp{7
}{YES
}%
\exmp{8
}{NO\_WAY
}%
\end{example}
\end{problem}
)";

constexpr std::string_view kKitesInMarkdown = R"(# Kites

Time limit: 2 seconds

## Input

The only line contains an integer $n$ ($1 \le n \le 10^5$).

```input1
7
```

```input2
8
```

```output1
70
```

```output2
80
```
)";

std::string page_whose_bound_is(const std::string& html) {
  return "<h3>Input</h3><p>The only line contains an integer <var>n</var> (" + html +
         ").</p><h3>Sample Input</h3><pre>7</pre>";
}

std::string many_copies_of(std::string_view part, std::size_t count) {
  std::string text;
  while (count-- > 0) text += part;
  return text;
}

TEST(Latex, APolygonHeaderGivesTheTitleTheFilesAndTheLimits) {
  const Statement kites = read(kKitesInLatex, Markup::latex);
  EXPECT_EQ(kites.title, "Kites");
  EXPECT_EQ(kites.judging.input_file, "kites.in");
  EXPECT_EQ(kites.judging.output_file, "kites.out");
  EXPECT_EQ(kites.judging.seconds, 1.5);
  EXPECT_EQ(kites.judging.megabytes, 64);
}

TEST(Latex, APolygonStatementGivesItsSamplesAndItsBounds) {
  const Statement kites = read(kKitesInLatex, Markup::latex);
  ASSERT_EQ(kites.samples.size(), 2);
  EXPECT_EQ(kites.samples[1].input, "8\n");
  EXPECT_EQ(kites.samples[1].output, "NO_WAY\n");
  EXPECT_THAT(kites.rules.format, HasSubstr("n: 1..2e4"));
}

TEST(Latex, CommentsAndCommandsLeaveOnlyTheText) {
  const std::string text = read(kKitesInLatex, Markup::latex).text;
  EXPECT_THAT(text, HasSubstr("Count the kites — 100% of them."));
  EXPECT_THAT(text, Not(HasSubstr("balloons")));
  EXPECT_THAT(text, HasSubstr("Print 'YES' or 'NO'."));
  EXPECT_THAT(text, HasSubstr("- One line only."));
}

TEST(Latex, AnIcpcStatementTakesItsSamplesFromThePackage) {
  const Statement kites = read(R"(\problemname{Kites}
\illustration{0.4}{kite}{A photo}
\section*{Input}
The only line contains an integer $n$ ($2 \le n
\le 500$).)",
                               Markup::latex, {{"7\n", "1\n"}});
  EXPECT_EQ(kites.title, "Kites");
  EXPECT_THAT(kites.text, Not(HasSubstr("photo")));
  EXPECT_THAT(kites.rules.format, HasSubstr("n: 2..500"));
}

TEST(Latex, ABoundInAMacroIsAssumed) {
  const Statement kites =
      read(R"(\section*{Input} The only line contains an integer $n$ ($1 \le n \le \maxn$).)",
           Markup::latex, {{"7\n", "1\n"}});
  EXPECT_FALSE(kites.rules.assumed.empty());
}

TEST(Html, AFormulaReadsTheSameHoweverItWasRendered) {
  for (const char* bound : {
           R"($$$1 \le n \le 10^5$$$)",
           R"(1 ≤ n ≤ 10<sup>5</sup>)",
           R"(<span class="math math-inline">1 \le n \le 10^5</span>)",
           R"(<span class="math inline">\(1 \le n \le 10^5\)</span>)",
           R"(<span class="MathJax">1≤n≤105</span><script type="math/tex">1\le n\le 10^5</script>)",
           R"(<span class="katex"><math><annotation encoding="application/x-tex">1\le n\le 10^5
              </annotation></math><span class="katex-html">1≤n≤105</span></span>)",
           R"(<mjx-container class="MathJax" jax="CHTML"><math><mn>1</mn><mo>≤</mo><mi>n</mi>
              <mo>≤</mo><msup><mn>10</mn><mn>5</mn></msup></math></mjx-container>)",
       }) {
    EXPECT_THAT(read(page_whose_bound_is(bound), Markup::html).rules.format, HasSubstr("n: 1..1e5"))
        << bound;
  }
}

TEST(Html, AFormulaWithOnlyItsGlyphsIsAssumed) {
  const std::string page = page_whose_bound_is(R"(<mjx-container jax="SVG"></mjx-container>)");
  EXPECT_THAT(read(page, Markup::html).rules.assumed, testing::Contains(HasSubstr("[picture]")));
}

TEST(Html, AHeadersStreamsAreNoHeadings) {
  const Statement kites = read(R"(<div><div class="property-title">input</div>standard input</div>
<div><div class="property-title">output</div>standard output</div><p>Count the kites.</p>)" +
                                   page_whose_bound_is("n ≤ 9"),
                               Markup::html);
  EXPECT_LT(kites.text.find("Count the kites."), kites.text.find("## Input"));
}

TEST(Html, ASampleKeepsItsDollarsAndBackslashes) {
  const Statement kites = read(R"(<h3>Sample Input</h3><pre>$1 $2 \(o\)</pre>)", Markup::html);
  EXPECT_EQ(kites.samples.at(0).input, "$1 $2 \\(o\\)\n");
}

TEST(Html, ANoBreakSpaceIsASpaceInLimitsAndHeadings) {
  const Statement kites =
      read("<p>Time&nbsp;limit: 3&nbsp;s</p><h3>Sample&nbsp;Input</h3><pre>7</pre>", Markup::html);
  EXPECT_EQ(kites.judging.seconds, 3);
  EXPECT_EQ(kites.samples.size(), 1);
}

TEST(Html, ASavedPageTellsItsAddress) {
  const std::string comment = "<!-- saved from url=(0021)https://example.org/k -->";
  EXPECT_EQ(read(comment + page_whose_bound_is("n ≤ 9"), Markup::html).url,
            "https://example.org/k");
}

TEST(Markdown, ASampleInHtmlKeepsItsEmptyLinesAndStars) {
  const Statement kites =
      read("<div><h3>Sample Input</h3><pre>*.*\n\n*a*\n</pre></div>\n", Markup::markdown);
  EXPECT_EQ(kites.samples.at(0).input, "*.*\n\n*a*\n");
}

TEST(Markdown, OutputsThatFollowAllOfTheInputsKeepTheirOrder) {
  const Statement kites = read(kKitesInMarkdown, Markup::markdown);
  ASSERT_EQ(kites.samples.size(), 2);
  EXPECT_EQ(kites.samples[0].output, "70\n");
  EXPECT_EQ(kites.samples[1].output, "80\n");
}

TEST(Markdown, ASecondOutputIsNoSample) {
  const std::string text = std::string(kKitesInMarkdown) + "\nOr else:\n\n```output2\n81\n```\n";
  EXPECT_EQ(read(text, Markup::markdown).samples.size(), 2);
}

TEST(Markdown, ReadsTheSameAsWindowsSavesIt) {
  std::string with_returns = "\uFEFF";
  std::string in_utf16 = "\xFF\xFE";
  for (const char byte : kKitesInMarkdown) {
    with_returns += byte == '\n' ? "\r\n" : std::string{byte};
    in_utf16 += {byte, '\0'};
  }
  for (const std::string& saved : {with_returns, in_utf16}) {
    const Statement kites = read(saved, Markup::markdown);
    EXPECT_EQ(kites.title, "Kites");
    EXPECT_EQ(kites.judging.seconds, 2);
    EXPECT_THAT(kites.rules.format, HasSubstr("n: 1..1e5"));
  }
}

TEST(AnyMarkup, AnEmptyOrDegenerateTextIsRefused) {
  for (const Markup markup : {Markup::html, Markup::markdown, Markup::latex, Markup::plain}) {
    EXPECT_THROW(read("", markup, {{"1\n", "1\n"}}), UserError);
    for (const char* part : {"{", "<b></i>", "$", "word\n\n"})
      EXPECT_THROW(read(many_copies_of(part, 100'000), markup), UserError) << part;
  }
}

}  // namespace
}  // namespace upsolve::statement
