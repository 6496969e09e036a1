// Parses what a client sent, into a frame that is cheap to copy and to free.
#pragma once

#include <optional>
#include <string>

#include "common/view/command.hpp"
#include "proto/protocol.pb.h"

namespace redoubt {

struct ParsedFrame {
  pb::ClientFrame frame;
  std::size_t message_bytes = 0;
  std::optional<std::string> fault;  ///< Why it cannot be read.
  /// Set if it has a list that is too long. `frame` then has only the request's number.
  std::optional<Refusal> refusal;
};

/// Whether parsing it takes under half a millisecond, whatever it holds.
bool is_quick_to_parse(std::string_view message, bool is_json);
/// For the others. Any thread may call it.
ParsedFrame parse_large_frame(std::string_view message, bool is_json, std::size_t most_commands);

/// About how much memory a copy of the request takes.
std::size_t size_in_memory(const ParsedFrame& parsed);

}  // namespace redoubt
