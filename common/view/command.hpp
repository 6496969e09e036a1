// Commands and what the server says about them, as plain values. See proto/command.proto.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/base/ids.hpp"

namespace redoubt {

struct Command {
  std::uint32_t kind = 0;
  std::vector<PieceId> pieces;
  std::vector<PlaceId> places;
  std::vector<std::int64_t> numbers;
  std::string text;
  bool operator==(const Command&) const = default;
};

using Commands = std::vector<Command>;

/// A list of commands that is being read, whether finished or not.
using Draft = std::span<const Command>;

/// The pieces that a player has picked, and where they are pointing. Any of it may be nonsense.
struct Selection : std::span<const PieceId> {
  using span::span;
  PlaceId place = kNowhere;
  PlaceId aim = kNowhere;
};

struct Refusal {
  std::string code;
  std::string reason;
  std::optional<std::uint32_t> index;
  bool operator==(const Refusal&) const = default;
};

struct FormField {
  struct Choice {
    std::string name;
    std::int64_t value = 0;
    bool operator==(const Choice&) const = default;
  };
  std::string label;
  std::optional<std::uint32_t> number;
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::vector<Choice> choices;
  std::string unit;
  bool operator==(const FormField&) const = default;
};

struct Option {
  Commands commands;
  PlaceId target = kNowhere;
  std::string label;
  std::optional<std::uint32_t> odds;
  bool provisional = false;
  std::string about;
  std::string unavailable;
  std::vector<PlaceId> stops;
  bool keeps_selection = false;
  std::optional<std::uint32_t> panel;
  std::optional<std::uint32_t> row;
  std::vector<FormField> fields;
  std::optional<std::uint32_t> replaces;
  std::string detail;
  bool advised = false;
  bool operator==(const Option&) const = default;
};

struct Options {
  std::vector<PieceId> ready;  ///< The pieces that have an option when selected alone, ascending.
  std::vector<Option> options;
  std::vector<PieceId> idle;
  bool any_target = false;
  std::vector<PieceId> group;
  bool operator==(const Options&) const = default;
};

struct Note {
  bool warning = false;
  PlaceId place = kNowhere;
  std::string text;
  std::optional<std::uint32_t> odds;
  std::optional<std::uint32_t> caption_of;
  bool operator==(const Note&) const = default;
};

}  // namespace redoubt
