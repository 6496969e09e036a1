// What is needed to reach a server, whether local or not, and to say why it cannot be reached.
#pragma once

#include "client/link/boards.hpp"
#include "client/link/channel.hpp"
#include "client/matches/picture_cache.hpp"
#include "client/platform/local_server.hpp"
#include "client/storage/passwords.hpp"
#include "client/storage/player_keys.hpp"
#include "client/storage/saved_match.hpp"

namespace redoubt {

/// In words for the player.
struct Problem {
  std::string title;
  std::string cause;
  bool is_final = true;  ///< Otherwise it is being tried again.
  bool operator==(const Problem&) const = default;
};

struct Network {
  EventLoop& loop;
  LocalServer* local;               ///< Null where none can run. No choice of server is then empty.
  std::function<void()> on_change;  ///< Whenever there may be something new to show.
  Passwords passwords;
  PlayerKeys keys;
  PictureCache pictures;
  std::string flagship;  ///< The game that the installation puts forward.
  Boards boards;
  /// Told of a server that wants a password which the player has not given.
  std::function<void(const ServerUrl&)> on_password_needed;

  /// Starts the local server if that is the choice.
  void prepare(const ServerChoice& host) const;

  /// Unset while the local server starts.
  std::optional<ServerUrl> address_of(const ServerChoice& host) const;

  /// The server that a link leads to.
  ServerChoice host_of(const ServerUrl& link) const;

  /// What keeps the channel down, if anything is known to. It is null before there is one.
  std::optional<Problem> problem(const ServerChoice& host, const Channel* channel) const;
};

/// "this computer", or the address.
std::string host_name(const ServerChoice& host);

}  // namespace redoubt
