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

using Selection = std::span<const PieceId>;

struct Refusal {
  std::string code;
  std::string reason;
  std::optional<std::uint32_t> index;
  bool operator==(const Refusal&) const = default;
};

struct Option {
  Commands commands;
  PlaceId target = kNowhere;
  std::string label;
  std::optional<std::uint32_t> odds;
  bool provisional = false;
  bool operator==(const Option&) const = default;
};

struct Options {
  std::vector<PieceId> ready;  ///< The pieces that have an option when selected alone, ascending.
  std::vector<Option> options;
  bool operator==(const Options&) const = default;
};

struct Note {
  bool warning = false;
  PlaceId place = kNowhere;
  std::string text;
  std::optional<std::uint32_t> odds;
  bool operator==(const Note&) const = default;
};

}  // namespace redoubt
