#include "common/board/board_sheet.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/base/numbers.hpp"
#include "common/base/text.hpp"
#include "common/base/toml_table.hpp"
#include "common/board/name_list.hpp"

namespace redoubt {
namespace {

std::vector<Listing> listings_in(const TomlTable& sheet, std::string_view section,
                                 Findings& findings) {
  std::vector<Listing> listings;
  if (!sheet.has(section)) return listings;
  findings.attempt([&] {
    const TomlTable table = sheet.table(section);
    for (const std::string& key : table.keys()) {
      findings.attempt([&] {
        if (trimmed(key).empty() || !is_printable(key)) {
          table.fail(key, "A key cannot be empty or hold a control character.");
        }
        listings.push_back({std::string(trimmed(key)), table.texts(key), table.where(key)});
      });
    }
  });
  return listings;
}

void read_layers(const TomlTable& table, BoardSheet& sheet, Findings& findings) {
  const NameList uses({"places", "land", "water"});
  for (Listing& listing : listings_in(table, "layers", findings)) {
    const auto use = uses.find(listing.key);
    if (!use) {
      findings.error(listing.where, uses.unknown("key", listing.key));
      continue;
    }
    listing.key = uses.names()[*use];
    if (listing.key != "places") {
      sheet.scenery.push_back(std::move(listing));
      continue;
    }
    sheet.place_layers.where = listing.where;
    std::ranges::move(listing.names, std::back_inserter(sheet.place_layers.names));
  }
}

void read_links(const TomlTable& links, BoardSheet& sheet, Findings& findings) {
  using Kind = LinkEdit::Kind;
  note_unknown_keys(links, {"add", "remove", "one_way"}, findings);
  const auto read = [&](std::string_view key, Kind kind) {
    for (const TomlTable& link : links.tables(key)) {
      note_unknown_keys(link, {"from", "to"}, findings);
      findings.attempt([&] {
        sheet.links.push_back({kind, link.text("from"), link.text("to"), link.where("from")});
      });
    }
  };
  findings.attempt([&] { read("add", Kind::kAdd); });
  findings.attempt([&] { read("remove", Kind::kRemove); });
  findings.attempt([&] { read("one_way", Kind::kOneWay); });
}

void read_new_names(const TomlTable& names, BoardSheet& sheet) {
  for (const std::string& key : names.keys()) {
    std::string name = plain_line(names, key);
    if (name.empty()) names.fail(key, "A name cannot be empty.");
    sheet.new_names.push_back({key, {std::move(name)}, names.where(key)});
  }
}

double read_tolerance(const TomlTable& table) {
  if (const auto value = number_within(table.scalar("tolerance"), 0.0)) return *value;
  table.fail("tolerance", "'tolerance' must be a number, 0 or more.");
}

}  // namespace

void note_unknown_keys(const TomlTable& table, const std::vector<std::string>& known,
                       Findings& findings) {
  for (const std::string& key : table.keys()) {
    if (std::ranges::find(known, key) != known.end()) continue;
    findings.error(table.where(key), NameList(known).unknown("key", key));
  }
}

std::string plain_line(const TomlTable& table, std::string_view key) {
  std::string line = table.text_or(key, "");
  if (!is_printable(line)) table.fail(key, fmt::format("'{}' must be one plain line.", key));
  return line;
}

std::string quoted_line(std::string_view text) { return toml_string(printable(text)); }

std::string wrapped_list(std::span<const std::string> items, std::string_view margin) {
  constexpr std::size_t kWidth = 100;
  std::string text;
  std::string line(margin);
  for (const std::string& each : items) {
    const std::string item = " " + quoted_line(each) + ",";
    if (line.size() > margin.size() && line.size() + item.size() > kWidth)
      text += std::exchange(line, margin) + '\n';
    line += item;
  }
  return text + line;
}

Tracing BoardSheet::tracing() const {
  Tracing chosen{.layers = place_layers.names,
                 .tolerance = tolerance,
                 .left_out = left_out.names,
                 .left_out_where = left_out.where,
                 .finds_borders = !neighbours};
  for (const auto* section : {&scenery, &marks}) {
    for (const Listing& listing : *section) {
      std::ranges::copy(listing.names, std::back_inserter(chosen.other_layers));
    }
  }
  return chosen;
}

BoardSheet read_board_sheet(const TomlTable& table, const std::filesystem::path& toml,
                            Findings& findings) {
  note_unknown_keys(
      table,
      {"name", "game", "about", "credit", "tolerance", "layers", "marks", "regions", "terrain",
       "features", "zones", "links", "rules", "leave_out", "names", "neighbours"},
      findings);
  BoardSheet sheet{.game_where = table.where("game")};
  const auto read_line = [&](std::string_view key, std::string& into) {
    findings.attempt([&] { into = plain_line(table, key); });
  };
  read_line("name", sheet.name);
  read_line("game", sheet.game);
  read_line("about", sheet.about);
  read_line("credit", sheet.credit);
  if (sheet.name.empty()) sheet.name = printable(toml.stem().string());
  if (table.has("tolerance")) findings.attempt([&] { sheet.tolerance = read_tolerance(table); });
  if (table.has("rules")) findings.attempt([&] { sheet.rules = table.table("rules").to_toml(); });

  sheet.place_layers.where = table.where("layers");
  read_layers(table, sheet, findings);
  sheet.marks = listings_in(table, "marks", findings);
  sheet.regions = listings_in(table, "regions", findings);
  sheet.terrain = listings_in(table, "terrain", findings);
  sheet.features = listings_in(table, "features", findings);
  sheet.zones = listings_in(table, "zones", findings);
  findings.attempt(
      [&] { sheet.left_out = {"", table.texts("leave_out"), table.where("leave_out")}; });
  if (table.has("names")) findings.attempt([&] { read_new_names(table.table("names"), sheet); });
  if (table.has("neighbours")) sheet.neighbours = listings_in(table, "neighbours", findings);
  if (table.has("links")) {
    findings.attempt([&] { read_links(table.table("links"), sheet, findings); });
  }
  return sheet;
}

}  // namespace redoubt
