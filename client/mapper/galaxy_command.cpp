#include "client/mapper/galaxy_command.hpp"

#include <chrono>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/mapper/board_files.hpp"
#include "common/base/text.hpp"
#include "common/board/board_needs.hpp"
#include "common/board/galaxy_sheet.hpp"

namespace redoubt {

bool generate_galaxy_board(const MapRequest& request, const GalaxyRecipe& recipe, std::ostream& out,
                           std::ostream& log) {
  const std::filesystem::path toml = board_path(request.board, ".toml");
  const BoardNeeds needs = load_galaxy_needs(request.game, toml, "--game");
  const auto began = std::chrono::steady_clock::now();
  Galaxy galaxy = generate_galaxy(recipe);
  const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - began;
  galaxy.name = printable(toml.stem().string());
  galaxy.game = needs.game;
  galaxy.about =
      fmt::format("A {} galaxy, {} by {} light years.",
                  GalaxyRecipe::kShapeKeys[index_of(recipe.shape)], recipe.width, recipe.height);
  write_generated_sheet(toml, galaxy_sheet_text(galaxy), log);
  if (request.json) {
    print_json({{"place_count", galaxy.stars.size()},
                {"seed", recipe.seed},
                {"milliseconds", spent.count()}},
               out);
  } else {
    out << fmt::format("Stars: {}. Nebulae: {}. Seed: {}. Wrote {}.\n", galaxy.stars.size(),
                       galaxy.nebulae.size(), recipe.seed, toml.string());
  }
  return true;
}

}  // namespace redoubt
