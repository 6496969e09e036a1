// Something that happened, and the names that turn it into a sentence.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/ids.hpp"
#include "common/dice/roll.hpp"

namespace redoubt {

namespace pb {
class Board;
class Catalogue;
}  // namespace pb

struct View;

/// A battle, shot by shot. See proto/view.proto.
struct BattleReport {
  struct Stack {
    Seat side{};
    bool defends = false;
    std::string name;
    std::uint32_t size = 0;
    std::uint32_t count = 0;
    std::uint32_t health = 0;
    bool operator==(const Stack&) const = default;
  };
  struct Shot {
    std::uint32_t round = 0;
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    std::uint32_t weapon = 0;
    std::uint32_t damage = 0;
    std::uint32_t left = 0;
    std::uint32_t health = 0;
    bool operator==(const Shot&) const = default;
  };
  std::vector<Stack> stacks;  ///< Empty if there is no report.
  std::vector<Shot> shots;
  bool operator==(const BattleReport&) const = default;
};

struct Event {
  std::uint32_t kind = 0;
  std::vector<std::int64_t> arguments;
  std::vector<PlaceId> places;
  std::vector<Roll> rolls;
  std::string text;
  BattleReport report;
  bool operator==(const Event&) const = default;
};

/// The names of one game on one board. An id that has no name is shown as "?".
class Lexicon {
 public:
  Lexicon() = default;
  Lexicon(const pb::Catalogue& catalogue, const pb::Board& board);

  std::string_view side(Seat seat) const;
  std::string_view kind(KindId kind) const;
  std::string_view place(PlaceId place) const;  ///< Trays too.
  /// The name that the View gives the place, its region or its terrain, or else the board's.
  std::string_view place(PlaceId place, const View& view) const;

  /// "Infantry × 3", since the catalogue has no plurals.
  std::string counted(KindId kind, int count) const;

  /// With a View, places are called as it calls them.
  std::string describe(const Event& event, const View* view = nullptr) const;

  /// The event's first argument of this type ("side", "kind", "place" or "term").
  std::optional<std::int64_t> argument(const Event& event, std::string_view type) const;

 private:
  /// Fixed words, then perhaps a slot.
  struct Phrase {
    std::string words;
    std::optional<std::size_t> argument;
    std::string type;
  };

  static std::vector<Phrase> parse(std::string_view wording);
  std::string fill(const Phrase& phrase, const Event& event, const View* view) const;

  std::vector<std::string> sides_;
  std::vector<std::string> kinds_;
  std::vector<std::string> places_;
  std::vector<std::string> terms_;
  std::vector<std::string> marks_;
  bool hides_tiles_ = false;
  std::vector<std::vector<Phrase>> wordings_;
};

}  // namespace redoubt
