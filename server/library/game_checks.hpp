// What a game must get right before it is offered. Each check throws InputError with the cause.
#pragma once

#include <filesystem>
#include <span>

#include "server/match/ruleset.hpp"

namespace redoubt {

/// Their keys, versions and functions.
void check_entries(std::span<const GameEntry> games);

/// That the folder has the game's rules and its default board.
void check_data_folder(const GameEntry& game, const std::filesystem::path& folder);

void check_catalogue(const Ruleset& ruleset);

/// The names of a save's tables, and the two that the SQL views read.
void check_tables(const Ruleset& ruleset, const Save& save);

/// Sets a match up, and checks the State that this gives and its tables.
void check_setup(const Ruleset& ruleset);

}  // namespace redoubt
