#include "server/games/frontier/bot/level.hpp"

namespace redoubt::frontier::bot {
namespace {

// The tunings above `medium` come from self-play, nudging each number towards more wins.
constexpr ByLevel<Level> kLevels{{
    {.looks = 2,
     .hurries_barracks = false,
     .avoids_danger = false,
     .manages = false,
     .tuning = {.settlers = 1,
                .workers = 25,
                .guards = 0,
                .patience = 5,
                .spare = 0,
                .soldiers = 1,
                .gun_slack = 100,
                .kits = 0,
                .dirigibles = 0,
                .workshops = 0,
                .reserve = 6,
                .least_band = 1,
                .odds = 50}},
    {.looks = 3,
     .hurries_barracks = false,
     .avoids_danger = false,
     .manages = false,
     .tuning = {.settlers = 1,
                .soldiers = 2,
                .gun_slack = 100,
                .kits = 0,
                .dirigibles = 0,
                .workshops = 0,
                .reserve = 4,
                .least_band = 2,
                .odds = 70}},
    {},
    {.tuning = {.settlers = 3,
                .settling = 150,
                .guards = 70,
                .patience = 1,
                .extractor = 21,
                .odds = 170,
                .shot_care = 3},
     .foresight = {.plans = 3, .horizon = 1, .work = 500}},
    {.tuning = {.settlers = 3,
                .settling = 200,
                .deposit = 2,
                .workers = 95,
                .guards = 40,
                .patience = 0,
                .extractor = 21,
                .guns = 160,
                .least_infantry = 220,
                .kits = 80,
                .workshops = 30,
                .reserve = 2,
                .least_band = 4,
                .odds = 210,
                .defence = 13,
                .deploy_at = 9,
                .shot_care = 4,
                .centre_mark = 44},
     .foresight = {.plans = 10, .horizon = 1, .work = 5000}},
}};

}  // namespace

const Level& level_of(std::string_view name) { return level_named(kLevels, name); }

}  // namespace redoubt::frontier::bot
