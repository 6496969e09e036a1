// This screen's part in one match: it makes the match if need be, holds a link for each of its
// seats, and sees that every token is on disk before a server hears of it.
#pragma once

#include <memory>

#include "client/link/match_link.hpp"
#include "client/link/server_link.hpp"
#include "client/profile/draft_keeper.hpp"
#include "client/profile/network.hpp"

namespace redoubt {

class Sitting {
 public:
  Sitting(Network& network, const MatchShelf& shelf, SavedMatch match);
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;

  /// Call it after any news, and after a draft is edited.
  void update();

  const SavedMatch& saved() const { return saved_; }
  std::optional<Obstacle> obstacle() const;

  /// The seats held here, in the order taken. These links last as long as the sitting does.
  std::vector<MatchLink*> seats() const;

  /// Whether a seat has been asked for, and neither given nor refused.
  bool is_joining() const { return seats().size() < saved_.seats.size(); }

  /// A link that knows the match: the first seat's, or else a spectator's. Null until one does.
  MatchLink* front() const;

  void take_seat(Seat seat, std::string name);

  /// Only for the creator.
  void seat_bot(Seat seat, const std::string& level);

  /// In the lobby.
  void leave_seat(MatchLink& link);

  /// For a finished match with a seat here. `rematch` has the answer, with the same seats wanted.
  void ask_for_rematch();
  const std::optional<SavedMatch>& rematch() const { return rematch_; }

  /// The last thing to go wrong that does not end the sitting, until it is dismissed.
  const std::string& mishap() const { return mishap_; }
  void dismiss_mishap() { mishap_.clear(); }

 private:
  void create(const ServerUrl& server);
  void on_created(const pb::ServerFrame& reply);
  void open_links(const ServerUrl& match);
  void follow(const SavedSeat& seat, MatchLink& link);
  void record(const MatchShelf::Change& change);
  std::unique_ptr<MatchLink> link_for(const ServerUrl& match, Credentials credentials) const;

  Network& network_;
  const MatchShelf& shelf_;
  SavedMatch saved_;
  std::optional<Obstacle> failure_;
  std::string mishap_;
  std::string leaving_;  ///< The token of a seat that is being left on purpose.
  std::optional<SavedMatch> rematch_;
  bool has_warned_of_disk_ = false;
  DraftKeeper drafts_;
  std::optional<ServerLink> creator_;
  std::unique_ptr<MatchLink> spectator_;
  std::map<std::string, std::unique_ptr<MatchLink>> links_;  ///< By token.
};

}  // namespace redoubt
