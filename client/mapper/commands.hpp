// The jobs of `redoubt-map`. Each returns whether it succeeded, or throws with the reason.
#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace redoubt {

struct MapRequest {
  std::string board;
  std::string drawing;
  std::string picture;
  std::string game;
  std::string landmarks;
  std::vector<std::string> layers;
  std::optional<double> tolerance;
  bool json = false;
};

void print_json(const nlohmann::json& result, std::ostream& out);

/// Copies the drawing to BOARD.svg, and writes a starter BOARD.toml unless there is one.
bool import_drawing(const MapRequest& request, std::ostream& out, std::ostream& log);

/// Succeeds if there is neither an error nor a warning.
bool check_board(const MapRequest& request, std::ostream& out);

/// Draws even a board with errors, since a picture helps to find them.
bool render_board(const MapRequest& request, std::ostream& out, std::ostream& log);

}  // namespace redoubt
