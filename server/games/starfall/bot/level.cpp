#include "server/games/starfall/bot/level.hpp"

namespace redoubt::starfall::bot {
namespace {

// The tunings above `medium` come from self-play, nudging each number towards more wins.
constexpr ByLevel<Level> kLevels{{
    {.designs_warships = false,
     .tends_colonies = false,
     .tuning = {.scouts = 1, .settlers = 1, .most_pace = 100, .navy = 15, .odds = 100}},
    {.tends_colonies = false, .tuning = {.settlers = 2, .most_pace = 200, .navy = 25}},
    {},
    {.tuning = {.scouts = 3,
                .new_system = 250,
                .turns_of_work = 3,
                .most_pace = 600,
                .haste = 120,
                .fed = 40,
                .growing = {35, 5, 50},
                .grown = {45, 10, 15},
                .navy = 60,
                .odds = 100,
                .longest_siege = 12,
                .defence = 150},
     .foresight = {.plans = 4, .horizon = 2, .work = 4000}},
    {.tuning = {.scouts = 5,
                .more_settlers = 0,
                .new_system = 400,
                .turns_of_work = 1,
                .most_pace = 1000,
                .haste = 170,
                .research_lag = 50,
                .fed = 28,
                .growing = {52, 10, 38},
                .grown = {76, 4, 14},
                .to_spread = {95, 80, 25, 95, 10},
                .to_fight = {5, 30, 45, 5, 5},
                .peacetime_navy = 8,
                .navy = 115,
                .odds = 15,
                .longest_siege = 19,
                .defence = 85},
     .foresight = {.plans = 16, .horizon = 2, .work = 24'000}},
}};

}  // namespace

const Level& level_of(std::string_view name) { return level_named(kLevels, name); }

}  // namespace redoubt::starfall::bot
