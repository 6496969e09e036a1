// What is needed to reach a server, whether local or not, and to say why it cannot be reached.
#pragma once

#include "client/link/boards.hpp"
#include "client/link/channel.hpp"
#include "client/profile/local_server.hpp"
#include "client/profile/passwords.hpp"
#include "client/profile/saved_match.hpp"

namespace redoubt {

/// In words for the player.
struct Obstacle {
  std::string title;
  std::string cause;
  bool is_final = true;  ///< Otherwise it is being tried again.
  bool operator==(const Obstacle&) const = default;
};

struct Network {
  EventLoop& loop;
  LocalServer& local;
  std::function<void()> on_news;  ///< Whenever there may be something new to show.
  Passwords passwords;
  Boards boards;
  /// Told of a server that wants a password which the player has not given.
  std::function<void(const ServerUrl&)> on_locked_out;

  /// Starts the local server if that is the venue.
  void prepare(const Venue& venue) const;

  /// Unset while the local server starts.
  std::optional<ServerUrl> address_of(const Venue& venue) const;

  /// The venue that a link leads to.
  Venue venue_of(const ServerUrl& link) const;

  /// What keeps the channel down, if anything is known to. It is null before there is one.
  std::optional<Obstacle> obstacle(const Venue& venue, const Channel* channel) const;
};

/// "this computer", or the address.
std::string venue_name(const Venue& venue);

}  // namespace redoubt
