#include "client/mapper/hex_commands.hpp"

#include <chrono>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/mapper/board_files.hpp"
#include "common/base/text.hpp"
#include "common/board/hex_sheet.hpp"
#include "common/system/installation.hpp"
#include "common/system/process.hpp"

namespace redoubt {

HexMap generate_for(const BoardNeeds& needs, HexRecipe recipe) {
  recipe.deposit_kinds.clear();
  for (std::size_t kind = 0; kind < needs.features.size(); ++kind) {
    if (!needs.features[kind].rare)
      recipe.deposit_kinds.push_back(needs.feature_kinds.names()[kind]);
  }
  HexMap map = generate_hex_map(recipe);
  map.game = needs.game;
  // The seed is left out, since players are shown this and could make the map from it.
  map.about = fmt::format("For {} factions: {}, {} by {} tiles.", recipe.factions,
                          kFormKeys[index_of(recipe.form)], recipe.columns, recipe.rows);
  return map;
}

bool generate_hex_board(const MapRequest& request, const HexRecipe& recipe, std::ostream& out,
                        std::ostream& log) {
  const std::filesystem::path toml = board_path(request.board, ".toml");
  const BoardNeeds needs = load_hex_needs(request.game, toml, "--game");
  const auto began = std::chrono::steady_clock::now();
  HexMap map = generate_for(needs, recipe);
  const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - began;
  map.name = printable(toml.stem().string());
  write_generated_sheet(toml, hex_sheet_text(map), log);
  const std::size_t regions = map.region_names.size() - 1;
  if (request.json) {
    print_json({{"place_count", map.grid.size()},
                {"region_count", regions},
                {"seed", recipe.seed},
                {"milliseconds", spent.count()}},
               out);
  } else {
    out << fmt::format("Tiles: {}. Regions: {}. Seed: {}. Wrote {}.\n", map.grid.size(), regions,
                       recipe.seed, toml.string());
  }
  return true;
}

void edit_board(const MapRequest& request) {
  const std::filesystem::path editor = sibling_program("redoubt-editor");
  if (!std::filesystem::exists(editor)) {
    throw InputError(
        "`edit` needs the desktop build: install redoubt-client, or build with REDOUBT_CLIENT=ON.");
  }
  std::vector<std::string> flags{editor.string()};
  if (!request.landmarks.empty()) flags.push_back("--landmarks=" + request.landmarks);
  if (!request.game.empty()) flags.push_back("--game=" + request.game);
  if (!request.board.empty()) flags.insert(flags.end(), {"--", request.board});
  replace_process(std::move(flags));
}

}  // namespace redoubt
