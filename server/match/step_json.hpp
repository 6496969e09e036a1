// The compact JSON of a stored step, which the SQL views unpack. docs/database.md has the shapes.
// The readers throw DamagedSave.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/rules/game.hpp"

namespace redoubt {

/// What became of the list that was submitted in `step`.
struct ListOutcomes {
  std::uint32_t step = 0;
  std::vector<Outcome> outcomes;
};

std::string write_commands(Draft commands);
std::string write_outcomes(std::span<const ListOutcomes> lists);
std::string write_rolls(std::span<const Roll> rolls);

/// `rolls` are all those of the step, which the events refer to.
std::string write_events(std::span<const Announcement> events, std::span<const Roll> rolls,
                         const Lexicon& lexicon);

std::string write_save_changes(const Save& before, const Save& after);

Commands read_commands(std::string_view text);
std::vector<ListOutcomes> read_outcomes(std::string_view text);
std::vector<Roll> read_rolls(std::string_view text);
/// Without their pieces, which only the SQL views read.
std::vector<Announcement> read_events(std::string_view text, std::span<const Roll> rolls);
void apply_save_changes(std::string_view text, Save& save);

}  // namespace redoubt
