// A board's TOML file as its maker wrote it, before its names are matched with the drawing.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/base/toml_table.hpp"
#include "common/board/findings.hpp"
#include "common/board/traced_places.hpp"

namespace redoubt {

/// One line of a section, such as `mountain = ["Taos", "Gila"]`.
struct Listing {
  std::string key;
  std::vector<std::string> names;
  std::string where;
};

struct LinkEdit {
  enum class Kind { kAdd, kRemove, kOneWay };

  Kind kind = Kind::kAdd;
  std::string from;
  std::string to;
  std::string where;
};

struct BoardSheet {
  std::string name;
  std::string game;  ///< Empty until the maker chooses one.
  std::string game_where;
  std::string about;
  std::string credit;
  std::string rules;
  std::optional<double> tolerance;

  // These list layers.
  Listing place_layers;
  std::vector<Listing> scenery;
  std::vector<Listing> marks;

  // These list places.
  std::vector<Listing> regions;
  std::vector<Listing> terrain;
  std::vector<Listing> features;
  std::vector<Listing> zones;

  Listing left_out;
  std::vector<Listing> new_names;  ///< One for each key.
  /// If set, these are the links, and the borders give none.
  std::optional<std::vector<Listing>> neighbours;
  std::vector<LinkEdit> links;

  Tracing tracing() const;
};

/// Every fault becomes an error in `findings`.
BoardSheet read_board_sheet(const TomlTable& table, const std::filesystem::path& toml,
                            Findings& findings);

/// Like TomlTable::allow_only, but finds every unknown key.
void note_unknown_keys(const TomlTable& table, const std::vector<std::string>& known,
                       Findings& findings);

/// Empty if the key is missing. Throws InputError for a line break or a control character.
std::string plain_line(const TomlTable& table, std::string_view key);

/// The text made printable and quoted, so that `plain_line` accepts it.
std::string quoted_line(std::string_view text);

/// The items of a list, quoted, on lines that each begin with `margin`.
std::string wrapped_list(std::span<const std::string> items, std::string_view margin);

}  // namespace redoubt
