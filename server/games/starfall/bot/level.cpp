#include "server/games/starfall/bot/level.hpp"

namespace redoubt::starfall::bot {
namespace {

// The tunings above `medium` come from self-play, nudging each number towards more wins.
constexpr ByLevel<Level> kLevels{{
    {.adapts = false,
     .tends_colonies = false,
     .negotiates = false,
     .tuning = {.scouts = 1, .settlers = 2, .most_pace = 250, .navy = 25, .odds = 100}},
    {.tends_colonies = false, .tuning = {.settlers = 2, .most_pace = 300, .navy = 30}},
    {},
    {.tuning = {.settlers = 6, .growing = {25, 0, 60}, .grown = {40, 15, 15}, .escort = 9},
     .foresight = {.plans = 4, .horizon = 2, .work = 4000}},
    {.tuning = {.scouts = 3,
                .settlers = 6,
                .new_system = 250,
                .most_pace = 600,
                .growing = {30, 5, 55},
                .grown = {45, 15, 15},
                .escort = 7},
     .foresight = {.plans = 16, .horizon = 2, .work = 24'000}},
}};

}  // namespace

const Level& level_of(std::string_view name) { return level_named(kLevels, name); }

}  // namespace redoubt::starfall::bot
