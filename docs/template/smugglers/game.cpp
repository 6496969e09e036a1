#include "smugglers/game.hpp"

#include <set>

#include "server/rules/catalogue.hpp"
#include "server/rules/erased.hpp"
#include "smugglers/bot.hpp"
#include "smugglers/play.hpp"
#include "smugglers/save.hpp"
#include "smugglers/screen.hpp"

namespace redoubt::smugglers {
namespace {

/// The functions that server/rules/game.hpp asks for. The bot never looks ahead, so there is no
/// `guess`.
class Smugglers {
 public:
  using State = smugglers::State;
  using Knowledge = smugglers::Knowledge;

  explicit Smugglers(const GameSource& source) : setup_(source) {}

  const pb::Catalogue& catalogue() const { return setup_.catalogue; }

  Resolution<State> setup(Dice& dice) const { return deal(setup_, dice); }

  Progress progress(const State& state) const {
    if (!is_over(setup_, state))
      return {round_of(setup_, state), {{static_cast<Seat>(state.turn % setup_.seats())}}};
    std::vector<std::int64_t> gold;
    for (const Gang& gang : state.gangs) gold.push_back(gang.gold);
    return {setup_.rounds, {}, result_by_score(catalogue(), std::move(gold), "gold")};
  }

  Knowledge knowledge(const State& state, Seat viewer) const {
    return knowledge_of(setup_, state, viewer);
  }

  View present(const Knowledge& known) const { return view_of(setup_, known); }

  Verdict validate(const Knowledge& known, Draft draft) const {
    const auto turn = Turn::after(setup_, known, draft);
    return turn ? Verdict() : turn.error();
  }

  OrRefusal<Plan<Knowledge>> plan(const Knowledge& known, Draft draft) const {
    return Turn::after(setup_, known, draft).map([&](const Turn& turn) {
      return Plan<Knowledge>{turn.known(), notes_on(setup_, turn)};
    });
  }

  OrRefusal<Options> options(const Knowledge& known, Draft draft, Selection selection) const {
    return Turn::after(setup_, known, draft).map([&](const Turn& turn) {
      return options_in(setup_, turn, selection);
    });
  }

  /// A seat that runs out of time does nothing.
  Commands default_orders(const Knowledge& /*known*/) const { return {}; }

  Commands advise(const Knowledge& known, Draft draft, std::string_view /*level*/,
                  Random& random) const {
    return finish_turn(setup_, Turn::after(setup_, known, draft).value(), random);
  }

  Resolution<State> resolve(const State& state, std::span<const Submission> lists,
                            Dice& dice) const {
    return play_turn(setup_, state, lists[0], dice);
  }

  Save encode(const State& state) const { return save_of(setup_, state); }
  State decode(const Save& save) const { return state_of(setup_, save); }

  std::optional<std::string> broken_invariant(const State& state) const {
    std::set<Cargo> seen;
    for (const Card& card : state.cards) {
      if (!seen.insert(card.cargo).second) return "Two cards show the same cargo.";
    }
    for (const auto& hand : knowledge(state, kReferee).hands) {
      if (std::ssize(hand) > setup_.hand_size) return "A hand has too many cards.";
    }
    return std::nullopt;
  }

 private:
  Setup setup_;
};

}  // namespace

GameEntry entry() {
  return {.key = "smugglers", .default_board = "island", .build = [](const GameSource& source) {
            return make_rules<Smugglers>(source);
          }};
}

}  // namespace redoubt::smugglers
