// The jobs of `redoubt-map`. Each returns whether it succeeded, or throws with the reason.
#pragma once

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "common/board/findings.hpp"

namespace redoubt {

struct MapRequest {
  std::string board;
  std::string source;
  std::string picture;
  std::string game;
  std::string landmarks;
  std::vector<std::string> layers;
  std::optional<double> tolerance;
  bool guesses_layer = false;
  bool json = false;
};

void print_json(const nlohmann::json& result, std::ostream& out);

/// Only the first of a flood.
void print_findings(const Findings& findings, std::ostream& out);

/// Succeeds if there is neither an error nor a warning.
bool check_board(const MapRequest& request, std::ostream& out);

/// Draws even a board with errors, since a picture helps to find them.
bool render_board(const MapRequest& request, std::ostream& out, std::ostream& log);

}  // namespace redoubt
