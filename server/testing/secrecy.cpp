#include "server/testing/secrecy.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/view/wire.hpp"
#include "server/match/step_json.hpp"
#include "server/simulation/fake_world.hpp"
#include "server/simulation/random_play.hpp"

namespace redoubt {
namespace {

using Frames = std::vector<pb::ServerFrame>;

/// One of the two matches, and what it sends the viewer.
class Witness {
 public:
  Witness(const std::shared_ptr<const Ruleset>& ruleset, const Header& header,
          const MatchState& state, Seat viewer)
      : world_(ruleset, header, state), viewer_(viewer) {}

  const MatchState& state() const { return world_.state(); }

  Frames connect_and_ask(const std::vector<pb::ClientFrame>& requests) {
    connection_ = world_.connect();
    world_.actor().receive(connection_, join_frame(viewer_));
    for (const pb::ClientFrame& request : requests) {
      world_.actor().receive(connection_, request);
      world_.settle();
    }
    world_.actor().tick();
    const auto frames = std::exchange(world_.inbox[connection_], {});
    return {frames.begin(), frames.end()};
  }

  /// What the viewer gets of the step and then on reconnecting, unless the list is refused.
  std::optional<Frames> play(Seat actor, Draft list) {
    const std::uint32_t step = state().step;
    world_.actor().receive(actor == viewer_ ? connection_ : world_.seat(actor),
                           submit_frame(state().open_decision(actor), "list", list));
    world_.settle();
    if (state().step == step) return std::nullopt;
    Frames frames(world_.inbox[connection_].begin(), world_.inbox[connection_].end());
    for (auto& frame : connect_and_ask({})) frames.push_back(std::move(frame));
    return frames;
  }

 private:
  FakeWorld world_;
  Seat viewer_;
  ConnectionId connection_{};
};

/// A waiting viewer's plans for its next turn, and a look at the whole truth.
std::vector<pb::ClientFrame> probes_ahead(const MatchState& state, Seat viewer) {
  std::vector<pb::ClientFrame> frames{preview_request(0, {})};
  if (const auto later =
          is_player(viewer) ? state.position->outlook(viewer)->ahead() : std::nullopt) {
    const std::vector<PieceId> ready = later->known->options({}, {})->ready;
    if (!ready.empty()) {
      const PieceId& own = ready[state.step % ready.size()];
      frames.push_back(preview_request(0, {}, {&own, 1}));
      const auto options = later->known->options({}, {&own, 1})->options;
      if (!options.empty()) frames.push_back(preview_request(0, options.back().commands));
    }
  }
  for (pb::ClientFrame& frame : frames) frame.mutable_preview()->set_ahead(true);
  frames.push_back(preview_request(1, {}));
  frames.emplace_back().mutable_get_history()->set_everything(true);
  return frames;
}

/// Honest planning, and the fishing that a cheat would try.
std::vector<pb::ClientFrame> probes(const MatchState& state, Seat viewer, const Submission& list,
                                    Random& random) {
  const std::uint32_t decision = is_player(viewer) ? state.open_decision(viewer) : 0;
  if (decision == 0) return probes_ahead(state, viewer);
  const auto outlook = state.position->outlook(viewer);
  const Commands draft = list.seat == viewer ? list.commands : outlook->default_orders();
  const View truth = state.view_for(kReferee);

  std::vector<pb::ClientFrame> frames{preview_request(decision, draft), {}};
  frames.back().mutable_suggest()->set_decision(decision);
  const auto ready = outlook->options({}, {})->ready;
  for (int i = 0; i < 4 && !ready.empty() && !truth.places.empty(); ++i) {
    const PieceId own = random.pick(ready);
    const PieceId any = random.pick(truth.pieces).id;
    frames.push_back(preview_request(decision, {}, {&any, 1}));
    frames.push_back(preview_request(decision, {}, {&own, 1}));
    frames.back().mutable_preview()->set_aim(index_of(random.pick(truth.places).id));
    frames.back().mutable_preview()->set_place(index_of(random.pick(truth.pieces).place));
    auto options = outlook->options({}, {&own, 1})->options;
    std::erase_if(options, [](const Option& option) { return option.commands.empty(); });
    if (options.empty()) continue;
    Commands bent = random.pick(options).commands;
    frames.push_back(preview_request(decision, bent));
    bent[0].places.push_back(random.pick(truth.places).id);
    frames.push_back(preview_request(decision, bent));
    bent[0].pieces = {any};
    frames.push_back(submit_frame(decision, "bent", bent));
  }
  return frames;
}

std::optional<std::string> difference(const Frames& real, const Frames& twin) {
  for (std::size_t i = 0; i < std::max(real.size(), twin.size()); ++i) {
    const auto at = [i](const Frames& frames) {
      return i < frames.size() ? frames[i] : pb::ServerFrame{};
    };
    if (at(real).SerializeAsString() != at(twin).SerializeAsString()) {
      return fmt::format("{}\nagainst\n{}", at(real).ShortDebugString(),
                         at(twin).ShortDebugString());
    }
  }
  return std::nullopt;
}

/// A roll names the acting seat and a place, so a viewer may get it only with a full account.
std::optional<std::string> leaked_roll(const Advance& next) {
  const auto announcements = read_events(next.record.events, read_rolls(next.record.rolls));
  for (std::size_t feed = 0; feed < next.deltas.size(); ++feed) {
    if (next.deltas[feed] == nullptr) continue;
    std::vector<Roll> allowed;
    for (const Announcement& each : announcements) {
      if (!each.echo && each.reaches(next.state.viewer_of(feed)))
        allowed.insert(allowed.end(), each.event.rolls.begin(), each.event.rolls.end());
    }
    for (const pb::Event& event : next.deltas[feed]->delta().events()) {
      const Event told = from_wire(event);
      for (const Roll& roll : told.rolls) {
        if (std::ranges::count(allowed, roll) == 0)
          return fmt::format("Step {} sends a roll with a partial account: {}", next.state.step,
                             event.ShortDebugString());
      }
    }
  }
  return std::nullopt;
}

std::optional<std::string> compare_twins(const std::shared_ptr<const Ruleset>& ruleset,
                                         const Header& header, const MatchState& state, Seat viewer,
                                         const Submission& list, const Disguise& disguise,
                                         Random& random, SecrecyReport& report) {
  MatchState twin_state = state;
  twin_state.position = ruleset->rules->decode(disguise.save);
  if (twin_state.position->broken_invariant()) return std::nullopt;
  present_feeds(twin_state);
  Witness real(ruleset, header, state, viewer);
  Witness twin(ruleset, header, twin_state, viewer);

  auto requests = probes(state, viewer, list, random);
  ++report.compared_at_rest;
  if (auto leak = difference(real.connect_and_ask(requests), twin.connect_and_ask(requests)))
    return leak;

  const auto real_frames = real.play(list.seat, list.commands);
  const auto twin_frames = twin.play(list.seat, disguise.list);
  if (list.seat == viewer && real_frames.has_value() != twin_frames.has_value()) {
    return "A hidden fact decided whether the viewer's list was accepted.";
  }
  // Whose decision is open is a public fact, and so is everything once the match has ended.
  if (!real_frames || !twin_frames || real.state().progress.result ||
      real.state().progress.pending != twin.state().progress.pending ||
      disguise.is_uncovered(real.state().encode(), twin.state().encode())) {
    return std::nullopt;
  }
  ++report.compared_after_a_step;
  if (auto leak = difference(*real_frames, *twin_frames)) return leak;
  if (disguise.list == list.commands || real.state().sealed_list(list.seat) == nullptr)
    return std::nullopt;

  // The two now hold different sealed lists, which no answer to the viewer may depend on.
  std::erase_if(requests, [](const pb::ClientFrame& request) { return request.has_submit(); });
  requests.emplace_back().mutable_get_snapshot();
  ++report.compared_while_sealed;
  return difference(real.connect_and_ask(requests), twin.connect_and_ask(requests));
}

}  // namespace

SecrecyReport test_secrecy(const std::shared_ptr<const Ruleset>& ruleset, const FogReading& reading,
                           std::uint64_t seed) {
  SecrecyReport report;
  Random random(~seed);
  const Header header = full_header(*ruleset, seed);
  play_randomly(*ruleset, header, seed,
                [&](const MatchState* state, const Submission& list, const Advance& next) {
                  if (!report.leak) report.leak = leaked_roll(next);
                  if (state == nullptr) return;
                  const Save save = state->encode();
                  for (const Seat viewer :
                       {list.seat, state->viewer_of(random.below(state->feeds.size())), Seat{0}}) {
                    const auto disguise =
                        report.leak ? std::nullopt : reading(*ruleset, save, viewer, list, random);
                    if (!disguise) continue;
                    if (auto leak = compare_twins(ruleset, header, *state, viewer, list, *disguise,
                                                  random, report)) {
                      report.leak =
                          fmt::format("Seed {}, after step {}, viewer {}, {}:\n{}", seed,
                                      state->step, index_of(viewer), disguise->change, *leak);
                    }
                  }
                });
  return report;
}

}  // namespace redoubt
