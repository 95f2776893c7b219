#pragma once

// An explanation is plain data. It knows no problem and no medium, so a new problem needs no new
// drawing code, and a new view draws every problem. Each step is whole: a view may show any of them
// without the ones before it. All its text is plain, never markup.

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace upsolve::model {

/// What a thing means to the reader. Each view picks its own colours.
enum class Tone {
  blank,    ///< Nothing is there: an empty cell, a gap.
  solid,    ///< Fixed and in the way: a wall, a block.
  neutral,  ///< An ordinary thing: a brick, a rival's bid.
  flow,     ///< What spreads or is counted: water, infection.
  focus,    ///< What the step is about.
  good,     ///< Chosen, won or best.
  bad,      ///< Destroyed, cut or out of reach.
};

/// One kind of thing in the pictures.
struct Role {
  std::string name;  ///< As the legend says it: "water".
  char glyph = '.';  ///< Printable ASCII. It stands for the role where there is no colour.
  Tone tone = Tone::blank;
};

/// A position in the legend.
using RoleIndex = std::size_t;

/// Names one thing from step to step, so that a view can show it moving. Apart from kAnonymous, no
/// two things in a picture share one.
using Identity = int;
inline constexpr Identity kAnonymous = 0;

struct Cell {
  RoleIndex role = 0;
  std::vector<std::string> labels;  ///< At most three, of at most ten characters each.
  bool highlighted = false;
  Identity identity = kAnonymous;
};

/// A flow between two positions in Grid::cells.
struct Arrow {
  std::size_t from = 0;
  std::size_t to = 0;
  std::string label;
};

struct Grid {
  std::string title;  ///< May be empty, as in every picture.
  std::size_t columns = 1;
  std::vector<Cell> cells;  ///< Row after row from the top. Only the last row may be short.
  std::vector<Arrow> arrows;
  bool numbered = false;        ///< Its rows and columns go by their numbers, from 1.
  bool headed = false;          ///< The first cell of each row names the row.
  bool glyphs_suffice = false;  ///< A view may drop the labels to show more of the cells.
};

struct BarPart {
  RoleIndex role = 0;
  std::int64_t size = 0;  ///< Not negative.
  std::string label;
  bool highlighted = false;
  Identity identity = kAnonymous;
};

struct Bar {
  std::string label;           ///< Stands at its foot. A view may drop it for lack of room.
  std::vector<BarPart> parts;  ///< From the foot up.
  std::string name;            ///< What captions call an upright bar, such as its number.
};

/// A line at one level, across the bars from `first_bar` to `last_bar`, both included.
struct Marker {
  RoleIndex role = 0;
  std::int64_t level = 0;
  std::size_t first_bar = 0;
  std::size_t last_bar = 0;
  std::string label;
};

/// Stacked bars, side by side.
struct Bars {
  std::string title;
  std::int64_t top = 1;  ///< The end of the scale: at least 1, and no bar or marker passes it.
  std::vector<Bar> bars;
  std::vector<Marker> markers;
  bool sideways = false;      ///< The bars grow to the right, one under another, like gauges.
  std::string label_heading;  ///< What the labels of upright bars are: "height".
  std::string name_heading;   ///< What their names are: "column".
};

struct Point {
  RoleIndex role = 0;
  std::int64_t at = 0;
  std::string label;  ///< A view may drop it for lack of room, and a span's too.
  bool highlighted = false;
};

struct Span {
  RoleIndex role = 0;
  std::int64_t from = 0;
  std::int64_t to = 0;  ///< Not below `from`. Spans may touch, but do not overlap.
  std::string label;
  bool highlighted = false;
};

struct NumberLine {
  std::string title;
  std::int64_t low = 0;
  std::int64_t high = 0;      ///< May equal `low`. All points and spans lie between the two.
  std::vector<Point> points;  ///< From left to right.
  std::vector<Span> spans;    ///< Likewise.
  /// A view that shows the whole line may label only its ends and what is highlighted.
  bool crowded = false;
};

using Picture = std::variant<Grid, Bars, NumberLine>;

struct Step {
  std::string caption;  ///< One sentence, with this input's numbers in it.
  std::vector<Picture> pictures;
  bool milestone = false;  ///< A view that must leave steps out keeps this one if it can.
};

/// Steps are grouped so that an explanation holds at most this many cells, bar parts, points and
/// spans in all.
inline constexpr std::size_t kMostMarks = 150'000;

struct Explanation {
  std::vector<Role> legend;
  /// The first draws the input alone and gives nothing away. The last ends in the answer.
  std::vector<Step> steps;
  std::string answer;    ///< Exactly as the judge wants it.
  std::string left_out;  ///< A sentence on what was grouped or skipped, or empty.
};

}  // namespace upsolve::model
