// Starfall's fog as its rules read: far fleets, unexplored stars, others' treasuries, technologies,
// doctrines, pacts and sealed orders are hidden. The census is public.
#include <algorithm>
#include <map>

#include "common/galaxy/galaxy.hpp"
#include "server/games/starfall/vocabulary.hpp"
#include "tests/server/games/fog_readings.hpp"

namespace redoubt {
namespace {

using SavedRows = std::vector<std::vector<std::int64_t>>;

/// The public facts that sight depends on.
struct StarChart {
  Galaxy galaxy;
  std::int64_t sensor_range = 0;  ///< With every technology.
};

/// What one viewer may know of a saved match.
class StarSight {
 public:
  StarSight(StarChart chart, const Save& save, Seat viewer)
      : chart_(std::move(chart)), save_(save), seat_(index_of(viewer)) {}

  const SavedRows& rows(const std::string& name) const {
    const auto [entry, is_new] = rows_.try_emplace(name);
    const Table& table = save_.table(name);
    for (std::size_t row = 0; is_new && row < table.rows(); ++row) {
      const auto cells = std::span(table.cells).subspan(row * table.width, table.width);
      entry->second.emplace_back(cells.begin(), cells.end());
    }
    return entry->second;
  }

  bool has_explored(std::int64_t star) const {
    return std::ranges::any_of(rows("explored"),
                               [&](const auto& row) { return row[0] == seat_ && row[1] == star; });
  }

  bool has_met_any() const {
    return std::ranges::any_of(rows("met"), [&](const auto& row) { return row[0] == seat_; });
  }

  bool has_ally() const {
    return std::ranges::any_of(rows("pacts"), [&](const auto& pact) {
      return (pact[0] == seat_ || pact[1] == seat_) &&
             pact[2] == index_of(starfall::PactKind::kAlliance);
    });
  }

  /// Whether no point of the way of a fleet (a row of "pieces") can be in sensor range.
  bool is_far(const std::vector<std::int64_t>& fleet) const {
    if (has_ally()) return false;
    const auto is_near = [&](std::int64_t star, int slack) {
      return apart(star, fleet[2]) <= chart_.sensor_range + slack + apart(fleet[2], fleet[4]) + 1;
    };
    return std::ranges::none_of(
               rows("yards"),
               [&](const auto& yard) { return yard[0] == seat_ && is_near(yard[1], 0); }) &&
           std::ranges::none_of(rows("pieces"), [&](const auto& own) {
             return own[1] == seat_ && is_near(own[2], apart(own[2], own[4]));
           });
  }

  /// The census, the viewer's treasury and deals, explored stars' colonies, and near fleets.
  SavedRows facts() const {
    SavedRows seen = rows("turn");
    const SavedRows& empires = rows("empires");
    for (std::size_t seat = 0; seat < empires.size(); ++seat)
      seen.push_back({empires[seat][0], std::cmp_equal(seat, seat_) ? empires[seat][1] : 0});
    for (const char* deals : {"offers", "loans", "pacts", "met", "seen_bases"}) {
      for (const auto& deal : rows(deals)) {
        if (deal[0] == seat_ || deal[1] == seat_) seen.push_back(deal);
      }
    }
    for (const auto& colony : rows("colonies")) {
      if (has_explored(colony[1] / starfall::kMostPlanets))
        seen.push_back({colony[0], colony[1], colony[2]});
    }
    for (const auto& fleet : rows("pieces")) {
      if (is_far(fleet)) continue;
      seen.push_back(fleet);
      for (const auto& stack : rows("stacks")) {
        if (stack[0] == fleet[1] && stack[1] == fleet[3]) seen.push_back(stack);
      }
    }
    return seen;
  }

 private:
  int apart(std::int64_t star, std::int64_t other) const {
    if (other < 0) return 0;
    return light_years(chart_.galaxy.stars[static_cast<PlaceId>(star)],
                       chart_.galaxy.stars[static_cast<PlaceId>(other)]);
  }

  StarChart chart_;
  const Save& save_;
  std::int64_t seat_;
  mutable std::map<std::string, SavedRows> rows_;
};

std::int64_t& saved_cell(Save& save, const char* name, std::size_t row, std::size_t column) {
  Table& table = save.tables.at(name);
  return table.cells.at(row * table.width + column);
}

std::int64_t saved_round(const Save& save) { return save.table("turn").cells[0]; }

/// A twin whose change shows only through the facts that the viewer may know, or through `also`.
Disguise star_twin(const StarChart& chart, std::string change, const Save& save, Seat viewer,
                   const Submission& list,
                   const std::function<bool(const StarSight&)>& also = nullptr) {
  return {std::move(change), save, list.commands,
          [=, round = saved_round(save)](const Save& real, const Save& twin) {
            if (saved_round(real) == round) return false;
            const StarSight one(chart, real, viewer);
            const StarSight other(chart, twin, viewer);
            return one.facts() != other.facts() || (also && (also(one) || also(other)));
          }};
}

std::optional<Disguise> other_sealed_list(const Save& save, Seat viewer, const Submission& list,
                                          Random& random) {
  if (list.seat == viewer) return std::nullopt;
  if (!list.commands.empty() && random.chance(50)) {
    return Disguise{"an empty list", save, {}, [round = saved_round(save)](auto& real, auto&) {
                      return saved_round(real) != round;
                    }};
  }
  Commands longer = list.commands;
  longer.push_back(starfall::design_order({"Secret weapon", 9}));
  return Disguise{"a list with a further design", save, longer, [](auto&, auto&) { return false; }};
}

std::optional<Disguise> other_star(const StarChart& chart, const Save& save, Seat viewer,
                                   const Submission& list, Random& random) {
  const StarSight sight(chart, save, viewer);
  const std::size_t star = random.below(chart.galaxy.stars.size());
  const auto is_explored = [star](const StarSight& each) {
    return each.has_explored(static_cast<std::int64_t>(star));
  };
  if (is_explored(sight)) return std::nullopt;
  Disguise twin = star_twin(chart, "an unexplored star", save, viewer, list, is_explored);
  twin.save.texts[star] = "Elsewhere";
  const SavedRows& places = sight.rows("places");
  std::size_t first = 0;
  for (std::size_t before = 0; before < star; ++before)
    first += static_cast<std::size_t>(places[before][1]);
  if (places[star][1] > 0) saved_cell(twin.save, "planets", first, 0) += 7;
  return twin;
}

std::optional<Disguise> other_far_fleet(const StarChart& chart, const Save& save, Seat viewer,
                                        const Submission& list, Random& random) {
  const StarSight sight(chart, save, viewer);
  SavedRows fleets = sight.rows("pieces");
  std::erase_if(fleets, [&](const auto& fleet) { return !sight.is_far(fleet); });
  if (fleets.empty()) return std::nullopt;
  const std::vector<std::int64_t> fleet = random.pick(fleets);
  const auto is_it = [fleet](const auto& row) { return row[1] == fleet[1] && row[3] == fleet[3]; };
  // It may have fought the viewer if it is gone, or is at a star where the viewer has been.
  const auto may_have_fought = [is_it](const StarSight& after) {
    const SavedRows& rows = after.rows("pieces");
    const auto found = std::ranges::find_if(rows, is_it);
    return found == rows.end() || after.has_explored((*found)[2]);
  };
  Disguise twin = star_twin(chart, "a far fleet's ships", save, viewer, list, may_have_fought);
  const SavedRows& stacks = sight.rows("stacks");
  for (std::size_t row = 0; row < stacks.size(); ++row) {
    if (stacks[row][0] == fleet[1] && stacks[row][1] == fleet[3])
      saved_cell(twin.save, "stacks", row, 3) += 2;
  }
  return twin;
}

/// The other choice at the first level of a field, which may be learnt or still to come.
std::optional<Disguise> other_technology(const StarChart& chart, const Save& save, Seat viewer,
                                         const Submission& list, std::size_t seat) {
  if (save.table("rulers").rows() != save.table("empires").rows()) return std::nullopt;
  Disguise twin = star_twin(chart, "another's technology", save, viewer, list);
  saved_cell(twin.save, "rulers", seat, 3 + starfall::kOverrun) ^= 1;
  return twin;
}

std::optional<Disguise> other_doctrine(const StarChart& chart, const Save& save, Seat viewer,
                                       const Submission& list, Random& random) {
  SavedRows fleets = StarSight(chart, save, viewer).rows("pieces");
  std::erase_if(fleets, [&](const auto& fleet) { return fleet[1] == index_of(viewer); });
  if (fleets.empty()) return std::nullopt;
  const std::vector<std::int64_t> fleet = random.pick(fleets);
  const auto has_fought = [](const StarSight& after) { return after.has_met_any(); };
  Disguise twin = star_twin(chart, "another's doctrine", save, viewer, list, has_fought);
  twin.save.tables["doctrines"].add(fleet[1], fleet[3], 1, 2, 33);
  return twin;
}

/// Peace between two others, who have no pact and offer none.
std::optional<Disguise> other_pact(const StarChart& chart, const Save& save, Seat viewer,
                                   const Submission& list, std::size_t seat) {
  const StarSight sight(chart, save, viewer);
  const std::size_t other = (seat + 1) % sight.rows("empires").size();
  if (other == index_of(viewer) || list.seat != viewer || !sight.rows("pacts").empty() ||
      !sight.rows("pact_offers").empty() || sight.rows("empires")[seat][0] == 0 ||
      sight.rows("empires")[other][0] == 0)
    return std::nullopt;
  Disguise twin = star_twin(chart, "a pact between others", save, viewer, list);
  twin.save.tables["pacts"].add(seat, other, starfall::PactKind::kPeace, 0);
  return twin;
}

}  // namespace

std::optional<Disguise> disguise_starfall(const Ruleset& ruleset, const Save& save, Seat viewer,
                                          const Submission& list, Random& random) {
  const std::size_t kind = random.below(7);
  if (kind == 0) return other_sealed_list(save, viewer, list, random);
  const TomlTable data = TomlTable::parse(ruleset.edition->data, "rules.toml");
  StarChart chart{galaxy_of(*ruleset.edition->board),
                  data.table("fleets").integer("sensor_range", 0, 1000)};
  for (const TomlTable& each : data.table("technologies").tables("range"))
    chart.sensor_range += each.has("sensors") ? each.integer("sensors", 0, 100) : 0;
  if (kind == 1) return other_star(chart, save, viewer, list, random);
  if (kind == 2) return other_far_fleet(chart, save, viewer, list, random);
  const std::size_t seat = random.below(ruleset.seats());
  if (seat == index_of(viewer)) return std::nullopt;
  if (kind == 4) return other_technology(chart, save, viewer, list, seat);
  if (kind == 5) return other_doctrine(chart, save, viewer, list, random);
  if (kind == 6) return other_pact(chart, save, viewer, list, seat);
  Disguise twin = star_twin(chart, "another's treasury and research", save, viewer, list);
  saved_cell(twin.save, "empires", seat, 1) += 500;
  saved_cell(twin.save, "research", seat * starfall::kAllTechs.size() + starfall::kInterest, 2) +=
      9;
  return twin;
}

}  // namespace redoubt
