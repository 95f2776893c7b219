// Steps repeat most of each other's marks. So each different mark is written once, as an array in
// the table "marks", and a picture holds positions in that table.

#include "view/html/explanation_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

#include "support/text.hpp"

namespace upsolve::view {
namespace {

std::string script_string(std::string_view bytes) {
  std::string json = "\"";
  for (const char letter : valid_utf8(bytes)) {
    if (letter == '"' || letter == '\\' || letter == '<' ||
        static_cast<unsigned char>(letter) < ' ') {
      json += letter == '\n' ? "\\n" : fmt::format("\\u{:04x}", static_cast<int>(letter));
    } else {
      json += letter;
    }
  }
  return json + '"';
}

std::string_view tone_name(model::Tone tone) {
  switch (tone) {
    case model::Tone::blank: return "blank";
    case model::Tone::solid: return "solid";
    case model::Tone::neutral: return "neutral";
    case model::Tone::flow: return "flow";
    case model::Tone::focus: return "focus";
    case model::Tone::good: return "good";
    case model::Tone::bad: return "bad";
  }
  return "neutral";
}

class Packer {
 public:
  std::string operator()(const model::Grid& grid) {
    return fmt::format(R"({{"kind":"grid","title":{},"columns":{},"numbered":{},"headed":{},)"
                       R"("cells":[{}],"arrows":[{}]}})",
                       script_string(grid.title), grid.columns, grid.numbered, grid.headed,
                       positions(grid.cells), positions(grid.arrows));
  }

  std::string operator()(const model::Bars& bars) {
    return fmt::format(R"({{"kind":"bars","title":{},"top":{},"sideways":{},"headings":[{},{}],)"
                       R"("bars":[{}],"markers":[{}]}})",
                       script_string(bars.title), bars.top, bars.sideways,
                       script_string(bars.label_heading), script_string(bars.name_heading),
                       positions(bars.bars), positions(bars.markers));
  }

  std::string operator()(const model::NumberLine& line) {
    return fmt::format(
        R"({{"kind":"line","title":{},"low":{},"high":{},"points":[{}],"spans":[{}]}})",
        script_string(line.title), line.low, line.high, positions(line.points),
        positions(line.spans));
  }

  const std::string& table() const { return table_; }

 private:
  static std::string fields(const model::Cell& cell) {
    std::string text = fmt::format("{},{:d},{}", cell.role, cell.highlighted, cell.identity);
    for (const std::string& label : cell.labels) text += ',' + script_string(label);
    return text;
  }

  static std::string fields(const model::Arrow& arrow) {
    return fmt::format("{},{},{}", arrow.from, arrow.to, script_string(arrow.label));
  }

  static std::string fields(const model::BarPart& part) {
    return fmt::format("{},{:d},{},{},{}", part.role, part.highlighted, part.identity, part.size,
                       script_string(part.label));
  }

  std::string fields(const model::Bar& bar) {
    return script_string(bar.label) + ',' + script_string(bar.name) +
           (bar.parts.empty() ? "" : ',' + positions(bar.parts));
  }

  static std::string fields(const model::Marker& marker) {
    return fmt::format("{},{},{},{},{}", marker.role, marker.level, marker.first_bar,
                       marker.last_bar, script_string(marker.label));
  }

  static std::string fields(const model::Point& point) {
    return fmt::format("{},{:d},{},{}", point.role, point.highlighted, point.at,
                       script_string(point.label));
  }

  static std::string fields(const model::Span& span) {
    return fmt::format("{},{:d},{},{},{}", span.role, span.highlighted, span.from, span.to,
                       script_string(span.label));
  }

  template <class Mark>
  std::string positions(const std::vector<Mark>& marks) {
    std::vector<std::size_t> found;
    found.reserve(marks.size());
    for (const Mark& mark : marks) {
      std::string text = fields(mark);  // A bar adds its parts to the table first.
      const auto [entry, is_new] = position_of_.try_emplace(std::move(text), position_of_.size());
      if (is_new) table_ += fmt::format("{}[{}]", table_.empty() ? "" : ",", entry->first);
      found.push_back(entry->second);
    }
    return fmt::format("{}", fmt::join(found, ","));
  }

  std::unordered_map<std::string, std::size_t> position_of_;
  std::string table_;
};

}  // namespace

std::string packed(const model::Explanation& explanation) {
  std::vector<std::string> legend;
  legend.reserve(explanation.legend.size());
  for (const model::Role& role : explanation.legend) {
    legend.push_back(fmt::format(R"([{},"{}"])", script_string(role.name), tone_name(role.tone)));
  }
  Packer packer;
  std::vector<std::string> steps;
  for (const model::Step& step : explanation.steps) {
    std::string text = '[' + script_string(step.caption);
    for (const model::Picture& picture : step.pictures) text += ',' + std::visit(packer, picture);
    steps.push_back(text + ']');
  }
  return fmt::format(R"({{"legend":[{}],"marks":[{}],"steps":[{}],"answer":{},"leftOut":{}}})",
                     fmt::join(legend, ","), packer.table(), fmt::join(steps, ","),
                     script_string(explanation.answer), script_string(explanation.left_out));
}

std::string packed(std::span<const Translation> translations) {
  std::vector<std::string> members;
  members.reserve(translations.size());
  for (const auto& [english, translated] : translations)
    members.push_back(script_string(english) + ':' + script_string(translated));
  return fmt::format("{{{}}}", fmt::join(members, ","));
}

}  // namespace upsolve::view
