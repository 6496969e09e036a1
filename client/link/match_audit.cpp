#include "client/link/match_audit.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "common/protocol/frame_codec.hpp"
#include "common/view/fingerprint.hpp"
#include "common/view/wire.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kLargestRecord = std::size_t{128} << 20;

MatchAudit::Finding failed(std::string words) {
  return {MatchAudit::Finding::kFailed, std::move(words)};
}

std::vector<std::string> dice_sources(const pb::MatchInfo& match) {
  std::vector<std::string> sources{match.seed()};
  for (const auto& seat : match.seats()) sources.push_back(seat.nonce());
  for (const auto& rewind : match.rewinds()) sources.push_back(rewind.seed());
  return sources;
}

std::optional<std::string> skipped_roll(std::span<const Roll> rolls) {
  std::set<std::pair<Stream, std::uint32_t>> used;
  for (const Roll& roll : rolls) used.emplace(roll.stream, roll.index);
  for (const auto& [stream, index] : used) {
    if (index % kRollsBetweenRewinds != 0 && !used.contains({stream, index - 1}))
      return fmt::format("A roll in round {} was skipped.", stream.round);
  }
  return std::nullopt;
}

/// `rolls` are all those of the match.
std::optional<std::string> roll_fault(const SeatLink& link, std::span<const Roll> rolls) {
  const pb::MatchInfo& match = link.match();
  const Credentials& own = link.credentials();
  std::vector<Digest> nonces;
  bool has_own_nonce = !is_player(link.seat()) || own.nonce.empty();
  for (const auto& seat : match.seats()) {
    if (const auto nonce = from_hex(seat.nonce())) nonces.push_back(*nonce);
    has_own_nonce = has_own_nonce || seat.nonce() == own.nonce;
  }
  if (!has_own_nonce) return "The server left your nonce out of the dice.";

  std::map<std::uint32_t, std::vector<Roll>> by_rewinds{{0, {}}};
  for (const Roll& roll : rolls) by_rewinds[roll.index / kRollsBetweenRewinds].push_back(roll);
  for (const auto& [rewinds, part] : by_rewinds) {
    if (std::cmp_greater(rewinds, match.rewinds_size())) return "Some rolls were skipped.";
    const auto* rewind = rewinds == 0 ? nullptr : &match.rewinds(static_cast<int>(rewinds) - 1);
    const auto seed = from_hex(rewind != nullptr ? rewind->seed() : match.seed());
    const auto seed_hash = from_hex(rewind != nullptr ? rewind->seed_hash() : own.seed_hash);
    if (!seed || !seed_hash) return "The server has not revealed its seed.";
    if (auto fault = dice_fault(*seed_hash, *seed, nonces, part)) return fault;
  }
  return skipped_roll(rolls);
}

}  // namespace

MatchAudit::MatchAudit(SeatLink& link, RunRules run_rules)
    : link_(link), run_rules_(std::move(run_rules)) {
  Fingerprint told;
  for (const EventLog::Entry& entry : link.log().entries()) told.add(entry.event);
  fingerprint_ = told.text();
}

void MatchAudit::update() {
  if (is_done() || is_replaying_ || !link_.is_joined() ||
      std::exchange(join_, link_.joins()) == link_.joins())
    return;
  own_history_.clear();
  all_rolls_.clear();
  record_.clear();
  fetch_history(false, 0);
}

void MatchAudit::ask(pb::ClientFrame frame, Requests::Reply on_reply) {
  link_.requests().ask(std::move(frame),
                       [alive = std::weak_ptr(alive_),
                        on_reply = std::move(on_reply)](const pb::ServerFrame& reply) {
                         if (!alive.expired()) on_reply(reply);
                       });
}

void MatchAudit::fetch_history(bool everything, std::uint32_t after) {
  pb::ClientFrame frame;
  frame.mutable_get_history()->set_after(after);
  frame.mutable_get_history()->set_everything(everything);
  ask(std::move(frame), [this, everything, after](const pb::ServerFrame& reply) {
    if (!reply.has_history()) {
      dice_ = failed("The server would not show the finished match. " + reply.refused().reason());
      return;
    }
    std::uint32_t last = after;
    for (const pb::Delta& delta : reply.history().deltas()) {
      last = std::max(last, delta.revision());
      for (const pb::Event& each : delta.events()) {
        Event event = from_wire(each);
        if (everything) {
          all_rolls_.insert(all_rolls_.end(), event.rolls.begin(), event.rolls.end());
        } else {
          own_history_.push_back(std::move(event));
        }
      }
    }
    if (reply.history().more() && last > after) return fetch_history(everything, last);
    if (!everything) return fetch_history(true, 0);
    dice_ = judge_dice();
    if (!is_done()) fetch_record(0);
  });
}

void MatchAudit::fetch_record(std::uint64_t from) {
  pb::ClientFrame frame;
  frame.mutable_get_record()->set_from(from);
  ask(std::move(frame), [this, from](const pb::ServerFrame& reply) {
    record_ += reply.record().part();
    if (!reply.has_record() || record_.size() > kLargestRecord) {
      rules_ = {Finding::kUnknown,
                "The server gave no record of the match to replay. " + reply.refused().reason()};
      return;
    }
    if (reply.record().next() > from) return fetch_record(reply.record().next());
    is_replaying_ = true;
    run_rules_(std::move(record_),
               [this, alive = std::weak_ptr(alive_)](const std::string& printed) {
                 if (!alive.expired()) rules_ = judge_replay(printed);
               });
  });
}

MatchAudit::Finding MatchAudit::judge_dice() const {
  if (auto fault = roll_fault(link_, all_rolls_)) return failed(std::move(*fault));
  if (!std::ranges::equal(link_.log().entries(), own_history_, {}, &EventLog::Entry::event))
    return failed("What you were told during the match differs from the finished match.");
  std::map<std::pair<Stream, std::uint32_t>, Roll> by_position;
  for (const Roll& roll : all_rolls_) by_position[{roll.stream, roll.index}] = roll;
  for (const Event& event : own_history_) {
    for (const Roll& roll : event.rolls) {
      if (by_position[{roll.stream, roll.index}] != roll)
        return failed(
            fmt::format("A roll that you were shown in round {} is not one of the match's.",
                        roll.stream.round));
    }
  }

  const pb::MatchInfo& match = link_.match();
  std::string words = fmt::format(
      "All {} rolls follow from the seed that the server sealed at the start.", all_rolls_.size());
  const auto has_new_seed = [&](const pb::MatchInfo::Rewind& each) {
    return each.seed() != match.seed();
  };
  if (std::ranges::any_of(match.rewinds(), has_new_seed)) {
    return {Finding::kUnknown,
            "The host rewound the match after its end. The rolls since follow from a new seed, "
            "which the host could have chosen."};
  }
  if (!match.rewinds().empty())
    words += fmt::format(" Rewinds by the host: {}.", match.rewinds_size());
  return {Finding::kPassed, std::move(words)};
}

MatchAudit::Finding MatchAudit::judge_replay(const std::string& printed) const {
  pb::MatchCheck check;
  if (decode_frame(printed, true, check))
    return {Finding::kUnknown,
            "The rules could not be run on this computer. " + printed.substr(0, 200)};
  if (!check.skipped().empty()) return {Finding::kUnknown, check.skipped()};
  if (!check.fault().empty())
    return failed("The rules cannot have given this match. " + check.fault());
  if (dice_sources(check.match()) != dice_sources(link_.match()))
    return failed("The match's record has other dice.");
  const int viewer = is_player(link_.seat()) ? static_cast<int>(index_of(link_.seat()))
                                             : check.fingerprints_size() - 1;
  if (viewer < 0 || viewer >= check.fingerprints_size() ||
      check.fingerprints(viewer) != fingerprint_)
    return failed("What you were told during the match is not what the rules give.");
  if (check.steps_rerun() < check.steps()) {
    return {Finding::kUnknown, fmt::format("Only {} of its {} steps could be played again. The "
                                           "others were made under older rules.",
                                           check.steps_rerun(), check.steps())};
  }
  return {Finding::kPassed,
          fmt::format("Played again on this computer, all {} steps give what you were told.",
                      check.steps())};
}

}  // namespace redoubt
