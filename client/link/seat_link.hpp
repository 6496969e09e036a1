// All that a client holds for one seat. It knows no socket or clock: frames come in and go out.
#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/link/boards.hpp"
#include "client/link/event_log.hpp"
#include "client/link/planner.hpp"
#include "client/link/team_signals.hpp"

namespace redoubt {

/// Save it before joining: the token is the only way back to the seat.
struct Credentials {
  std::string token;  ///< Empty for a spectator.
  std::string nonce;
  std::string name;
  std::optional<Seat> seat;  ///< The one wanted; else the first that is open.
  std::string seed_hash;     ///< As the server first gave it, to check the dice against.

  std::string player_key;     ///< The device's key for this server, if it has one.
  std::string creator_token;  ///< If the match was made on this device.

  static Credentials fresh(std::string name, std::optional<Seat> seat = std::nullopt);

  /// Call it on first seeing the match, before the nonce is sent.
  void meet(const pb::MatchInfo& match);

  bool operator==(const Credentials&) const = default;
};

/// Forty random bits: an id need only differ from the seat's others for the same decision.
std::string random_submission_id();

class SeatLink {
 public:
  /// Submission ids come from `make_id`, or else are random.
  SeatLink(Credentials credentials, Boards& boards, Requests::Transmit transmit,
           Planner::MakeId make_id = {});
  SeatLink(const SeatLink&) = delete;
  SeatLink& operator=(const SeatLink&) = delete;

  void on_welcome(const pb::Welcome& welcome);
  void on_frame(const pb::ServerFrame& frame);
  void on_lost();

  bool is_joined() const { return joined_; }
  const std::optional<Refusal>& join_refusal() const { return join_refusal_; }
  const Credentials& credentials() const { return credentials_; }

  /// kSpectator, or kNobody before the first join.
  Seat seat() const { return seat_; }
  const pb::MatchInfo& match() const { return match_; }
  /// Empty if the server sends no push messages.
  const std::string& push_key() const { return push_key_; }
  /// Whether the server posts this match's turns to its host's chat channel.
  bool is_announced() const {
    return has_webhook_ && (match_.arrangement().listed() || match_.arrangement().announced());
  }
  const pb::Catalogue& catalogue() const { return catalogue_; }

  /// Null until it has arrived; the lexicon is empty till then.
  const std::shared_ptr<const pb::Board>& board() const { return board_; }
  const Lexicon& lexicon() const { return lexicon_; }

  const ViewSync& sync() const { return sync_; }
  const View& view() const { return sync_.view(); }
  const EventLog& log() const { return log_; }
  const std::deque<pb::ChatLine>& chat() const { return chat_; }
  /// The time of the last line that the player has been shown.
  std::int64_t chat_read() const { return chat_read_; }
  void set_chat_read(std::int64_t at) { chat_read_ = at; }
  /// The seats whose chat this one has asked not to be sent.
  bool has_muted(Seat seat) const { return std::ranges::count(muted_, index_of(seat)) > 0; }
  /// The latest urgent notice, once.
  std::string take_notice() { return std::exchange(notice_, {}); }
  TeamSignals& signals() { return signals_; }
  const TeamSignals& signals() const { return signals_; }
  Planner& planner() { return planner_; }
  const Planner& planner() const { return planner_; }

  /// For other requests, such as history. A reply is lost with its connection.
  Requests& requests() { return requests_; }

  /// Whether the match has ended, and its last View, its seed and every event are here.
  bool has_whole_match() const;

  /// It rises with each connection. Requests made before that are never answered.
  std::uint32_t joins() const { return joins_; }

 private:
  void join();
  void on_joined(const pb::ServerFrame& reply);
  void on_push(const pb::ServerFrame& frame);
  void note_allies();

  Credentials credentials_;
  Boards& boards_;
  Requests requests_;
  ViewSync sync_{requests_};
  EventLog log_{requests_};
  TeamSignals signals_{requests_};
  Planner planner_;

  bool joined_ = false;
  std::optional<Refusal> join_refusal_;
  Seat seat_ = kNobody;
  pb::MatchInfo match_;
  std::string push_key_;
  bool has_webhook_ = false;
  pb::Catalogue catalogue_;
  std::shared_ptr<const pb::Board> board_;
  Lexicon lexicon_;
  std::deque<pb::ChatLine> chat_;
  std::int64_t chat_read_ = 0;
  std::vector<std::uint32_t> muted_;
  std::string notice_;
  std::uint32_t joins_ = 0;
};

}  // namespace redoubt
