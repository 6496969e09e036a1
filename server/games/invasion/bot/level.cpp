#include "server/games/invasion/bot/level.hpp"

namespace redoubt::invasion::bot {
namespace {

// The tunings above `medium` come from self-play, nudging each number towards more wins.
constexpr Tuning kKeenInvader{.city = 850,
                              .ground = 90,
                              .guarding = 160,
                              .absence = 5,
                              .kills = 135,
                              .losses = 115,
                              .last_guard = 400};

constexpr ByLevel<Level> kLevels{{
    {.method = Method::kGreedy},
    {.method = Method::kAttacking},
    {},
    {.defending = {.city = 850,
                   .laser = 220,
                   .supply_line = 35,
                   .guarding = 30,
                   .pull_kept = 55,
                   .turn = 26,
                   .leaving = 200,
                   .kills = 140,
                   .setup_jitter = 25,
                   .last_guard = 400},
     .invading = kKeenInvader,
     .foresight = {.plans = 4, .horizon = 1, .work = 22'000}},
    {.defending = {.city = 1070,
                   .late_city = 230,
                   .laser = 140,
                   .ground = 165,
                   .supply_line = 58,
                   .guard = 20,
                   .guarding = 10,
                   .pull = 17,
                   .pull_kept = 28,
                   .turn = 36,
                   .leaving = 200,
                   .kills = 190,
                   .losses = 90,
                   .setup_jitter = 25,
                   .last_guard = 900},
     .invading = kKeenInvader,
     .foresight = {.plans = 10, .horizon = 1, .work = 100'000}},
}};

}  // namespace

const Level& level_of(std::string_view name) { return level_named(kLevels, name); }

}  // namespace redoubt::invasion::bot
