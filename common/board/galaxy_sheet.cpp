#include "common/board/galaxy_sheet.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/board_needs.hpp"
#include "common/board/board_sheet.hpp"
#include "common/galaxy/galaxy_flaws.hpp"

namespace redoubt {
namespace {

int light_years_in(const TomlTable& table, std::string_view key, int least = 0,
                   int most = Galaxy::kMostSide) {
  return static_cast<int>(table.integer(key, least, most));
}

StarPoint star_point_in(const TomlTable& entry) {
  return {light_years_in(entry, "x"), light_years_in(entry, "y")};
}

/// Has `read` take each entry of a list, and returns "FILE:LINE" of those that it could.
template <class Read>
std::vector<std::string> read_galaxy_list(const TomlTable& table, std::string_view key,
                                          const std::vector<std::string>& fields,
                                          Findings& findings, const Read& read) {
  std::vector<std::string> lines;
  findings.attempt([&] {
    for (const TomlTable& entry : table.tables(key)) {
      note_unknown_keys(entry, fields, findings);
      findings.attempt([&] {
        read(entry);
        lines.push_back(entry.where("x"));
      });
    }
  });
  return lines;
}

}  // namespace

bool is_galaxy_sheet(const TomlTable& table) { return table.has("stars") || table.has("nebulae"); }

Galaxy read_galaxy_sheet(const TomlTable& table, const std::filesystem::path& toml,
                         Findings& findings) {
  note_unknown_keys(
      table, {"name", "game", "about", "width", "height", "stars", "nebulae", "rules"}, findings);
  Galaxy galaxy;
  findings.attempt([&] {
    galaxy.game = load_galaxy_needs(table.text_or("game", ""), toml, table.where("game")).game;
  });
  findings.attempt([&] { galaxy.name = plain_line(table, "name"); });
  findings.attempt([&] { galaxy.about = plain_line(table, "about"); });
  if (galaxy.name.empty()) galaxy.name = printable(toml.stem().string());
  if (table.has("rules")) findings.attempt([&] { galaxy.rules = table.table("rules").to_toml(); });
  galaxy.width = light_years_in(table, "width", Galaxy::kLeastSide);
  galaxy.height = light_years_in(table, "height", Galaxy::kLeastSide);
  const auto star_lines = read_galaxy_list(
      table, "stars", {"x", "y"}, findings,
      [&](const TomlTable& entry) { galaxy.stars.push_back(star_point_in(entry)); });
  const auto nebula_lines = read_galaxy_list(
      table, "nebulae", {"x", "y", "radius"}, findings, [&](const TomlTable& entry) {
        galaxy.nebulae.push_back(
            {star_point_in(entry),
             light_years_in(entry, "radius", Nebula::kLeastRadius, Nebula::kMostRadius)});
      });
  for (const GalaxyFlaw& flaw : flaws_of(galaxy)) {
    const auto& lines = flaw.part == GalaxyFlaw::Part::kStar ? star_lines : nebula_lines;
    findings.error(flaw.part == GalaxyFlaw::Part::kWhole ? table.where("stars") : lines[flaw.index],
                   flaw.text);
  }
  return galaxy;
}

std::string galaxy_sheet_text(const Galaxy& galaxy) {
  std::string text = fmt::format(
      "# A galaxy. `redoubt-map check` checks it, and `redoubt-map render` draws it.\n"
      "name = {}\ngame = {}\nabout = {}\n\n"
      "# All are in whole light years, with x and y from the top left corner.\n"
      "width = {}\nheight = {}\n\nnebulae = [\n",
      quoted_line(galaxy.name), quoted_line(galaxy.game), quoted_line(galaxy.about), galaxy.width,
      galaxy.height);
  for (const Nebula& nebula : galaxy.nebulae) {
    text += fmt::format("  {{ x = {}, y = {}, radius = {} }},\n", nebula.centre.x, nebula.centre.y,
                        nebula.radius);
  }
  text += fmt::format("]\n\n# At least {} apart, and {} from the edges.\nstars = [\n",
                      Galaxy::kStarSpacing, Galaxy::kStarMargin);
  for (const StarPoint star : galaxy.stars) {
    text += fmt::format("  {{ x = {}, y = {} }},\n", star.x, star.y);
  }
  return text + "]\n";
}

}  // namespace redoubt
