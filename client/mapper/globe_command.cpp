#include "client/mapper/globe_command.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/mapper/board_files.hpp"
#include "common/board/board_needs.hpp"
#include "common/board/globe_sheet.hpp"

namespace redoubt {

bool generate_globe_board(const MapRequest& request, const GlobeRecipe& recipe, std::ostream& out,
                          std::ostream& log) {
  const std::filesystem::path toml = board_path(request.board, ".toml");
  const BoardNeeds needs = load_any_board_needs(request.game, toml, "--game");
  const GlobeMap map = generate_globe(recipe.places, recipe.seed);
  write_generated_sheet(toml, globe_sheet_text(map, toml.stem().string(), needs.game), log);
  if (request.json) {
    print_json({{"place_count", map.names.size()}, {"seed", recipe.seed}}, out);
  } else {
    out << fmt::format("Tiles: {}. Seed: {}. Wrote {}.\n", map.names.size(), recipe.seed,
                       toml.string());
  }
  return true;
}

}  // namespace redoubt
