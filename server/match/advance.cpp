#include "server/match/advance.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/protocol/refusal_codes.hpp"
#include "common/view/changes.hpp"
#include "common/view/hash.hpp"
#include "common/view/wire.hpp"
#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

constexpr std::uint32_t kLeastStepsBetweenCheckpoints = 64;

/// So checkpoints take no more than about half of the disk, and loading reads about twice the
/// state at most.
bool is_checkpoint_due(const MatchState& state) {
  return !state.checkpoint || (state.step - *state.checkpoint >= kLeastStepsBetweenCheckpoints &&
                               state.stored.since >= state.stored.checkpoint);
}

/// What a step did, besides changing the state. A sealed list does none of it.
struct StepEffects {
  bool resolved = false;
  std::vector<ListOutcomes> outcomes;
  std::vector<Roll> rolls;
  std::vector<Announcement> events;
  Audience stirred;
};

void open_decisions(MatchState& state) {
  for (const Pending& pending : state.progress.pending) {
    ++state.feeds.at(index_of(pending.seat)).counters.decision;
  }
}

StepEffects adopt(Step step, const Dice& dice, MatchState& state) {
  if (const auto broken = step.state->broken_invariant()) throw BrokenInvariant(*broken);
  StepEffects effects{true, {}, dice.rolls(), std::move(step.events), step.stirred};
  for (std::size_t i = 0; i < state.sealed.size(); ++i) {
    effects.outcomes.push_back({state.sealed[i].step, std::move(step.outcomes.at(i))});
  }
  state.sealed.clear();
  state.position = std::move(step.state);
  state.progress = state.position->progress();
  if (state.progress.pending.empty() != state.progress.result.has_value()) {
    throw BrokenInvariant("A match must have either an open decision or a result.");
  }
  open_decisions(state);
  state.drawn = dice.drawn();
  std::erase_if(state.drawn,
                [&](const auto& run) { return run.first.round < state.progress.round; });
  return effects;
}

/// The frames of a usual step fit in one block, so they cost one allocation.
std::shared_ptr<google::protobuf::Arena> arena_for_deltas() {
  struct Block {
    Block() : arena(bytes.data(), bytes.size()) {}  // NOLINT(*-member-init): the arena fills them.
    alignas(8) std::array<char, 6 << 10> bytes;
    google::protobuf::Arena arena;
  };
  const auto block = std::make_shared<Block>();
  return {block, &block->arena};
}

/// Brings one feed up to date, and returns its delta unless the viewer noticed nothing.
const pb::ServerFrame* update_feed(Advance& next, std::size_t index, Audience stirred,
                                   std::span<const Announcement> events) {
  const Seat viewer = next.state.viewer_of(index);
  Feed& feed = next.state.feeds[index];
  auto* frame = google::protobuf::Arena::CreateMessage<pb::ServerFrame>(next.arena.get());
  pb::Delta& delta = *frame->mutable_delta();
  pb::Changes& changes = *delta.mutable_changes();
  if (stirred.has(viewer)) {
    View board = next.state.board_for(viewer);
    feed.hash += write_changes(*feed.board, board, changes);
    if (!is_empty(changes)) feed.board = std::make_shared<const View>(std::move(board));
  }
  Status status = next.state.status_for(viewer);
  feed.hash += write_changes(feed.status, status, changes);
  feed.status = std::move(status);
  for (const Announcement& announcement : events) {
    if (announcement.reaches(viewer)) add_event(announcement, delta);
  }
  if (delta.events().empty() && is_empty(changes)) return nullptr;

  feed.counters.last_event += static_cast<std::uint32_t>(delta.events_size());
  delta.set_base(feed.counters.revision);
  delta.set_revision(++feed.counters.revision);
  delta.set_hash(feed.hash);
  delta.set_last_event(feed.counters.last_event);
  return frame;
}

std::string changes_to_store(const MatchState* before, const MatchState& after) {
  if (before == nullptr) return write_save_changes({}, after.encode());
  if (before->position != after.position)
    return write_save_changes(before->encode(), after.encode());
  return write_save_changes(before->with_own_tables({}), after.with_own_tables({}));
}

/// Many steps roll nothing, so the key is worked out at the first roll.
Dice dice_for(const Header& header, std::uint32_t step, Dice::Drawn drawn) {
  return Dice(
      [&header, step, key = std::optional<Digest>()](const Stream& stream, std::uint32_t index,
                                                     std::uint32_t sides) mutable {
        if (!key) key = dice_key(header.seed_at(step), header.nonces());
        return roll_value(*key, stream, index, sides);
      },
      std::move(drawn), header.rewinds_by(step) * kRollsBetweenRewinds);
}

/// Updates the feeds and completes the record. `before` is null for the set-up.
void done(const Ruleset& ruleset, const MatchState* before, const StepEffects& effects,
          Advance& next) {
  MatchState& state = next.state;
  const Audience stirred = state.progress.result ? Audience::everyone() : effects.stirred;
  next.arena = arena_for_deltas();
  next.deltas.reserve(state.feeds.size());
  for (std::size_t index = 0; index < state.feeds.size(); ++index) {
    next.deltas.push_back(update_feed(next, index, stirred, effects.events));
  }

  StepRecord& record = next.record;
  next.resolved = effects.resolved;

  record.number = state.step;
  record.outcomes = write_outcomes(effects.outcomes);
  record.rolls = write_rolls(effects.rolls);
  record.events = write_events(effects.events, effects.rolls, ruleset.lexicon);
  record.checkpoint = effects.resolved && is_checkpoint_due(state);
  if (record.checkpoint) state.checkpoint = state.step;
  record.changes = changes_to_store(record.checkpoint ? nullptr : before, state);
  state.stored.add(record);
  record.round = state.progress.round;
  for (const Pending& pending : state.progress.pending) {
    if (state.waits_for(pending.seat)) record.waiting |= 1U << index_of(pending.seat);
  }
  record.rules_version = ruleset.entry.rules_version;
  record.state_version = ruleset.entry.state_version;
  record.turn_began = state.turn_began;
  state.chain = record.chain = chain_link(state.chain, record);
}

}  // namespace

std::optional<Refusal> decision_refusal(const MatchState& state, Seat seat,
                                        std::uint32_t decision) {
  const std::uint32_t open = state.open_decision(seat);
  if (open != 0 && decision == open) return std::nullopt;
  if (decision != 0 && decision <= state.feed(seat).counters.decision) {
    return Refusal{refusal_code::kDecisionClosed, "That decision has already been made.", 0};
  }
  if (open == 0) return Refusal{refusal_code::kNotYourTurn, "It is not your turn.", 0};
  return Refusal{refusal_code::kUnknownDecision,
                 fmt::format("Your open decision is number {}, not {}.", open, decision), 0};
}

void seal(std::vector<SealedList>& sealed, SealedList list) {
  const auto seat_of = [](const SealedList& each) { return each.submission.seat; };
  const auto at = std::ranges::lower_bound(sealed, seat_of(list), {}, seat_of);
  if (at != sealed.end() && seat_of(*at) == seat_of(list)) {
    constexpr std::size_t kCommandsForAList = 10;
    list.replaced_commands =
        at->replaced_commands + at->submission.commands.size() + kCommandsForAList;
    *at = std::move(list);
  } else {
    sealed.insert(at, std::move(list));
  }
}

Answer answer_for(const MatchState& state, Seat seat, std::optional<Commands> commands, Input input,
                  std::int64_t at) {
  const std::uint32_t decision = state.open_decision(seat);
  return {
      {seat, commands ? std::move(*commands) : state.position->outlook(seat)->default_orders()},
      decision,
      fmt::format("{}-{}-{}", input == Input::kTimeout ? "clock" : "bot", index_of(seat), decision),
      at,
      input,
      true};
}

Advance set_up(const Ruleset& ruleset, const Header& header, std::int64_t at) {
  Advance next;
  next.state.chain = chain_start(header);
  next.state.feeds.assign(ruleset.seats() + 1,
                          {{}, std::make_shared<const View>(), {}, hash_of(View{})});
  next.record.at = at;
  next.record.commands = write_commands({});
  Dice dice = dice_for(header, 0, {});
  Step step = ruleset.rules->setup(dice);
  done(ruleset, nullptr, adopt(std::move(step), dice, next.state), next);
  return next;
}

OrRefusal<Advance> advance(const Ruleset& ruleset, const Header& header, const MatchState& state,
                           Answer answer) {
  const Seat seat = answer.submission.seat;
  auto refusal = decision_refusal(state, seat, answer.decision);
  if (!refusal) refusal = state.position->outlook(seat)->validate(answer.submission.commands);
  if (refusal && answer.is_servers)
    throw BrokenInvariant("The server's own orders are refused: " + refusal->reason);
  if (refusal) return tl::unexpected(std::move(*refusal));

  Advance next{state};
  next.record = {.at = answer.at,
                 .input = answer.input,
                 .seat = seat,
                 .decision = answer.decision,
                 .submission_id = std::move(answer.id),
                 .commands = write_commands(answer.submission.commands)};
  seal(next.state.sealed, {++next.state.step, std::move(answer.submission)});

  StepEffects effects;
  if (next.state.sealed.size() == state.progress.pending.size()) {
    std::vector<Submission> submissions;
    submissions.reserve(next.state.sealed.size());
    for (SealedList& list : next.state.sealed) submissions.push_back(std::move(list.submission));
    Dice dice = dice_for(header, state.step, state.drawn);
    Step step = state.position->resolve(submissions, dice);
    effects = adopt(std::move(step), dice, next.state);
  }
  done(ruleset, &state, effects, next);
  for (ListOutcomes& list : effects.outcomes) {
    if (list.step == next.state.step) next.outcomes = std::move(list.outcomes);
  }
  return next;
}

Advance log_input(const Ruleset& ruleset, const MatchState& state, Input input, Seat seat,
                  std::int64_t at) {
  Advance next{state, {.at = at, .input = input, .seat = seat, .commands = write_commands({})}};
  ++next.state.step;
  if (input == Input::kResign) next.state.resigned |= 1U << index_of(seat);
  if (input == Input::kReopen) next.state.resigned &= ~(1U << index_of(seat));
  next.state.halted = input == Input::kEnd;
  update_progress(ruleset, next.state);
  done(ruleset, &state, {}, next);
  return next;
}

Advance rewind_to(const Ruleset& ruleset, const MatchState& state, const MatchState& earlier,
                  std::int64_t at) {
  Advance next{state, {.at = at, .input = Input::kRewind, .commands = write_commands({})}};
  MatchState& back = next.state;
  ++back.step;
  back.checkpoint.reset();
  back.position = earlier.position;
  back.sealed.clear();
  back.drawn.clear();
  // A seat that was resigned then may have a new holder now.
  back.resigned &= earlier.resigned;
  back.halted = false;
  update_progress(ruleset, back);
  open_decisions(back);
  done(ruleset, &state, {.resolved = true, .stirred = Audience::everyone()}, next);
  return next;
}

void add_event(const Announcement& announcement, pb::Delta& delta) {
  pb::Event& event = *delta.add_events();
  to_wire(announcement.event, event);
  if (announcement.echo) event.clear_rolls();
}

}  // namespace redoubt
