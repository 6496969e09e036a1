#include "server/games/skirmish/game.hpp"

#include <algorithm>

#include "server/games/skirmish/bot.hpp"
#include "server/rules/catalogue.hpp"
#include "server/rules/erased.hpp"

namespace redoubt::skirmish {
namespace {

enum EventKind : std::uint32_t { kRoundBegan };

class Skirmish {
 public:
  using State = skirmish::State;
  using Knowledge = skirmish::Knowledge;

  explicit Skirmish(const GameSource& source) : field_(read_field(source, catalogue_)) {
    catalogue_.set_game("skirmish");
    catalogue_.set_name("Skirmish");
    catalogue_.set_about("Spread out through the fog, and hold the most territories at the end.");
    catalogue_.set_help(fmt::format(
        "In your turn, move {} different units one step each, or as many as can move. A territory "
        "holds up to {} units, all of one side, and there is no combat.\n\nYou see your own "
        "territories and those next to them. Whoever holds the most after round {} wins.",
        field_.moves_a_turn, field_.stack_limit, field_.rounds));
    add_term(*catalogue_.mutable_kinds(), "infantry", "Unit", "Moves one step.");
    add_term(*catalogue_.mutable_commands(), "move", "Move", "");
    add_term(*catalogue_.mutable_outcomes(), "done", "Done", "");
    add_decision(catalogue_, "move", "Move", fmt::format("Move {} units.", field_.moves_a_turn));
    add_event(catalogue_, "round", pb::EventKind::HEADING, "Round {0}");
    catalogue_.add_levels("simple");
    catalogue_.add_levels("medium");
  }

  const pb::Catalogue& catalogue() const { return catalogue_; }

  Resolution<State> setup(Dice& /*dice*/) const {
    return {{0, field_.starts}, {}, {{{kRoundBegan, {1}}, Audience::everyone()}}};
  }

  Progress progress(const State& state) const {
    if (is_over(field_, state)) return {field_.rounds, {}, result_of(state)};
    return {state.turn / field_.seats + 1, {{static_cast<Seat>(state.turn % field_.seats)}}};
  }

  Knowledge knowledge(const State& state, Seat viewer) const {
    return knowledge_of(field_, state, viewer);
  }

  View present(const Knowledge& known) const {
    const auto& at = known.seen.at;
    const auto holder = holders(field_, known.seen);
    View view;
    view.places.reserve(known.sight.size());
    for (const PlaceId place : known.sight) view.places.push_back({place, holder[place]});
    view.pieces.reserve(at.size() - static_cast<std::size_t>(std::ranges::count(at, kNowhere)));
    for (const PieceId unit : at.ids()) {
      if (at[unit] != kNowhere) view.pieces.push_back({unit, {}, field_.owners[unit], at[unit]});
    }
    return view;
  }

  Verdict validate(const Knowledge& known, Draft draft) const {
    const auto turn = Turn::after(field_, known, draft);
    return turn ? turn->unfinished() : turn.error();
  }

  OrRefusal<Plan<Knowledge>> plan(const Knowledge& known, Draft draft) const {
    return Turn::after(field_, known, draft).map([](const Turn& turn) {
      return Plan<Knowledge>{turn.known(), {}, turn.unfinished()};
    });
  }

  OrRefusal<Options> options(const Knowledge& known, Draft draft, Selection selection) const {
    return Turn::after(field_, known, draft).map([&](const Turn& turn) {
      Options offered{turn.ready()};
      if (selection.size() != 1 || !turn.may_move(selection[0])) return offered;
      for (const PlaceId to : field_.graph.links(known.seen.at[selection[0]])) {
        if (turn.has_room(to)) offered.options.push_back({{move_of(selection[0], to)}, to, "Move"});
      }
      return offered;
    });
  }

  Commands default_orders(const Knowledge& known) const {
    Random random(known.seen.turn);
    return finish_turn(field_, known, {}, false, random);
  }

  Commands advise(const Knowledge& known, Draft draft, std::string_view level,
                  Random& random) const {
    return finish_turn(field_, known, draft, level != "simple", random);
  }

  State guess(const Knowledge& known, Random& random) const {
    return guess_state(field_, known, random);
  }

  /// A unit enters only territories that its seat could see, so no move is ever cut short.
  Resolution<State> resolve(const State& state, std::span<const Submission> lists,
                            Dice& /*dice*/) const {
    Resolution<State> next{{state.turn + 1, state.at}};
    std::vector<Outcome>& outcomes = next.outcomes.emplace_back();
    outcomes.reserve(lists[0].commands.size());
    PlaceSet changed(field_.graph.size());
    for (const Command& move : lists[0].commands) {
      changed.add(state.at[move.pieces[0]]);
      changed.add(move.places[0]);
      next.state.at[move.pieces[0]] = move.places[0];
      outcomes.push_back({0, index_of(move.pieces[0])});
    }
    next.stirred = onlookers(field_, state, changed);
    if (next.state.turn % field_.seats == 0 && !is_over(field_, next.state))
      next.events.push_back({{kRoundBegan, {progress(next.state).round}}, Audience::everyone()});
    return next;
  }

  Save encode(const State& state) const {
    Save save;
    save.tables["turn"].add(state.turn);
    Table& places = save.tables["places"].for_rows(field_.graph.size());
    for (const Seat holder : holders(field_, state)) places.add(cell_of(holder));
    Table& pieces = save.tables["pieces"].for_rows(state.at.size());
    for (const PieceId unit : state.at.ids()) pieces.add(0, field_.owners[unit], state.at[unit]);
    return save;
  }

  State decode(const Save& save) const {
    State state{save.table("turn").below<std::uint32_t>(0, 0, field_.rounds * field_.seats + 1)};
    for (std::size_t row = 0; row < field_.owners.size(); ++row)
      state.at.push_back(save.table("pieces").below<PlaceId>(row, 2, field_.graph.size()));
    return state;
  }

  std::optional<std::string> broken_invariant(const State& state) const {
    const auto holder = holders(field_, state);
    IdVector<PlaceId, int> units(field_.graph.size());
    for (const PieceId unit : state.at.ids()) {
      const PlaceId place = state.at[unit];
      if (holder[place] != field_.owners[unit]) return "Two sides hold " + field_.names[place];
      if (++units[place] > field_.stack_limit) return "Too many stand in " + field_.names[place];
    }
    return std::nullopt;
  }

 private:
  Result result_of(const State& state) const {
    std::vector<std::int64_t> held(field_.seats);
    for (const Seat holder : holders(field_, state)) {
      if (holder != kNobody) ++held[index_of(holder)];
    }
    return result_by_score(catalogue_, std::move(held), "territories");
  }

  pb::Catalogue catalogue_;
  Field field_;
};

}  // namespace

GameEntry entry() {
  return {.key = "skirmish", .default_board = "quarters", .build = [](const GameSource& source) {
            return make_rules<Skirmish>(source);
          }};
}

}  // namespace redoubt::skirmish
