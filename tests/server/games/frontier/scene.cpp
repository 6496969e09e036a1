#include "tests/server/games/frontier/scene.hpp"

#include <nlohmann/json.hpp>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/invariants.hpp"
#include "server/games/frontier/save.hpp"
#include "server/games/frontier/screens/catalogue.hpp"
#include "server/games/frontier/screens/options.hpp"
#include "server/games/frontier/screens/present.hpp"
#include "server/games/frontier/setup.hpp"
#include "server/games/frontier/sight.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/turn.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt::frontier {
namespace {

template <class Thing>
Thing& required(Thing* thing) {
  if (thing == nullptr) throw std::logic_error("The scene has no such thing.");
  return *thing;
}

}  // namespace

HexMap plain_map() {
  HexMap map;
  map.name = "Plain";
  map.game = "frontier";
  map.rules = "[start]\nunits = []\nstock = { timber = 20, ore = 20 }\n";
  map.grid = {24, 5};
  map.terrain.resize(map.grid.size());
  for (const PlaceId tile : map.grid.tiles())
    map.regions.push_back(static_cast<RegionId>(1 + map.grid.column_of(tile) / 6));
  map.region_names = {"", "Ash", "Birch", "Cedar", "Dale"};
  map.starts = {{kBlueCentre, kBlue, "centre"}, {kGoldCentre, kGold, "centre"}};
  return map;
}

std::string shipped_rules() { return read_file(shipped_data() / "games/frontier/rules.toml"); }

std::string first_rules() {
  return nlohmann::json::parse(
      read_file(checkout() / "tests/saves/v1/frontier.json"))["edition"]["data"];
}

void Scene::begin(const pb::Board& board, const Settings& settings) {
  catalogue.Clear();
  data = read_data(GameSource(rules_, "rules.toml", board, settings), catalogue);
  describe_game(data, catalogue);
  lexicon_ = Lexicon(catalogue, board);
  Dice first = dice();
  state = set_up_match(data, first).state;
}

Dice Scene::dice() const {
  return Dice([this](const Stream& stream, std::uint32_t, std::uint32_t) {
    return stream.purpose == kForShot || stream.purpose == kForRaid ? shot_roll : weather_roll;
  });
}

void Scene::lay(PlaceId tile, Terrain terrain) {
  Land land = *state.land;
  land.terrain[tile] = terrain;
  if (!is_passable(terrain)) land.regions[tile] = {};
  state.land = std::make_shared<const Land>(std::move(land));
  forget();
}

void Scene::bury(PlaceId tile, Resource resource, bool is_hidden, int level) {
  Land land = *state.land;
  land.deposits.push_back({tile, resource, is_hidden, level});
  std::ranges::sort(land.deposits, {}, &Deposit::place);
  state.land = std::make_shared<const Land>(std::move(land));
}

PieceId Scene::put(Seat seat, Kind kind, PlaceId tile) {
  PieceId id = building_handle(tile);
  if (is_unit(kind)) {
    const PlaceId home = nearest_centre(state, seat, tile);
    id = add_unit(state, fresh_unit(data, {kind}, seat, tile, home)).id;
  } else if (kind == Kind::kCentre) {
    found_centre(data, state, seat, tile);
    chart_region(state, seat, state.region_of(tile));
  } else {
    add_building(state, {tile, kind, seat});
  }
  refresh();
  return id;
}

PieceId Scene::put(Seat seat, Kit kit, PlaceId tile) {
  const PlaceId home = nearest_centre(state, seat, tile);
  const PieceId id = add_unit(state, fresh_unit(data, {Kind::kInfantry, kit}, seat, tile, home)).id;
  refresh();
  return id;
}

void Scene::refresh() {
  for (const Seat seat : state.memories.ids()) {
    share_supply(data, state, seat);
    look_afresh(data, state, seat);
  }
}

void Scene::forget() {
  for (Memory& memory : state.memories) {
    memory.explored = PlaceSet(data.grid.size());
    memory.buildings.clear();
  }
  for (const Province& each : state.provinces)
    chart_region(state, each.owner, state.region_of(each.centre));
  refresh();
}

std::vector<std::uint32_t> Scene::play(const Commands& list) {
  if (const std::string code = refusal(list); !code.empty()) throw std::logic_error(code);
  Dice rolled = dice();
  Resolution<State> next = resolve_list(data, state, list, rolled);
  EXPECT_EQ(broken_rule(data, next.state), std::nullopt);
  for (const Seat seat : state.memories.ids()) {
    if (next.stirred.has(seat)) continue;
    EXPECT_EQ(view_of(data, knowledge_of(data, next.state, seat)), view(seat));
  }
  // So every test also shows that what it depends on is saved.
  state = state_of(data, save_of(next.state));
  events_ = std::move(next.events);
  stirred = next.stirred;
  std::vector<std::uint32_t> fates;
  fates.reserve(list.size());
  for (const Outcome& outcome : next.outcomes[0]) fates.push_back(outcome.kind);
  return fates;
}

std::vector<std::uint32_t> Scene::act(Commands list) {
  list.push_back(pause_order());
  std::vector<std::uint32_t> fates = play(list);
  fates.pop_back();
  return fates;
}

void Scene::round(const Commands& list) {
  play(list);
  ASSERT_EQ(state.seat, kGold);
  play({});
}

std::string Scene::refusal(const Commands& list) const {
  const auto sketch = Sketch::after(data, knowledge_of(data, state, state.seat), list);
  return sketch ? "" : sketch.error().code;
}

Options Scene::options(const std::vector<PieceId>& pieces, PlaceId aim, PlaceId place,
                       const Commands& draft) const {
  Selection selection(pieces);
  selection.aim = aim;
  selection.place = place;
  return options_of(Sketch::after(data, knowledge_of(data, state, state.seat), draft).value(),
                    selection);
}

View Scene::view(Seat viewer) const { return view_of(data, knowledge_of(data, state, viewer)); }

Option Scene::labelled(const Options& offered, std::string_view label) {
  EXPECT_EQ(std::ranges::count(offered.options, label, &Option::label), 1) << label;
  const auto found = std::ranges::find(offered.options, label, &Option::label);
  return found == offered.options.end() ? Option{} : *found;
}

std::vector<std::string> Scene::news(Seat viewer) const {
  std::vector<std::string> told;
  for (const Announcement& each : events_) {
    if (each.reaches(viewer)) told.push_back(lexicon_.describe(each.event));
  }
  return told;
}

Unit& Scene::unit(PieceId id, Seat seat) { return required(unit_of(state, seat, id)); }
Building& Scene::building(PlaceId tile) { return required(building_at(state, tile)); }
Province& Scene::province(PlaceId tile) { return required(province_at(state, tile)); }

}  // namespace redoubt::frontier
