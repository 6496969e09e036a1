#include "tests/server/games/invasion/scene.hpp"

#include <set>
#include <sstream>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"

namespace redoubt::invasion {
namespace {

Names split(const std::string& text, char separator) {
  Names parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

struct Drawn {
  std::set<std::string> links;
  Names marks;
};

void draw_chain(const std::string& chain, std::map<std::string, Drawn>& places) {
  std::string previous;
  for (const std::string& word : split(chain, '-')) {
    const Names parts = split(word, ':');
    Drawn& place = places[parts[0]];
    place.marks.insert(place.marks.end(), parts.begin() + 1, parts.end());
    if (!previous.empty()) {
      place.links.insert(previous);
      places[previous].links.insert(parts[0]);
    }
    previous = parts[0];
  }
}

}  // namespace

pb::Board small_board(const std::string& chains, const std::string& rules) {
  const std::map<char, std::string> zones = {{'W', "west"}, {'S', "south"}, {'E', "east"}};
  std::map<std::string, Drawn> places;
  for (const std::string& chain : split(chains, ' ')) draw_chain(chain, places);
  if (chains.find(":city") == std::string::npos) draw_chain("Z:city", places);
  for (const auto& [letter, side] : zones) {
    if (chains.find(letter) == std::string::npos) draw_chain(fmt::format("{}-Y", letter), places);
  }
  pb::Board board;
  board.set_name("Small");
  board.set_rules(rules);
  for (const auto& [name, drawn] : places) {
    pb::BoardPlace& place = *board.add_places();
    place.set_name(name);
    if (zones.contains(name[0])) place.set_zone(zones.at(name[0]));
    if (name[0] == 'N') place.set_region("Plains");
    for (const std::string& link : drawn.links) {
      place.add_links(static_cast<std::uint32_t>(std::distance(places.begin(), places.find(link))));
    }
    for (const std::string& mark : drawn.marks) {
      if (mark == "mountain") {
        place.set_terrain(mark);
      } else {
        place.add_features()->set_kind(mark);
      }
    }
  }
  return board;
}

const std::string& shipped_rules() {
  static const std::string text =
      "fixed_armies = true\n" + read_file(shipped_data() / "games/invasion/rules.toml");
  return text;
}

Scene::Scene(const std::string& chains, const std::string& rules, Settings settings)
    : board(small_board(chains,
                        rules.find("cards") == std::string::npos ? "cards = []\n" + rules : rules)),
      game(GameSource(shipped_rules(), "rules.toml", board, std::move(settings))),
      state(opening_state(game.data())) {
  for (Piece& piece : army_of(game.data(), state, kDefender)) {
    piece.place = game.data().sides[kDefender].fallen;
  }
  state.round = 2;
  open(kWest, Phase::kMove);
}

PlaceId Scene::at(const std::string& name) const {
  const auto& names = game.data().place_names;
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw std::logic_error("The board has no " + name);
  return static_cast<PlaceId>(found - names.begin());
}

void Scene::open(Seat side, Phase phase) {
  state.turn = side;
  state.phase = phase;
}

PieceId Scene::spare(Seat side, Kind kind, int skip) const {
  const SideData& data = game.data().sides[side];
  const auto army = army_of(game.data(), state, side);
  for (std::size_t index = 0; index < army.size(); ++index) {
    const PlaceId place = army[index].place;
    const bool unused = place == data.staging || (side == kDefender && place == data.fallen);
    if (army[index].kind == kind && unused && skip-- == 0) return own_handle(index);
  }
  throw std::logic_error("No such piece is left.");
}

std::vector<PieceId> Scene::put(Seat side, const std::string& place, const Kinds& kinds) {
  state.owners[at(place)] = side;
  std::vector<PieceId> handles;
  for (const Kind kind : kinds) {
    handles.push_back(spare(side, kind));
    army_of(game.data(), state, side)[index_of(handles.back()) - 1].place = at(place);
  }
  return handles;
}

Command Scene::move(std::vector<PieceId> units, const Names& route) const {
  Command command{index_of(Order::kMove), std::move(units)};
  for (const std::string& place : route) command.places.push_back(at(place));
  return command;
}

Commands Scene::move_all(const std::vector<PieceId>& units, const Names& route) const {
  Commands commands;
  for (const PieceId unit : units) commands.push_back(move({unit}, route));
  return commands;
}

Command Scene::order(Order kind, PieceId piece, const std::string& place,
                     std::vector<std::int64_t> card) const {
  return {index_of(kind), {piece}, {at(place)}, std::move(card)};
}

Options Scene::options(const Commands& draft, const std::vector<PieceId>& selection) const {
  return game.options(known(), draft, selection).value();
}

std::vector<Note> Scene::notes(const Commands& draft) const {
  return game.plan(known(), draft).value().notes;
}

std::string Scene::verdict(const Commands& commands) const {
  const auto refusal = game.validate(known(), commands);
  const auto plan = game.plan(known(), commands);
  EXPECT_EQ(refusal, plan ? plan->unfinished : plan.error());
  if (!refusal) return "valid";
  return fmt::format("{} {}: {}", refusal->index.value(), refusal->code, refusal->reason);
}

void Scene::play(const Commands& commands, std::deque<std::uint32_t> dice) {
  ASSERT_EQ(verdict(commands), "valid");
  Dice scripted([&](const Stream&, std::uint32_t, std::uint32_t sides) {
    if (dice.empty()) return std::min(2U, sides);
    const std::uint32_t value = dice.front();
    dice.pop_front();
    EXPECT_LE(value, sides);
    return value;
  });
  const Submission submission{state.turn, commands};
  last = game.resolve(state, {&submission, 1}, scripted);
  state = last.state;
  rolls = scripted.rolls();
  EXPECT_THAT(dice, IsEmpty());
  EXPECT_EQ(game.broken_invariant(state), std::nullopt);
  std::vector<Roll> announced;
  for (const auto& [event, audience, echo] : last.events) {
    if (!echo) announced.insert(announced.end(), event.rolls.begin(), event.rolls.end());
  }
  EXPECT_EQ(announced, rolls);
}

void Scene::pass_until(Seat side, Phase phase) {
  while ((state.turn != side || state.phase != phase) && state.phase != Phase::kOver &&
         !testing::Test::HasFatalFailure()) {
    play(game.default_orders(known()));
  }
}

Kinds Scene::pieces_in(const std::string& place) const {
  Kinds kinds;
  for (const Piece& piece : state.pieces) {
    if (piece.place == at(place)) kinds.push_back(piece.kind);
  }
  return kinds;
}

Kinds Scene::fallen(Seat side) const {
  Kinds kinds;
  for (const Piece& piece : state.pieces) {
    if (piece.place == game.data().sides[side].fallen && piece.kind < kPartisan) {
      kinds.push_back(piece.kind);
    }
  }
  return kinds;
}

Kinds Scene::shown_in(Seat viewer, const std::string& place) const {
  Kinds kinds;
  for (const PieceView& piece : view(viewer).pieces) {
    if (piece.place == at(place)) kinds.push_back(static_cast<Kind>(piece.kind));
  }
  return kinds;
}

Names Scene::targets(const Options& options) const {
  Names names;
  for (const Option& option : options.options) {
    names.push_back(fmt::format("{} {}{}", option.label, game.data().name(option.target),
                                option.provisional ? "?" : ""));
  }
  return names;
}

Names Scene::told(Seat viewer) const {
  const Lexicon lexicon(game.catalogue(), board);
  Names sentences;
  for (const Announcement& announcement : last.events) {
    if (announcement.reaches(viewer)) sentences.push_back(lexicon.describe(announcement.event));
  }
  return sentences;
}

std::vector<std::uint32_t> Scene::dice_rolled() const {
  std::vector<std::uint32_t> sides;
  sides.reserve(rolls.size());
  for (const Roll& roll : rolls) sides.push_back(roll.sides);
  return sides;
}

}  // namespace redoubt::invasion
