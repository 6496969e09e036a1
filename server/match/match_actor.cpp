// The actor's connections, and the frames that it pushes to them.
#include "server/match/match_actor.hpp"

#include <algorithm>

#include "common/protocol/refusal_codes.hpp"
#include "server/match/replies.hpp"

namespace redoubt {

bool is_full_lobby(const Header& header) {
  return header.phase == Phase::kLobby && std::ranges::none_of(header.seats, &SeatRecord::is_open);
}

MatchActor::MatchActor(MatchPorts& ports, std::shared_ptr<const Ruleset> ruleset, Header header,
                       std::optional<MatchState> state, MatchLimits limits)
    : ports_(ports),
      limits_(limits),
      pipeline_(ports, std::move(ruleset), std::move(header), std::move(state),
                [this](Change& change, bool is_start) { announce(change, is_start); }),
      bots_(ports, pipeline_),
      clock_(ports, pipeline_, limits.lobby_s),
      seat_policy_(ports, pipeline_, clock_, [this](Seat seat) { return is_present(seat); }),
      chat_(ports, pipeline_) {}

void MatchActor::enter(ConnectionId connection, std::string address) {
  connections_[connection].address = std::move(address);
}

void MatchActor::leave(ConnectionId connection) {
  const auto gone = connections_.extract(connection);
  if (!gone) return;
  const ConnectionState& left = gone.mapped();
  spectators_.leave(connection);
  if (left.is_creators || !left.is_ready || (is_player(left.viewer) && !is_present(left.viewer)))
    announce_info();
}

bool MatchActor::may_start() const {
  return is_full_lobby(pipeline_.header()) &&
         std::ranges::all_of(connections_, [](const auto& each) {
           return each.second.is_ready || each.second.viewer == kNobody;
         });
}

void MatchActor::resume() {
  bots_.start_due_bots();
  if (starting_ || !may_start() || !ports_.may_play()) return;
  starting_ = true;
  pipeline_.enqueue(
      [this] {
        // Someone may have left since this was queued.
        if (!may_start()) return Change{};
        Change change{pipeline_.header()};
        change.work.run = [this, now = ports_.now()](Change& started) {
          started.step = set_up(pipeline_.ruleset(), pipeline_.header(), now);
          return std::nullopt;
        };
        change.header->phase = Phase::kRunning;
        return change;
      },
      [this](const auto&) { starting_ = false; });
}

void MatchActor::tick() {
  resume();
  clock_.tick();
  alerts_.tick([this](Seat seat) { return is_present(seat); });
  // Spectators may come and go by the hundred, so everyone is told only now.
  if (pipeline_.state() != nullptr && audience() != announced_audience_) announce_info();
  for (const auto& [id, connection] : connections_) {
    if (connection.viewer != kNobody) send_beacon(id, connection.viewer);
  }
}

void MatchActor::send_beacon(ConnectionId id, Seat viewer) {
  // In the lobby the beacon has revision 0, and only shows that the connection is alive.
  const MatchState* state = pipeline_.state();
  pb::ServerFrame frame = beacon_frame(state != nullptr ? state->feed(viewer) : Feed{});
  clock_.describe(*frame.mutable_beacon());
  ports_.send(id, frame);
}

void MatchActor::administer(const AdminAction& action, CommitPipeline::Done done) {
  std::vector<std::string> addresses;
  for (const auto& [id, connection] : connections_) {
    if (connection.viewer == action.seat) addresses.push_back(connection.address);
  }
  seat_policy_.administer(action, std::move(addresses), std::move(done));
}

void MatchActor::set_aside(const std::string& reason) {
  pipeline_.enqueue([reason]() -> OrRefusal<Change> { throw DamagedSave(reason); },
                    [](const auto&) {});
}

pb::MatchInfo MatchActor::info() const {
  pb::MatchInfo info = match_info(pipeline_.ruleset(), pipeline_.header(), pipeline_.state());
  for (const auto& [id, connection] : connections_) {
    if (!is_player(connection.viewer)) continue;
    pb::MatchInfo::Seat& seat = *info.mutable_seats(static_cast<int>(index_of(connection.viewer)));
    seat.set_present(true);
    if (!connection.is_ready && info.phase() == pb::MatchInfo::LOBBY) seat.set_not_ready(true);
  }
  const auto [names, count] = audience();
  info.mutable_spectators()->Assign(names.begin(), names.end());
  info.set_spectator_count(count);
  info.set_creator_present(info.phase() == pb::MatchInfo::LOBBY && is_creator_present());
  clock_.describe(info);
  seat_policy_.describe(info);
  return info;
}

std::pair<std::vector<std::string>, std::uint32_t> MatchActor::audience() const {
  return {spectators_.names(),
          static_cast<std::uint32_t>(std::ranges::count_if(
              connections_, [](const auto& each) { return each.second.viewer == kSpectator; }))};
}

bool MatchActor::is_idle() const {
  return connections_.empty() && unanswered_ == 0 && !pipeline_.is_busy() && !bots_.any_running();
}

bool MatchActor::waits_for_server() const {
  return is_full_lobby(pipeline_.header()) || bots_.any_due();
}

bool MatchActor::is_present(Seat seat) const {
  return std::ranges::any_of(connections_,
                             [&](const auto& each) { return each.second.viewer == seat; });
}

bool MatchActor::is_creator_present() const {
  return std::ranges::any_of(connections_,
                             [](const auto& each) { return each.second.is_creators; });
}

void MatchActor::subscribe(const Requester& requester, Seat viewer) {
  const auto found = connections_.find(requester.connection);
  if (found == connections_.end()) return;
  ConnectionState& connection = found->second;
  const bool arrives = connection.is_creators || (is_player(viewer) && !is_present(viewer));
  connection.viewer = viewer;
  if (is_player(viewer)) connection.token_hash = pipeline_.header().seats[viewer].token_hash;

  pb::ServerFrame frame;
  pb::Joined& joined = *frame.mutable_joined();
  if (is_player(viewer)) joined.set_seat(index_of(viewer));
  *joined.mutable_catalogue() = pipeline_.ruleset().catalogue();
  *joined.mutable_match() = info();
  pb::ChatLog chat = chat_.log_for(viewer);
  joined.mutable_chat()->Swap(chat.mutable_lines());
  joined.mutable_muted()->Swap(chat.mutable_muted());
  reply(requester, std::move(frame));
  if (pipeline_.state() != nullptr) send_snapshot({requester.connection, 0}, connection, {});
  if (arrives) announce_info(requester.connection);
}

void MatchActor::announce(Change& change, bool is_start) {
  if (change.header) disconnect_unseated();
  if (is_start) {
    for (auto& [id, connection] : connections_) {
      if (connection.viewer != kNobody) send_snapshot({id, 0}, connection, {});
    }
    if (change.step) change.step->deltas.assign(change.step->deltas.size(), nullptr);
  }
  if (change.step) announce_step(*change.step);
  if (change.header) announce_info();
  if (change.chat) announce_line(change);
  if (change.chat_edit) send_chat_log();
  resume();
}

void MatchActor::announce_line(const Change& change) {
  const Input input = change.step ? change.step->record.input : Input::kList;
  pb::ServerFrame frame;
  to_wire(*change.chat, *frame.mutable_chat());
  for (const auto& [id, connection] : connections_) {
    if (!chat_.reaches(*change.chat, connection.viewer)) continue;
    frame.mutable_chat()->set_urgent(
        input == Input::kRewind ||
        (input == Input::kTimeout && change.step->record.seat == connection.viewer));
    ports_.send(id, frame);
  }
}

void MatchActor::send_chat_log(std::optional<Seat> viewer) {
  for (const auto& [id, connection] : connections_) {
    if (connection.viewer != kNobody && (!viewer || connection.viewer == viewer)) send_chat_log(id);
  }
}

void MatchActor::send_chat_log(ConnectionId id) {
  pb::ServerFrame frame;
  *frame.mutable_chat_log() = chat_.log_for(viewer_of(id));
  spectators_.add_lines(id, *frame.mutable_chat_log());
  ports_.send(id, frame);
}

void MatchActor::send_sealed_list(Seat seat, ConnectionId except) {
  for (auto& [id, connection] : connections_) {
    if (connection.viewer == seat && id != except) send_snapshot({id, 0}, connection, {});
  }
}

void MatchActor::announce_step(const Advance& step) {
  const MatchState& state = *pipeline_.state();
  for (const auto& [id, connection] : connections_) {
    if (connection.viewer == kNobody) continue;
    const pb::ServerFrame* delta = step.deltas[state.feed_index(connection.viewer)];
    if (delta == nullptr) continue;
    ports_.send_computed(id, 0, [frame = SharedFrame(step.arena, delta)] { return frame; });
    // A delta does not show whether a new turn has begun, or how long its playback may take.
    if (step.resolved && pipeline_.header().arrangement.clock_s != 0)
      send_beacon(id, connection.viewer);
  }
  alerts_.on_step(step);
}

void MatchActor::disconnect_unseated() {
  for (auto& [id, connection] : connections_) {
    if (!is_player(connection.viewer) ||
        connection.token_hash == pipeline_.header().seats[connection.viewer].token_hash)
      continue;
    connection.viewer = kNobody;
    connection.paging.reset();
    ports_.disconnect(id, {refusal_code::kUnseated, "Your token no longer holds this seat."});
  }
}

void MatchActor::announce_info(std::optional<ConnectionId> except) {
  pb::ServerFrame frame;
  *frame.mutable_match() = info();
  announced_audience_ = audience();
  for (const auto& [id, connection] : connections_) {
    if (connection.viewer != kNobody && id != except) ports_.send(id, frame);
  }
}

void MatchActor::reply(const Requester& requester, pb::ServerFrame frame) {
  frame.set_request(requester.request);
  ports_.send(requester.connection, frame);
}

std::function<void(pb::ServerFrame)> MatchActor::reply_later(const Requester& requester) {
  ++unanswered_;
  ++connections_.at(requester.connection).unanswered;
  return [this, requester](pb::ServerFrame frame) {
    --unanswered_;
    if (const auto connection = connections_.find(requester.connection);
        connection != connections_.end()) {
      --connection->second.unanswered;
      reply(requester, std::move(frame));
    }
  };
}

}  // namespace redoubt
