// What is stored of a match: a header that changes seldom, and a chain of steps.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/digest.hpp"
#include "server/match/ruleset.hpp"

namespace redoubt {

enum class Phase : std::uint8_t { kLobby, kRunning, kFinished, kSetAside, kExpired };

std::string_view phase_name(Phase phase);

/// Throws DamagedSave for an unknown name.
Phase phase_named(std::string_view name);

/// What brought a step about.
enum class Input : std::uint8_t {
  kSetup,
  kList,
  kTimeout,  ///< The kept draft or else the default list, sent by the clock.
  kTakeover,
  kReclaim,
  kResign,
  kReopen,
  kEnd,  ///< This and the next are by the admin.
  kRewind,
};

std::string_view input_name(Input input);

/// Throws DamagedSave for an unknown name.
Input input_named(std::string_view name);

constexpr bool is_list(Input input) { return input == Input::kList || input == Input::kTimeout; }

/// See proto/protocol.proto.
struct Arrangement {
  bool listed = false;
  std::uint32_t clock_s = 0;
  bool clock_seats_bot = false;
  std::uint32_t absence_s = 0;
  // These two are not exported.
  bool announced = false;
  std::uint32_t late_rounds = 0;
  bool operator==(const Arrangement&) const = default;
};

struct PushSubscription {
  std::string endpoint;
  std::string p256dh;
  std::string auth;
  bool operator==(const PushSubscription&) const = default;
};

/// How a seat's person has asked to be told of their turn.
struct Alerts {
  std::string mention;
  std::vector<PushSubscription> pushes;  ///< Oldest first.
  bool operator==(const Alerts&) const = default;
};

struct SeatRecord {
  std::string player;
  std::string bot;  ///< Its level, while a bot plays the seat.
  std::optional<Digest> token_hash;
  std::optional<Digest> nonce;
  bool resigned = false;
  bool reopened = false;  ///< Open to a newcomer, while a bot plays it.
  /// The hashes of the player keys that also hold it, oldest first. They are not exported.
  std::vector<Digest> key_hashes;
  // Nor are these.
  std::string address;        ///< From which the seat was taken.
  bool muted = false;         ///< By the admin.
  std::uint32_t ignored = 0;  ///< A bit for each seat that this one has muted for itself.
  Alerts alerts;

  bool is_open() const { return reopened || (bot.empty() && !token_hash); }
  bool has_key(const Digest& hash) const {
    return std::ranges::find(key_hashes, hash) != key_hashes.end();
  }
  bool operator==(const SeatRecord&) const = default;
};

/// Step `step` brought back the position after step `to`, and the dice come from `seed` since.
struct Rewind {
  std::uint32_t step = 0;
  std::uint32_t to = 0;
  Digest seed{};
  bool operator==(const Rewind&) const = default;
};

inline constexpr std::size_t kMostRewinds = 1000;

struct Header {
  std::string code;
  Digest edition{};
  Settings settings;
  Digest seed{};
  Digest creator{};  ///< The hash of the token that created the match.
  std::int64_t created_at = 0;
  Phase phase = Phase::kLobby;
  std::string winner;
  std::string note;  ///< Why it was set aside.
  IdVector<Seat, SeatRecord> seats;
  Arrangement arrangement;
  std::string rematch;
  std::int64_t clock_from = 0;  ///< The server's uptime before which no time counts.
  std::string creator_address;
  std::vector<Rewind> rewinds;
  /// The hashes of the tokens, player keys and addresses that may take no seat.
  std::vector<Digest> kicked;
  std::int64_t warned_at = 0;  ///< The uptime of the last warning that a clock is running out.
  bool rematch_swaps = false;

  /// Whether a person, and not a bot in their place, plays any seat.
  bool has_person() const;
  std::vector<Digest> nonces() const;
  /// How many rewinds there were up to that step, and the seed that they leave in use.
  std::uint32_t rewinds_by(std::uint32_t step) const;
  const Digest& seed_at(std::uint32_t step) const;
  bool operator==(const Header&) const = default;
};

/// Step 0 is the set-up. Times are Unix milliseconds. The five JSON texts are made and read by
/// step_json.hpp.
struct StepRecord {
  std::uint32_t number = 0;
  std::int64_t at = 0;
  Input input = Input::kSetup;
  Seat seat = kNobody;
  std::uint32_t decision = 0;
  std::string submission_id;
  std::string commands;
  std::string outcomes;  ///< "[]" if the list was sealed, or there was none.
  std::string rolls;
  std::string events;
  std::string changes;
  bool checkpoint = false;    ///< `changes` starts from nothing, and no sealed list is waiting.
  std::uint32_t round = 0;    ///< After the step.
  std::uint32_t waiting = 0;  ///< A bit for each seat whose list is awaited after the step.
  std::uint32_t rules_version = 0;
  std::uint32_t state_version = 0;
  Digest chain{};
  /// The server's uptime at which the wait for the open decisions began. It is not exported.
  std::int64_t turn_began = 0;

  bool operator==(const StepRecord&) const = default;
};

/// What step 0 is chained to: all that decides the course of the match.
Digest chain_start(const Header& header);

/// Covers every field of the step but `chain` itself and `turn_began`.
Digest chain_link(const Digest& previous, const StepRecord& step);

struct ChatRecord {
  std::int64_t at = 0;
  Seat seat = kNobody;  ///< Nobody for the server's own notices.
  std::string name;
  std::string text;
  Audience audience = Audience::everyone();
  std::int64_t id = 0;  ///< Given by the store.
  bool operator==(const ChatRecord&) const = default;
};

/// Removes one line, or else every line by a name and that name from the server's notices.
struct ChatEdit {
  std::int64_t line = 0;
  std::string name;
};

/// What a seat would have played if its clock runs out.
struct KeptDraft {
  Seat seat{};
  std::uint32_t decision = 0;
  std::string commands;
};

/// Stored together or not at all.
struct Commit {
  std::string code;
  std::shared_ptr<const Ruleset> ruleset;
  std::optional<Header> header;
  std::optional<StepRecord> step;
  std::optional<ChatRecord> chat;
  std::optional<Result> result;  ///< If the step ends the match.
  std::optional<ChatEdit> chat_edit;
  std::optional<KeptDraft> draft;
  bool is_admins = false;  ///< Then it may use the disk's reserve.
  std::string payer;       ///< The address that caused it, or empty for the creator's.
};

/// Returns whether to go on.
using StepVisitor = std::function<bool(const StepRecord&)>;

/// Visits one match's steps in order, from the last checkpoint at or before step `from`.
using StepReader = std::function<void(std::uint32_t from, const StepVisitor& visit)>;

inline constexpr std::uint32_t kLastStep = 0xFFFF'FFFF;

/// The steps must outlive the reader.
StepReader reader_of(std::span<const StepRecord> steps);

}  // namespace redoubt
