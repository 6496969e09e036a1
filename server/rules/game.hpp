// What a game must provide. Rules are pure and deterministic: whole numbers only, no unordered
// iteration, no I/O. A seat learns only through its Knowledge and the events that it is told of.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include <tl/expected.hpp>

#include "common/base/random.hpp"
#include "common/view/command.hpp"
#include "common/view/event.hpp"
#include "common/view/view.hpp"
#include "server/rules/dice.hpp"
#include "server/rules/save.hpp"

namespace redoubt {

template <class Value>
using OrRefusal = tl::expected<Value, Refusal>;

/// An open decision. The match gives it an id.
struct Pending {
  Seat seat{};
  std::uint32_t kind = 0;
  bool operator==(const Pending&) const = default;
};

/// The public facts of a State. It has either open decisions, in seat order, or a result.
struct Progress {
  std::uint32_t round = 1;
  std::vector<Pending> pending;
  std::optional<Result> result;
};

/// What a draft would do, as far as the seat can know.
template <class Projection>
struct Plan {
  Projection projected;
  std::vector<Note> notes;
  /// Set while each command is legal but the list as a whole is not yet.
  std::optional<Refusal> unfinished;
};

/// What a waiting seat would know if a decision of that kind opened for it now.
template <class Knowledge>
struct Foreseen {
  Knowledge known;
  std::uint32_t kind = 0;
};

struct Submission {
  Seat seat{};
  Commands commands;
  bool operator==(const Submission&) const = default;
};

/// Who is told of an event. The referee hears all but echoes.
class Audience {
 public:
  constexpr Audience() = default;
  constexpr explicit Audience(std::uint16_t bits) : bits_(bits) {}
  static constexpr Audience only(Seat seat) {
    return Audience(static_cast<std::uint16_t>(1U << index_of(seat)));
  }
  /// Spectators too.
  static constexpr Audience everyone() { return Audience(0x7FFF); }

  constexpr Audience operator|(Audience other) const {
    return Audience(static_cast<std::uint16_t>(bits_ | other.bits_));
  }
  constexpr bool has(Seat seat) const { return (bits_ >> index_of(seat) & 1) != 0; }
  constexpr std::uint16_t bits() const { return bits_; }
  bool operator==(const Audience&) const = default;

 private:
  std::uint16_t bits_ = 0;
};

struct Announcement {
  Event event;
  Audience audience;
  /// A partial account, for those who saw less, of something that another event tells in full.
  /// Its rolls are not sent, since a roll names the acting seat and its place.
  bool echo = false;
  /// The rows in the save of the piece that it happened to, and of the one that did it. Only admins
  /// see them.
  std::int64_t piece = -1;
  std::int64_t by_piece = -1;

  bool reaches(Seat viewer) const { return viewer == kReferee ? !echo : audience.has(viewer); }
  bool operator==(const Announcement&) const = default;

  /// So that `auto [event, audience, echo]` compiles, as it does with release 0.1.0.
  template <std::size_t kField>
  auto& get() {
    return std::get<kField>(std::tie(event, audience, echo));
  }
  template <std::size_t kField>
  const auto& get() const {
    return std::get<kField>(std::tie(event, audience, echo));
  }
};

/// What became of one command.
struct Outcome {
  std::uint32_t kind = 0;   ///< One of the catalogue's outcomes.
  std::int64_t piece = -1;  ///< The acting piece's row in the save. Only admins see it.
  bool operator==(const Outcome&) const = default;
};

template <class State>
struct Resolution {
  State state;
  std::vector<std::vector<Outcome>> outcomes;  ///< For each submission, for each command.
  std::vector<Announcement> events;
  /// The viewers whose Knowledge may have changed. The others' Views are not worked out again.
  Audience stirred = Audience::everyone();
};

// clang-format off
template <class G>
concept Game = requires(const G& game, const typename G::State& state,
                        const typename G::Knowledge& knowledge, Seat viewer, Draft draft,
                        Selection selection, std::span<const Submission> submissions, Dice& dice,
                        Random& random, std::string_view level, const Save& save) {
  { game.catalogue() } -> std::same_as<const pb::Catalogue&>;
  { game.setup(dice) } -> std::same_as<Resolution<typename G::State>>;
  { game.progress(state) } -> std::same_as<Progress>;

  // The viewer is a seat, kSpectator or kReferee. Once the match has ended, nothing is hidden.
  { game.knowledge(state, viewer) } -> std::convertible_to<typename G::Knowledge>;
  // The match fills in the View's status.
  { game.present(knowledge) } -> std::same_as<View>;

  // These are called only for a seat with an open decision. `validate` refuses exactly the lists
  // that `plan` refuses or calls unfinished, and spares the cost of notes. A selection that is
  // unknown, hidden or idle has no options.
  { game.validate(knowledge, draft) } -> std::same_as<std::optional<Refusal>>;
  { game.plan(knowledge, draft) } -> std::same_as<OrRefusal<Plan<typename G::Knowledge>>>;
  { game.options(knowledge, draft, selection) } -> std::same_as<OrRefusal<Options>>;
  // The least that is legal, for a seat that does not answer.
  { game.default_orders(knowledge) } -> std::same_as<Commands>;
  // The bot: a valid list that starts with the draft, which `plan` accepts. If the draft is one
  // that no further command can finish, the bot plans afresh.
  { game.advise(knowledge, draft, level, random) } -> std::same_as<Commands>;

  // Takes one valid list for each open decision, in seat order. It never refuses.
  { game.resolve(state, submissions, dice) } -> std::same_as<Resolution<typename G::State>>;

  { game.encode(state) } -> std::same_as<Save>;
  // Runs no rules. Throws DamagedSave for numbers that would be unsafe to use.
  { game.decode(save) } -> std::same_as<typename G::State>;
  { game.broken_invariant(state) } -> std::same_as<std::optional<std::string>>;
};

/// Only a game whose bots look ahead needs this.
template <class G>
concept GuessingGame = Game<G> && requires(const G& game, const typename G::Knowledge& knowledge,
                                           Random& random) {
  // A State in which the seat would know what it knows.
  { game.guess(knowledge, random) } -> std::same_as<typename G::State>;
};

/// A game that has this sets `plans_ahead` in its catalogue.
template <class G>
concept ForeseeingGame = Game<G> && requires(const G& game, const typename G::Knowledge& knowledge) {
  // For a seat with no open decision. `plan` and `options` are then called on the result.
  { game.ahead(knowledge) } -> std::same_as<std::optional<Foreseen<typename G::Knowledge>>>;
};
// clang-format on

}  // namespace redoubt

template <>
struct std::tuple_size<redoubt::Announcement> : std::integral_constant<std::size_t, 3> {};
template <std::size_t kField>
struct std::tuple_element<kField, redoubt::Announcement>
    : std::tuple_element<kField, std::tuple<redoubt::Event, redoubt::Audience, bool>> {};
