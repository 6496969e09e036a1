// The codes of the refusals that the server itself gives. Each game adds its own for its commands.
// Clients compare them, so a released code never changes.
#pragma once

namespace redoubt::refusal_code {

// The server then closes the connection.
inline constexpr const char* kMalformedFrame = "malformed_frame";
inline constexpr const char* kNoHello = "no_hello";
inline constexpr const char* kProtocolMismatch = "protocol_mismatch";
inline constexpr const char* kBadPassword = "bad_password";
inline constexpr const char* kTooManyGuesses = "too_many_guesses";
inline constexpr const char* kUnknownMatch = "unknown_match";
inline constexpr const char* kWrongNode = "wrong_node";
inline constexpr const char* kUnseated = "unseated";
inline constexpr const char* kBanned = "banned";
inline constexpr const char* kServerFault = "server_fault";

// The connection does not become a WebSocket.
inline constexpr const char* kTooManyConnections = "too_many_connections";
inline constexpr const char* kServerFull = "server_full";

// The request may be sent again later.
inline constexpr const char* kNotSaved = "not_saved";
inline constexpr const char* kBusy = "busy";
inline constexpr const char* kTooManyMatches = "too_many_matches";
inline constexpr const char* kDraining = "draining";

// A fault in `create` or `seat_bot`.
inline constexpr const char* kUnknownGame = "unknown_game";
inline constexpr const char* kUnknownBoard = "unknown_board";
inline constexpr const char* kBadSetting = "bad_setting";
inline constexpr const char* kUnknownLevel = "unknown_level";
inline constexpr const char* kUnknownSeat = "unknown_seat";
inline constexpr const char* kNotCreator = "not_creator";

// A fault in `join`.
inline constexpr const char* kBadToken = "bad_token";
inline constexpr const char* kBadPlayerKey = "bad_player_key";
inline constexpr const char* kBadNonce = "bad_nonce";
inline constexpr const char* kBadName = "bad_name";
inline constexpr const char* kUnknownToken = "unknown_token";
inline constexpr const char* kSeatTaken = "seat_taken";
inline constexpr const char* kMatchFull = "match_full";
inline constexpr const char* kKicked = "kicked";
inline constexpr const char* kAlreadyJoined = "already_joined";

// The request does not fit the connection, or the phase of the match.
inline constexpr const char* kUnknownRequest = "unknown_request";
inline constexpr const char* kNoMatch = "no_match";
inline constexpr const char* kNotJoined = "not_joined";
inline constexpr const char* kNotSeated = "not_seated";
inline constexpr const char* kNotStarted = "not_started";
inline constexpr const char* kNotFinished = "not_finished";

// A fault in `submit`, `preview` or `suggest`.
inline constexpr const char* kNotYourTurn = "not_your_turn";
inline constexpr const char* kDecisionClosed = "decision_closed";
inline constexpr const char* kUnknownDecision = "unknown_decision";
inline constexpr const char* kBadSubmissionId = "bad_submission_id";
inline constexpr const char* kTooManyCommands = "too_many_commands";
inline constexpr const char* kNoSuggestion = "no_suggestion";

// The rules of clocks, seats or chat forbid it.
inline constexpr const char* kBadArrangement = "bad_arrangement";
inline constexpr const char* kNotInLobby = "not_in_lobby";
inline constexpr const char* kMatchOver = "match_over";
inline constexpr const char* kExpired = "expired";
inline constexpr const char* kBotPlays = "bot_plays";
inline constexpr const char* kNotAbsent = "not_absent";
inline constexpr const char* kResigned = "resigned";
inline constexpr const char* kNoToken = "no_token";
inline constexpr const char* kBadText = "bad_text";
inline constexpr const char* kBadSignal = "bad_signal";
inline constexpr const char* kTooFast = "too_fast";
inline constexpr const char* kMuted = "muted";
inline constexpr const char* kNoClock = "no_clock";
inline constexpr const char* kBadAlert = "bad_alert";

// A fault in `share`, or a request that a guest of a shared match may not make.
inline constexpr const char* kSharingOff = "sharing_off";
inline constexpr const char* kNotLocal = "not_local";
inline constexpr const char* kShareFailed = "share_failed";
inline constexpr const char* kNotShared = "not_shared";

// The match is damaged, and the server's log says how.
inline constexpr const char* kSetAside = "set_aside";
inline constexpr const char* kUnreadable = "unreadable";

// Only an admin gets this.
inline constexpr const char* kCannotRepair = "cannot_repair";

}  // namespace redoubt::refusal_code
