// This screen's part in one match: it makes the match if need be, holds a link for each of its
// seats, and sees that every token is on disk before it is sent.
#pragma once

#include <memory>

#include "client/link/match_link.hpp"
#include "client/link/server_link.hpp"
#include "client/matches/draft_saver.hpp"
#include "client/matches/network.hpp"

namespace redoubt {

class MatchSession {
 public:
  MatchSession(Network& network, const SavedMatches& saved_matches, SavedMatch match);
  MatchSession(const MatchSession&) = delete;
  MatchSession& operator=(const MatchSession&) = delete;

  /// Call it after any change, and after a draft is edited.
  void update();

  const SavedMatch& saved() const { return saved_; }
  std::optional<Problem> problem() const;

  /// The seats held here, in the order taken. A link lasts until its seat is left or lost in the
  /// lobby.
  std::vector<MatchLink*> seats() const;

  /// Whether a seat has been asked for, and neither given nor refused.
  bool is_joining() const { return seats().size() < saved_.seats.size(); }

  /// A link that knows the match: the first seat's, or else a spectator's. Null until one does.
  MatchLink* main_link() const;

  void take_seat(Seat seat, std::string name);

  /// For the creator, or for a seated player while the creator is away.
  bool may_seat_bots() const;
  void seat_bot(Seat seat, const std::string& level);

  /// In the lobby.
  void leave_seat(MatchLink& link);

  // Each of these is sent when it changes, and again on each new connection.
  void set_alerts(const pb::SetAlerts& alerts);
  void set_ready(bool is_ready);
  void name_spectator(const std::string& name);

  /// For a match on this computer: opens it to the local network, or closes it again.
  void share(pb::Share::Action action);
  /// Empty unless it is shared. The likeliest to work is first.
  const std::vector<std::string>& shared_links() const { return shared_links_; }

  /// For a finished match with a seat here. `rematch` has the answer, and the seats to take.
  void ask_for_rematch(bool swaps_sides);
  const std::optional<SavedMatch>& rematch() const { return rematch_; }

  /// The last thing to go wrong that does not end the session, or the last urgent notice from the
  /// server, until it is dismissed.
  const std::optional<Problem>& notice() const { return notice_; }
  void dismiss_notice() { notice_.reset(); }

 private:
  void create(const ServerUrl& server);
  void on_created(const pb::ServerFrame& reply);
  void open_links(const ServerUrl& match);
  void follow(const SavedSeat& seat, MatchLink& link);
  void ask_once_connected();
  void keep_sent(MatchLink& link, const pb::ClientFrame& frame);
  void report_error(std::string cause) { notice_ = Problem{"That did not work", std::move(cause)}; }
  void record(const SavedMatches::Change& change);
  std::unique_ptr<MatchLink> link_for(const ServerUrl& match, Credentials credentials) const;

  Network& network_;
  const SavedMatches& saved_matches_;
  SavedMatch saved_;
  std::optional<Problem> failure_;
  std::optional<Problem> notice_;
  std::string leaving_;  ///< The token of a seat that is being left on purpose.
  std::optional<SavedMatch> rematch_;
  bool has_warned_of_disk_ = false;
  std::pair<MatchLink*, std::uint32_t> asked_on_{};
  std::vector<std::string> shared_links_;
  /// By token and kind of request: the number of the join on which it was sent, and its bytes.
  std::map<std::pair<std::string, int>, std::pair<std::uint32_t, std::string>> sent_;
  DraftSaver drafts_;
  std::optional<ServerLink> creator_;
  std::unique_ptr<MatchLink> spectator_;
  std::map<std::string, std::unique_ptr<MatchLink>> links_;  ///< By token.
};

}  // namespace redoubt
