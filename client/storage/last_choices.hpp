// What the client opens with next time: the window, and each game's choices in New game. They are
// only a convenience, so one that cannot be read or written is passed over.
#pragma once

#include "client/platform/storage.hpp"
#include "proto/protocol.pb.h"

namespace redoubt {

struct WindowChoices {
  unsigned width = 0;
  unsigned height = 0;
  bool is_fullscreen = false;
};

struct GameChoices {
  pb::Create create;  ///< Without its token.
  std::vector<std::uint32_t> seats_here;
  std::size_t seat_count = 0;
};

class LastChoices {
 public:
  explicit LastChoices(const Storage& storage) : storage_(storage) {}

  std::optional<WindowChoices> window() const;
  void keep(const WindowChoices& window) const;

  std::optional<GameChoices> of_game(const std::string& game) const;
  void keep(const GameChoices& choices) const;

 private:
  const Storage& storage_;
};

}  // namespace redoubt
