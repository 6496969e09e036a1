#include "server/games/conquest/bot.hpp"

#include "server/rules/bot_levels.hpp"

namespace redoubt::conquest {
namespace {

constexpr Priorities kUsual{.region = 1500,
                            .hostility = 50,
                            .kills = 20,
                            .finishing = 2000,
                            .breaking = 30,
                            .guarding = 300,
                            .caution = 70,
                            .boldness = 80,
                            .gathers = true};

constexpr ByLevel<Level> kLevels{{
    {{.caution = 50, .boldness = 60}},
    {{.region = 120, .caution = 50, .boldness = 70}},
    {kUsual},
    {kUsual, {.plans = 6, .horizon = 2, .work = 15'000}},
    {kUsual, {.plans = 24, .horizon = 3, .work = 150'000}},
}};

/// Each value is anything from nothing to a few times the usual.
Priorities varied_from(Priorities priorities, Random& random) {
  priorities.breaking *= 8;
  for (int* value :
       {&priorities.region, &priorities.hostility, &priorities.kills, &priorities.finishing,
        &priorities.breaking, &priorities.guarding, &priorities.caution})
    *value = varied(*value, 100, random) * static_cast<int>(1 + random.below(3)) / 2;
  priorities.boldness = varied(priorities.boldness, 40, random);
  return priorities;
}

struct Rounds {
  const Data& data;
  Seat seat;
  std::uint32_t last_round;

  Commands expected_list(const Knowledge& known, Random& random) const {
    return plan_orders(*Orders::of(data, known, {}), kUsual, random);
  }

  bool is_far_enough(const State& state) const { return state.round > last_round; }

  /// Its team's strength, less the average of the other teams'.
  std::int64_t score_of(const State& state) const {
    constexpr std::int64_t kArmy = 2;
    constexpr std::int64_t kLand = 3;
    constexpr std::int64_t kIncome = 8;
    const auto weight = [&](Seat side) -> std::int64_t {
      return data.are_allies(side, seat) ? data.teams() - std::int64_t{1} : -1;
    };
    std::int64_t score = 0;
    const IdVector<Seat, int> land = land_counts(data, state.places);
    for (const Seat side : data.all_seats()) {
      if (land[side] > 0)
        score +=
            weight(side) * (kLand * land[side] + kIncome * income_of(data, state.places, side));
    }
    for (const auto& [owner, armies] : state.places) {
      if (owner != kNobody) score += weight(owner) * kArmy * armies;
    }
    return score;
  }

  std::int64_t work_of(const State& /*state*/) const {
    return static_cast<std::int64_t>(data.graph.size() * data.seats / 2);
  }
};

}  // namespace

const Level& level_of(std::string_view name) { return level_named(kLevels, name); }

Commands bot_list(const Conquest& game, const Knowledge& known, Draft draft, const Level& level,
                  Random& random) {
  const Orders orders = *Orders::of(game.data(), known, draft);
  const auto draw_up = [&](int number) {
    const Priorities priorities =
        number == 0 ? level.priorities : varied_from(level.priorities, random);
    Commands list(draft.begin(), draft.end());
    std::ranges::move(plan_orders(orders, priorities, random), std::back_inserter(list));
    return list;
  };
  const Rounds rounds{game.data(), known.viewer,
                      known.round + static_cast<std::uint32_t>(level.foresight.horizon) - 1};
  return look_ahead(game, rounds, known, level.foresight, random, draw_up);
}

}  // namespace redoubt::conquest
