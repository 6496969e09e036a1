// Sets a game up on a board that has just been read from its file, or generated.
#pragma once

#include <filesystem>
#include <functional>

#include "server/library/pictures.hpp"

namespace redoubt {

/// Throws InputError that names `file`, and the line if the fault is in its [rules].
std::shared_ptr<const Ruleset> board_ruleset(const GameEntry& game, const std::string& data,
                                             pb::Board board, const std::filesystem::path& file,
                                             const PictureList& pictures = {});

/// Gives each of the game's seeds that was not chosen a value, from one call of `draw`.
Settings with_seeds_drawn(const pb::Catalogue& catalogue, Settings chosen,
                          const std::function<std::uint64_t()>& draw);

/// For a game with a generator. Throws InputError for settings that it cannot meet.
std::shared_ptr<const Edition> generated_edition(const GameEntry& game, const std::string& data,
                                                 const Settings& settings);

}  // namespace redoubt
