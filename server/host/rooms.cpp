#include "server/host/rooms.hpp"

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "server/match/replay.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

/// Without I, L, O, 0 and 1, which are misread, and without U, which spares most rude words.
constexpr std::string_view kCodeLetters = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t kCodeLength = 8;

}  // namespace

void Rooms::create(const pb::Create& request, Created done) {
  const auto ruleset = library_.for_new_match(
      request.game(), request.board(), {request.settings().begin(), request.settings().end()});
  auto header = ruleset.and_then([&](const auto& chosen) { return new_header(*chosen, request); });
  if (!header) return done(tl::unexpected(header.error()));

  if (const auto waiting = being_created_.find(header->creator); waiting != being_created_.end()) {
    return waiting->second.push_back(std::move(done));
  }
  if (auto code = wiring_.storage.archive().code_created_by(header->creator)) return done(*code);

  header->code = unused_code();
  header->seed = random_digest();
  header->created_at = wall_clock();
  being_created_[header->creator].push_back(std::move(done));
  wiring_.storage.save({header->code, *ruleset, *header}, [this, ruleset, header](bool saved) {
    OrRefusal<std::string> result = header->code;
    if (saved) {
      wiring_.log.info("Match {} created: {}", header->code, (*ruleset)->entry.key);
      if (!rooms_.contains(header->code)) add(*ruleset, *header, std::nullopt);
    } else {
      result = tl::unexpected(not_saved());
    }
    const auto waiting = being_created_.extract(header->creator);
    for (const Created& answer : waiting.mapped()) answer(result);
  });
}

std::string Rooms::unused_code() {
  std::string code(kCodeLength, ' ');
  do {
    Random random(unforeseeable_seed());
    for (char& letter : code) letter = random.pick(kCodeLetters);
  } while (wiring_.storage.archive().header(code));
  return code;
}

OrRefusal<Room*> Rooms::open(const std::string& code) {
  if (const auto found = rooms_.find(code); found != rooms_.end()) return &found->second->room();
  try {
    return load(code);
  } catch (const std::exception& error) {
    wiring_.log.error("Match {} cannot be loaded: {}", printable(code), printable(error.what()));
    return tl::unexpected(
        Refusal{"unreadable", "The server cannot load this match. Its log says why."});
  }
}

OrRefusal<Room*> Rooms::load(const std::string& code) {
  Archive& archive = wiring_.storage.archive();
  auto header = archive.header(code);
  if (!header) {
    return tl::unexpected(Refusal{"unknown_match", fmt::format("There is no match '{}' here.",
                                                               printable(code.substr(0, 40)))});
  }
  const auto ruleset = library_.for_stored_match(*header, archive);
  std::optional<MatchState> state;
  std::optional<std::string> damage;
  try {
    if (header->phase != Phase::kLobby) state = load_match(*ruleset, archive.steps(code));
  } catch (const DamagedSave& error) {
    if (header->phase == Phase::kFinished) throw;
    if (header->phase == Phase::kRunning) damage = error.what();
  }
  Room& room = add(ruleset, std::move(*header), std::move(state));
  if (damage) room.set_aside(*damage);
  return &room;
}

Room& Rooms::add(const std::shared_ptr<const Ruleset>& ruleset, Header header,
                 std::optional<MatchState> state) {
  auto& hosted = rooms_[header.code];
  hosted = std::make_unique<HostedRoom>(wiring_, ruleset, std::move(header), std::move(state),
                                        settings_.room);
  hosted->room().resume();
  return hosted->room();
}

void Rooms::recover() {
  std::size_t woken = 0;
  for (const std::string& code : wiring_.storage.archive().waiting_on_server()) {
    if (open(code)) ++woken;
  }
  if (woken > 0) wiring_.log.info("Matches resumed: {}", woken);
}

void Rooms::tick() {
  for (const auto& [code, hosted] : rooms_) hosted->room().tick();
  std::erase_if(rooms_,
                [&](const auto& each) { return each.second->idle_time() > settings_.idle_unload; });
}

}  // namespace redoubt
