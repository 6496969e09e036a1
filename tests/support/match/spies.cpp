#include "tests/support/match/spies.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"
#include "server/rules/erased.hpp"

namespace redoubt::spies {
namespace {

constexpr PieceId kOwnSpy{1};
constexpr std::int64_t kUnseen = -1;
enum EventKind : std::uint32_t { kScored, kWalked };

class Spies {
 public:
  struct State {
    std::uint32_t round = 1;
    std::array<std::int64_t, kSeats> at{};
    std::array<std::int64_t, kSeats> score{};
  };

  struct Knowledge {
    Seat seat{};
    State seen;
    std::int64_t secret = 0;  ///< What a leak gives away.
  };

  explicit Spies(const GameSource& source) : places_(source.board().places_size()) {
    catalogue_.set_game("spies");
    catalogue_.set_name("Spies");
    for (const char* key : {"red", "green", "blue"}) {
      pb::Side& side = *catalogue_.add_sides();
      side.set_key(key);
      side.set_name(key);
      side.set_team(key);
    }
    catalogue_.add_kinds()->set_key("spy");
    catalogue_.add_commands()->set_key("walk");
    catalogue_.add_outcomes()->set_key("done");
    catalogue_.add_decisions()->set_key("orders");
    catalogue_.add_purposes()->set_key("scuffle");
    catalogue_.add_levels("medium");
    for (const auto& [key, wording] :
         {std::pair("scored", "{0:side} scores {1}."), {"walked", "{0:side} walks."}}) {
      pb::EventKind& event = *catalogue_.add_events();
      event.set_key(key);
      event.set_wording(wording);
    }
    rounds_ = source.offer({.key = "rounds", .least = 1, .most = 1000, .usual = 8}, catalogue_);
    leak_ = source.offer({.key = "leak", .most = kLeaks - 1}, catalogue_);
    break_in_ = source.offer({.key = "break_in", .most = 1000}, catalogue_);
  }

  const pb::Catalogue& catalogue() const { return catalogue_; }

  Resolution<State> setup(Dice& /*dice*/) const { return {State{1, {0, 2, 7}}}; }

  Progress progress(const State& state) const {
    if (state.round <= rounds_) return {state.round, {{Seat{0}}, {Seat{1}}, {Seat{2}}}};
    const auto best = static_cast<int>(std::ranges::max_element(state.score) - state.score.begin());
    return {state.round, {}, Result{catalogue_.sides(best).key(), {static_cast<Seat>(best)}}};
  }

  Knowledge knowledge(const State& state, Seat viewer) const {
    Knowledge known{viewer, state, state.at[0] + 20 * state.at[1] + 400 * state.at[2]};
    for (std::int64_t& at : known.seen.at) {
      const bool in_sight = viewer == kReferee || state.round > rounds_ ||
                            (is_player(viewer) && is_near(at, state.at[index_of(viewer)]));
      if (!in_sight) at = kUnseen;
    }
    return known;
  }

  View present(const Knowledge& known) const {
    View view;
    for (const PlaceId place : IdRange<PlaceId>(static_cast<std::size_t>(places_)))
      view.places.push_back({place});
    for (std::uint32_t seat = 0; seat < kSeats; ++seat) {
      view.counters.push_back({seat, "Score", known.seen.score[seat]});
      if (known.seen.at[seat] == kUnseen) continue;
      view.pieces.push_back({seat == index_of(known.seat) ? kOwnSpy : PieceId{seat + 2}, KindId{},
                             static_cast<Seat>(seat), static_cast<PlaceId>(known.seen.at[seat])});
    }
    std::ranges::sort(view.pieces, {}, &PieceView::id);
    if (leak_ == kInView) view.counters.push_back({kSeats, "Oops", known.secret});
    return view;
  }

  std::optional<Refusal> validate(const Knowledge& known, Draft draft) const {
    if (draft.empty()) return std::nullopt;
    if (draft.size() > 1) return Refusal{"already_moved", "A spy walks once.", 1};
    const auto& places = draft[0].places;
    if (places.size() == 1 && draft[0] == walk_to(index_of(places[0]))[0] &&
        index_of(places[0]) < places_ && is_near(index_of(places[0]), own_place(known))) {
      return std::nullopt;
    }
    return Refusal{"too_far", fmt::format("Too far.{}", leak_ == kInRefusals ? known.secret : 0),
                   0};
  }

  OrRefusal<Plan<Knowledge>> plan(Knowledge known, Draft draft) const {
    if (auto refusal = validate(known, draft)) return tl::unexpected(*refusal);
    if (!draft.empty()) known.seen.at[index_of(known.seat)] = index_of(draft[0].places[0]);
    return Plan<Knowledge>{known};
  }

  OrRefusal<Options> options(const Knowledge& known, Draft draft, Selection selection) const {
    if (auto refusal = validate(known, draft)) return tl::unexpected(*refusal);
    if (!draft.empty()) return Options{};
    Options offered{{kOwnSpy}};
    if (selection.size() != 1 || selection[0] != kOwnSpy) return offered;
    for (const std::int64_t step : {places_ - 1, std::int64_t{1}}) {
      const auto place = static_cast<std::uint32_t>((own_place(known) + step) % places_);
      offered.options.push_back({walk_to(place), PlaceId{place}, "Walk"});
      if (leak_ == kInOptions) offered.options.back().odds = known.secret;
    }
    return offered;
  }

  Commands default_orders(const Knowledge& /*known*/) const { return {}; }

  Commands advise(const Knowledge& known, Draft draft, std::string_view /*level*/,
                  Random& random) const {
    if (!draft.empty()) return {draft.begin(), draft.end()};
    return random.pick(options(known, {}, {&kOwnSpy, 1})->options).commands;
  }

  State guess(const Knowledge& known, Random& /*random*/) const {
    State state = known.seen;
    std::ranges::replace(state.at, kUnseen, (own_place(known) + places_ / 2) % places_);
    return state;
  }

  Resolution<State> resolve(State state, std::span<const Submission> lists, Dice& dice) const {
    Resolution<State> result;
    const State before = state;
    for (const auto& [seat, commands] : lists) {
      result.outcomes.emplace_back(commands.size(), Outcome{0, index_of(seat)});
      if (!commands.empty()) state.at[index_of(seat)] = index_of(commands[0].places[0]);
    }
    for (const Seat seat : IdRange<Seat>(kSeats)) {
      const auto place = static_cast<PlaceId>(state.at[index_of(seat)]);
      const std::int64_t origin = before.at[index_of(seat)];
      if (leak_ == kInEvents || (leak_ == kInRevisions && origin % 2 == 0)) {
        result.events.push_back(
            {{kWalked, {index_of(seat), leak_ == kInEvents ? origin : 0}}, Audience::everyone()});
      }
      if (std::ranges::count(state.at, index_of(place)) < 2) continue;
      const Roll roll = dice.roll({state.round, seat, 0, PlaceId{}}, 6);
      state.score[index_of(seat)] += roll.value;
      result.events.push_back(
          {{kScored, {index_of(seat), roll.value}, {}, {roll}}, Audience::everyone()});
    }
    ++state.round;
    result.state = state;
    return result;
  }

  Save encode(const State& state) const {
    Save save;
    save.tables["turn"].add(state.round);
    for (std::int64_t place = 0; place < places_; ++place) save.tables["places"].add(-1);
    for (std::uint32_t seat = 0; seat < kSeats; ++seat) {
      save.tables["pieces"].add(0, seat, state.at[seat], state.score[seat]);
    }
    return save;
  }

  State decode(const Save& save) const {
    State state{save.table("turn").below<std::uint32_t>(0, 0, 1002)};
    for (std::uint32_t seat = 0; seat < kSeats; ++seat) {
      state.at[seat] = save.table("pieces").cell(seat, 2, 0, places_ - 1);
      state.score[seat] = save.table("pieces").cell(seat, 3, 0, 1'000'000);
    }
    return state;
  }

  std::optional<std::string> broken_invariant(const State& state) const {
    if (state.round == break_in_) return "A spy has vanished.";
    return std::nullopt;
  }

 private:
  static std::int64_t own_place(const Knowledge& known) {
    return known.seen.at[index_of(known.seat)];
  }

  bool is_near(std::int64_t from, std::int64_t to) const {
    return (from - to + places_ + 1) % places_ <= 2;
  }

  pb::Catalogue catalogue_;
  std::int64_t places_;
  std::int64_t rounds_ = 0;
  std::int64_t leak_ = kNone;
  std::int64_t break_in_ = 0;
};

}  // namespace

GameEntry entry() {
  return {"spies", "ring", 1, 1,
          [](const GameSource& source) { return make_rules<Spies>(source); }};
}

std::shared_ptr<const Ruleset> ruleset(const Settings& settings, std::uint32_t places) {
  pb::Board board;
  board.set_name("Ring");
  for (std::uint32_t place = 0; place < places; ++place) {
    board.add_places()->set_name(fmt::format("Post number {}", place));
  }
  return std::make_shared<const Ruleset>(
      entry(), std::make_shared<const Edition>("spies", "", board.SerializeAsString()), settings);
}

Commands walk_to(std::uint32_t place) { return {{0, {kOwnSpy}, {PlaceId{place}}}}; }

}  // namespace redoubt::spies
