#include "server/host/link_preview.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "proto/catalogue.pb.h"
#include "server/store/store_reader.hpp"

namespace redoubt {
namespace {

std::string state_in_words(const Header& header, std::uint32_t round) {
  if (header.phase != Phase::kLobby && header.phase != Phase::kRunning) return "The match is over.";
  const auto open = std::ranges::count_if(header.seats, &SeatRecord::is_open);
  if (open == 0) return fmt::format("Round {}. Watch it in your browser.", std::max(round, 1U));
  return fmt::format("{} of {} seats {} open. Play in your browser.", open, header.seats.size(),
                     open == 1 ? "is" : "are");
}

}  // namespace

LinkPreview general_preview() {
  return {"Redoubt", "Turn-based strategy board games. Play in your browser."};
}

LinkPreview match_preview(const std::string& code, StoreReader& reader, const Library& library) {
  const auto header = reader.header(code);
  const auto standing = reader.standing(code);
  if (!header || !standing) return general_preview();
  const auto offer = library.find(standing->game, "");
  const std::string& game = offer ? (*offer)->usual->catalogue().name() : standing->game;
  return {fmt::format("{} on Redoubt", game),
          fmt::format("{}. {}", standing->board_name, state_in_words(*header, standing->round))};
}

}  // namespace redoubt
