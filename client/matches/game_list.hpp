// The games and boards that one server offers, fetched in the background.
#pragma once

#include <map>

#include "client/link/server_link.hpp"
#include "client/matches/network.hpp"
#include "client/matches/sample_feed.hpp"

namespace redoubt {

using Offer = pb::Games::Offer;

class GameList {
 public:
  GameList(Network& network, ServerChoice host);
  GameList(const GameList&) = delete;
  GameList& operator=(const GameList&) = delete;

  /// Call it after any change.
  void update();

  const ServerChoice& host() const { return host_; }
  std::optional<Problem> problem() const;
  bool has_webhook() const { return link_ && link_->welcome().has_webhook(); }

  /// Empty until they arrive. Each game's usual board comes before its others.
  const std::vector<Offer>& offers() const { return offers_; }

  /// Why some of the host's own boards are not among the offers.
  const std::vector<std::string>& board_faults() const { return board_faults_; }

  /// The game on that board or with none on its usual one, or null.
  const Offer* find(std::string_view game, std::string_view board = {}) const;

  /// The game that the installation puts forward, or else the first. Null while there are none.
  const Offer* flagship() const;

  /// The board with the key `tutorial`: the game's, or else any other. Null if there is none.
  const Offer* tutorial(std::string_view game) const;

  /// Null until it arrives.
  std::shared_ptr<const pb::Board> board(const Offer& offer);

  /// The offer that a match was made from, as far as its board's name and hash tell. May be null.
  const Offer* source_of(const pb::MatchInfo& match) const;

  /// Only once there are offers.
  SampleFeed& samples() { return samples_; }

 private:
  Boards::Ask asker();
  void fetch_sample_board(const std::string& hash, const Boards::Done& done);

  Network& network_;
  ServerChoice host_;

  std::vector<Offer> offers_;
  std::vector<std::string> board_faults_;
  std::optional<Problem> refusal_;
  std::map<std::string, std::shared_ptr<const pb::Board>> boards_;
  Boards sample_boards_;
  SampleFeed samples_;
  std::optional<ServerLink> link_;
};

}  // namespace redoubt
