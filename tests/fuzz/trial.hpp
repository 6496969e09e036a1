// Feeds clients' frames to a real MatchActor. It fails on any exception, on a match set aside, and
// on a reply that a client could not read.
//
// An input's first byte picks the moment of a match to start from: 'L' is the lobby and 'Z' the
// end. Then come records, each "\n>", a client, an action and that action's bytes.
//   client  0 to 3 the seats, 4 a spectator, 5 one that has not joined, else the seat to move
//   action  j or b: a JSON or binary frame
//           J or B: the same, aimed at the open decision, and spliced into a legal list after as
//           many commands as its request number says
//           a: an admin's action, as the digits of its kind and its seat or step
//           f: a save fails. t: a day passes. r: the client reconnects. c: a crash
//           anything else: queued work is done
#pragma once

#include <array>

#include "common/protocol/frame_codec.hpp"
#include "common/view/wire.hpp"
#include "server/library/library.hpp"
#include "server/match/replies.hpp"
#include "server/match/seating.hpp"
#include "server/simulation/fake_world.hpp"
#include "server/simulation/random_play.hpp"
#include "server/transfer/match_file.hpp"

namespace redoubt {

struct Moment {
  MatchState state;
  Submission next_list;
};

struct Recording {
  explicit Recording(Library offered)
      : library(std::move(offered)), ruleset(library.offers().at(0).usual) {
    header = full_header(*ruleset);
    header.arrangement.clock_s = 60;
    play_randomly(*ruleset, header, 1,
                  [this](auto* before, const Submission& list, const Advance& next) {
                    if (before != nullptr) moments.back().next_list = list;
                    moments.push_back({next.state});
                    steps.push_back(next.record);
                  });
  }

  Library library;
  std::shared_ptr<const Ruleset> ruleset;
  Header header;
  std::vector<Moment> moments;
  std::vector<StepRecord> steps;
};

inline void expect_readable(const pb::ServerFrame& frame) {
  pb::ServerFrame copy;
  if (const auto fault = decode_frame(encode_frame(frame, false), false, copy))
    throw std::logic_error(*fault);
}

class Trial {
 public:
  Trial(const Recording& recording, unsigned char start) : recording_(recording) {
    const Ruleset& ruleset = *recording.ruleset;
    if (start == 'L') {
      world_.emplace(recording.ruleset, open_header(ruleset));
    } else {
      const std::size_t step =
          start == 'Z' ? recording.moments.size() - 1 : start % recording.moments.size();
      moment_ = &recording.moments[step];
      Header header = recording.header;
      if (moment_->state.progress.result) header.phase = Phase::kFinished;
      world_.emplace(recording.ruleset, header, moment_->state);
      world_->disk.steps.assign(recording.steps.begin(),
                                recording.steps.begin() + static_cast<std::ptrdiff_t>(step) + 1);
    }
    world_->on_send = [](ConnectionId, const pb::ServerFrame& frame) { expect_readable(frame); };
  }

  void act(char who, char action, std::string_view bytes) {
    std::size_t connection =
        moment_ != nullptr ? index_of(moment_->next_list.seat) % kSeats : kUnjoined;
    if (who >= '0' && who <= '5') connection = static_cast<std::size_t>(who - '0');
    if (std::string_view("jbJB").find(action) != std::string_view::npos) {
      pb::ClientFrame frame;
      if (decode_frame(bytes, action == 'j' || action == 'J', frame)) return;
      if (action < 'a' && moment_ != nullptr) aim(frame);
      receive(connection, frame);
    } else if (action == 'a' && bytes.size() >= 2) {
      const auto kind = static_cast<AdminAction::Kind>(static_cast<unsigned char>(bytes[0] - '0') %
                                                       (AdminAction::kRevive + 1));
      const auto number = static_cast<std::uint8_t>(bytes[1] - '0');
      world_->actor().administer({kind, Seat{number}, {}, number, std::string(bytes.substr(2))},
                                 [](const auto&) {});
    } else if (action == 'f') {
      if (!world_->saves.empty()) world_->finish_save(false);
    } else if (action == 't') {
      world_->clock += 86'400'000;
      world_->actor().tick();
    } else if (action == 'r') {
      if (connections_[connection])
        world_->actor().leave(*std::exchange(connections_[connection], std::nullopt));
    } else if (action == 'c') {
      connections_ = {};
      world_->crash();
    } else {
      work();
    }
  }

  /// Not to the end, or bots in every seat would play a whole match.
  void work() {
    for (int round = 0; round < 3; ++round) {
      if (!world_->saves.empty()) world_->finish_save(true);
      if (!world_->jobs.empty()) world_->run_job();
    }
    for (const Incident incident : world_->incidents) {
      if (incident == Incident::kSetAside || incident == Incident::kBotFault)
        throw std::logic_error("The match was harmed.");
    }
  }

 private:
  static constexpr std::size_t kSeats = 4;
  static constexpr std::size_t kUnjoined = 5;

  void aim(pb::ClientFrame& frame) const {
    const auto splice = [&](auto& request, google::protobuf::RepeatedPtrField<pb::Command>& list) {
      request.set_decision(moment_->state.open_decision(moment_->next_list.seat));
      Commands commands = moment_->next_list.commands;
      const Commands given = from_wire(list);
      const auto place =
          static_cast<std::ptrdiff_t>(std::min<std::size_t>(frame.request(), commands.size()));
      if (!frame.has_submit()) commands.resize(static_cast<std::size_t>(place));
      commands.insert(commands.begin() + place, given.begin(), given.end());
      list.Clear();
      to_wire(commands, list);
    };
    if (frame.has_submit())
      splice(*frame.mutable_submit(), *frame.mutable_submit()->mutable_commands());
    if (frame.has_preview())
      splice(*frame.mutable_preview(), *frame.mutable_preview()->mutable_draft());
    if (frame.has_suggest())
      splice(*frame.mutable_suggest(), *frame.mutable_suggest()->mutable_draft());
  }

  /// As RequestRouter routes the frames.
  void receive(std::size_t connection, const pb::ClientFrame& frame) {
    if (frame.has_create()) return create(frame.create());
    if (frame.has_get_board())
      return expect_readable(
          board_frame(*recording_.ruleset->edition->board, frame.get_board().from()));
    if (frame.has_get_record()) {
      record_page(*recording_.ruleset->edition, world_->disk.header, world_->disk.reader(),
                  frame.get_record().from());
      return;
    }
    if (frame.has_hello() || frame.has_get_sample() || frame.has_get_artwork() ||
        frame.has_list_games() || frame.has_list_matches() || frame.has_share() ||
        frame.body_case() == pb::ClientFrame::BODY_NOT_SET)
      return;
    if (!connections_[connection]) {
      connections_[connection] = world_->connect();
      const Seat viewer = connection < kSeats ? static_cast<Seat>(connection) : kSpectator;
      if (connection != kUnjoined)
        world_->actor().receive(*connections_[connection], join_frame(viewer));
    }
    world_->actor().receive(*connections_[connection], frame);
  }

  void create(const pb::Create& request) const {
    const Library& library = recording_.library;
    const auto ruleset = library.for_new_match(
        request.game(), request.board(), {request.settings().begin(), request.settings().end()});
    const auto header =
        ruleset.and_then([&](const auto& chosen) { return new_header(*chosen, request); });
    if (!header) return expect_readable(refused_frame(header.error()));
    set_up(**ruleset, full_header(**ruleset), 0);
  }

  const Recording& recording_;
  const Moment* moment_ = nullptr;
  std::optional<FakeWorld> world_;
  std::array<std::optional<ConnectionId>, kUnjoined + 1> connections_;
};

/// `handles` may take a record for itself.
inline void run_trial(
    const Recording& recording, std::string_view input,
    const std::function<bool(char action, std::string_view bytes)>& handles = nullptr) {
  constexpr int kMostRecords = 8;
  constexpr std::string_view kMark = "\n>";
  if (input.empty()) return;
  Trial trial(recording, static_cast<unsigned char>(input[0]));
  std::size_t mark = input.find(kMark);
  for (int count = 0; count < kMostRecords && mark != input.npos; ++count) {
    const std::size_t start = mark + kMark.size();
    mark = input.find(kMark, start);
    const std::string_view record = input.substr(start, mark - start);
    if (record.size() < 2 || (handles && handles(record[1], record.substr(2)))) continue;
    trial.act(record[0], record[1], record.substr(2));
  }
  trial.work();
}

}  // namespace redoubt
