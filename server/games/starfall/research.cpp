#include "server/games/starfall/research.hpp"

#include <numeric>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/play.hpp"
#include "server/games/starfall/technologies.hpp"

namespace redoubt::starfall {
namespace {

/// The weights, without those of the fields that are finished.
Weights open_weights(const Data& data, const Empire& empire) {
  Weights weights = empire.weights;
  for (const Tech tech : kAllTechs) {
    if (empire.levels[tech] >= data.most_level) weights[tech] = 0;
  }
  return weights;
}

Effort research_within(const Data& data, const Empire& empire, Credits credits) {
  if (open_weights(data, empire) == Weights{}) return {};
  const std::int64_t labs = count_works(empire.colonies, kLabs);
  return effort_within(credits, labs * empire.research_pace / 100, labs, relief_of(data, empire));
}

}  // namespace

std::int64_t level_cost(const Data& data, int level) {
  return std::int64_t{data.level_cost} * (level + 1) * (level + 1);
}

Effort research_of(const Data& data, const Empire& empire) {
  return research_within(data, empire, kMostCredits);
}

std::array<std::int64_t, 5> share_research(const Data& data, const Empire& empire,
                                           std::int64_t points) {
  const Weights weights = open_weights(data, empire);
  std::int64_t weight_left = std::reduce(weights.begin(), weights.end());
  std::array<std::int64_t, 5> shares{};
  points = empire.boosts.raise(points, Boost::kResearch);
  for (const Tech tech : kAllTechs) {
    if (weights[tech] == 0) continue;
    shares[tech] = points * weights[tech] / weight_left;
    points -= shares[tech];
    weight_left -= weights[tech];
  }
  return shares;
}

void do_research(Play& play, Seat seat) {
  Empire& empire = play.state.empires[seat];
  const Effort effort = research_within(play.data, empire, empire.reserve);
  empire.reserve -= effort.cost;
  const auto shares = share_research(play.data, empire, effort.points);
  for (const Tech tech : kAllTechs) {
    int& level = empire.levels[tech];
    std::int64_t& studied = empire.studied[tech];
    studied += shares[tech];
    while (level < play.data.most_level && studied >= level_cost(play.data, level)) {
      studied -= level_cost(play.data, level++);
      play.tell(Audience::only(seat), News::kDiscovered, seat, level).text = kTechKeys[tech];
      if (const Perk* technology = technology_at(play.data, empire, tech, level))
        play.tell(Audience::only(seat), News::kLearnt, seat).text = technology->name;
    }
    if (level == play.data.most_level) studied = 0;
  }
}

}  // namespace redoubt::starfall
