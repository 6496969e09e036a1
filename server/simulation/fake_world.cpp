#include "server/simulation/fake_world.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/view/wire.hpp"
#include "server/match/replay.hpp"
#include "server/match/replies.hpp"
#include "server/match/seating.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {

std::string token_of(Seat seat) { return to_hex(sha256(fmt::format("token {}", index_of(seat)))); }

Header open_header(const Ruleset& ruleset, std::uint64_t seed) {
  pb::Create create;
  create.set_token(token_of(Seat{0}));
  Header header = new_header(ruleset, create).value();
  header.code = fmt::format("MATCH{}", seed);
  header.seed = sha256(header.code);
  return header;
}

Header full_header(const Ruleset& ruleset, std::uint64_t seed) {
  Header header = open_header(ruleset, seed);
  for (const Seat seat : header.seats.ids()) {
    header = take_seat(ruleset, header, join_frame(seat).join())->changed.value();
  }
  header.phase = Phase::kRunning;
  return header;
}

pb::ClientFrame join_frame(Seat seat) {
  pb::ClientFrame frame;
  if (seat == kSpectator) {
    frame.mutable_watch();
    return frame;
  }
  pb::Join& join = *frame.mutable_join();
  join.set_token(token_of(seat));
  join.set_seat(index_of(seat));
  join.set_name(fmt::format("Player {}", index_of(seat)));
  join.set_nonce(to_hex(sha256(join.name())));
  return frame;
}

pb::ClientFrame submit_frame(std::uint32_t decision, const std::string& id, Draft commands) {
  pb::ClientFrame frame;
  frame.mutable_submit()->set_decision(decision);
  frame.mutable_submit()->set_id(id);
  to_wire(commands, *frame.mutable_submit()->mutable_commands());
  return frame;
}

pb::ClientFrame preview_request(std::uint32_t decision, Draft draft, Selection selection) {
  pb::ClientFrame frame;
  frame.mutable_preview()->set_decision(decision);
  to_wire(draft, *frame.mutable_preview()->mutable_draft());
  to_wire(selection, *frame.mutable_preview()->mutable_selection());
  if (selection.place != kNowhere) frame.mutable_preview()->set_place(index_of(selection.place));
  if (selection.aim != kNowhere) frame.mutable_preview()->set_aim(index_of(selection.aim));
  return frame;
}

void FakeDisk::write(const Commit& commit) {
  if (commit.header) header = *commit.header;
  if (commit.chat) chat.push_back(*commit.chat);
  if (commit.draft) drafts[commit.draft->seat] = *commit.draft;
  if (!commit.step) return;
  std::erase_if(steps, [&](const StepRecord& step) {
    return commit.step->input == Input::kRewind && step.number >= commit.step->number;
  });
  steps.push_back(*commit.step);
}

StepReader FakeDisk::reader() const {
  return [this](std::uint32_t from, const StepVisitor& visit) { reader_of(steps)(from, visit); };
}

FakeWorld::FakeWorld(std::shared_ptr<const Ruleset> rules, Header header,
                     std::optional<MatchState> state)
    : ruleset(std::move(rules)), disk{std::move(header)} {
  if (!state) disk.header.phase = Phase::kLobby;
  actor_ = std::make_unique<MatchActor>(*this, ruleset, disk.header, std::move(state));
  actor_->resume();
  settle();
}

void FakeWorld::crash() {
  saves.clear();
  jobs.clear();
  inbox.clear();
  std::optional<MatchState> state;
  if (!disk.steps.empty()) state = load_match(*ruleset, disk.reader());
  actor_ = std::make_unique<MatchActor>(*this, ruleset, disk.header, std::move(state));
  actor_->resume();
}

void FakeWorld::settle() {
  while (!saves.empty() || !jobs.empty()) {
    if (!saves.empty()) finish_save(true);
    if (!jobs.empty()) run_job();
  }
}

void FakeWorld::finish_save(bool works) {
  const PendingSave pending = std::move(saves.front());
  saves.pop_front();
  if (works) disk.write(pending.commit);
  pending.done(works);
}

void FakeWorld::run_job() {
  const auto job = std::move(jobs.front());
  jobs.pop_front();
  job();
}

ConnectionId FakeWorld::connect(std::string address) {
  const ConnectionId connection{++connections_};
  actor_->enter(connection, std::move(address));
  return connection;
}

ConnectionId FakeWorld::seat(Seat viewer) {
  const ConnectionId connection = connect();
  const auto reply = ask(connection, join_frame(viewer));
  if (!reply.has_joined()) throw std::logic_error(reply.refused().reason());
  inbox[connection].clear();
  return connection;
}

pb::ServerFrame FakeWorld::ask(ConnectionId connection, pb::ClientFrame frame) {
  constexpr std::uint32_t kRequest = 99;
  frame.set_request(kRequest);
  actor_->receive(connection, frame);
  settle();
  auto& frames = inbox[connection];
  const auto found = std::ranges::find(frames, kRequest, &pb::ServerFrame::request);
  if (found == frames.end()) throw std::logic_error("The request got no reply.");
  pb::ServerFrame reply = std::move(*found);
  frames.erase(found);
  return reply;
}

void FakeWorld::send(ConnectionId connection, const pb::ServerFrame& frame) {
  if (on_send) on_send(connection, frame);
  inbox[connection].push_back(frame);
}

void FakeWorld::disconnect(ConnectionId connection, const Refusal& reason) {
  send(connection, refused_frame(reason));
}

std::vector<ChatRecord> FakeWorld::recent_chat(Seat viewer) {
  std::vector<ChatRecord> lines = disk.chat;
  std::erase_if(lines, [&](const ChatRecord& line) { return !line.audience.has(viewer); });
  return lines;
}

void FakeWorld::create(Header header, std::function<void(const OrRefusal<std::string>&)> done) {
  created.push_back(std::move(header));
  jobs.emplace_back(
      [done = std::move(done), code = fmt::format("NEXT{}", created.size())] { done(code); });
}

void FakeWorld::report(Incident incident, std::string_view /*detail*/) {
  if (incident == Incident::kTurn) {
    ++turns_announced;
  } else {
    incidents.push_back(incident);
  }
}

void FakeWorld::save(Commit commit, std::function<void(bool)> done) {
  saves.push_back({std::move(commit), std::move(done)});
}

void FakeWorld::run_bot(ConnectionId /*asker*/, bool /*is_long*/, std::function<void(Random&)> work,
                        std::function<void()> done) {
  jobs.emplace_back([this, work = std::move(work), done = std::move(done)] {
    work(bot_random_);
    done();
  });
}

void FakeWorld::run_step(const std::string& /*payer*/, std::size_t /*commands*/,
                         std::function<void()> work, std::function<void()> done) {
  work();
  if (steps_run_later) return jobs.push_back(std::move(done));
  done();
}

void FakeWorld::read_history(ConnectionId /*asker*/, const HistoryQuery& query,
                             std::function<void(std::optional<pb::History>)> done) {
  jobs.emplace_back([this, query, done = std::move(done)] {
    done(history_page(*ruleset, disk.reader(), query));
  });
}

OrRefusal<std::optional<StepRecord>> FakeWorld::find_submission(Seat seat, std::uint32_t decision,
                                                                const std::string& id) {
  for (const StepRecord& step : disk.steps) {
    if (step.seat == seat && step.decision == decision && step.submission_id == id) return step;
  }
  return std::nullopt;
}

std::optional<Commands> FakeWorld::kept_draft(Seat seat, std::uint32_t decision) {
  const auto found = disk.drafts.find(seat);
  if (found == disk.drafts.end() || found->second.decision != decision) return std::nullopt;
  return read_commands(found->second.commands);
}

}  // namespace redoubt
