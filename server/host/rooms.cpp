#include "server/host/rooms.hpp"

#include <algorithm>

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "server/library/board_ruleset.hpp"
#include "server/match/replay.hpp"
#include "server/match/replies.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

/// Without I, L, O, 0 and 1, which are misread, and without U, which spares most rude words.
constexpr std::string_view kCodeLetters = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t kCodeLength = 8;

Refusal missing_match(const std::string& code, const HostSettings& settings) {
  const std::string shown = printable(code.substr(0, 40));
  const auto named = node_of_code(code);
  if (settings.node && named && named != settings.node && *named < settings.nodes) {
    return {"wrong_node", fmt::format("Match '{}' belongs to node {}, and this is node {}.", shown,
                                      *named, *settings.node)};
  }
  return {"unknown_match", fmt::format("There is no match '{}' here.", shown)};
}

}  // namespace

Rooms::Rooms(HostedRoom::Wiring wiring, Library& library, const HostSettings& settings)
    : wiring_(std::move(wiring)),
      library_(library),
      settings_(settings),
      uptime_(wiring_.storage),
      house_{uptime_, std::bind_front(&Rooms::store_new, this)},
      shares_(
          static_cast<std::size_t>(std::clamp<std::int64_t>(settings.beacon.count() / 25, 1, 80))) {
}

void Rooms::create(const pb::Create& request, Created done) {
  const auto offer = library_.find(request.game(), request.board());
  if (!offer) return done(tl::unexpected(offer.error()));
  const Settings chosen = with_seeds_drawn(
      (*offer)->usual->catalogue(), Settings(request.settings().begin(), request.settings().end()),
      unforeseeable_seed);
  const auto ruleset = library_.for_new_match(request.game(), request.board(), chosen);
  auto header = ruleset.and_then(
      [&](const auto& rules) { return new_header(*rules, request, settings_.room.absence_s); });
  if (!header) return done(tl::unexpected(header.error()));
  store_new(*ruleset, std::move(*header), std::move(done));
}

void Rooms::store_new(const std::shared_ptr<const Ruleset>& ruleset, Header header, Created done) {
  if (const auto waiting = being_created_.find(header.creator); waiting != being_created_.end()) {
    return waiting->second.push_back(std::move(done));
  }
  if (auto code = wiring_.storage.archive().code_created_by(header.creator)) return done(*code);
  if (is_drained()) {
    return done(tl::unexpected(Refusal{
        "draining", settings_.node
                        ? "This node takes no new matches. A new game goes to another, if any does."
                        : "This server takes no new matches just now."}));
  }

  header.code = unused_code();
  header.seed = random_digest();
  header.created_at = wall_clock();
  being_created_[header.creator].push_back(std::move(done));
  wiring_.storage.save({header.code, ruleset, header}, [this, ruleset, header](bool saved) {
    OrRefusal<std::string> result = header.code;
    if (saved) {
      wiring_.log.info("Match {} created: {}", header.code, ruleset->entry.key);
      if (!rooms_.contains(header.code)) add(ruleset, header, std::nullopt);
    } else {
      result = tl::unexpected(not_saved());
    }
    const auto waiting = being_created_.extract(header.creator);
    for (const Created& answer : waiting.mapped()) answer(result);
  });
}

std::string Rooms::unused_code() {
  const std::string prefix = settings_.node ? fmt::format("{}-", *settings_.node) : "";
  std::string code;
  do {
    Random random(unforeseeable_seed());
    code = prefix;
    while (code.size() < prefix.size() + kCodeLength) code += random.pick(kCodeLetters);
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
  if (!header || withheld_.contains(code)) return tl::unexpected(missing_match(code, settings_));
  const auto ruleset = library_.for_stored_match(*header, archive);
  std::optional<MatchState> state;
  std::optional<std::string> damage;
  try {
    if (header->phase != Phase::kLobby && header->phase != Phase::kExpired)
      state = load_match(*ruleset, archive.steps(code));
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
  share_of(header.code).insert(header.code);
  auto& hosted = rooms_[header.code];
  hosted = std::make_unique<HostedRoom>(wiring_, house_, ruleset, std::move(header),
                                        std::move(state), settings_.room);
  hosted->room().resume();
  return hosted->room();
}

void Rooms::recover() {
  for (auto& alarm : wiring_.storage.archive().deadlines(settings_.room.lobby_s))
    alarms_.insert(std::move(alarm));
  std::size_t woken = 0;
  for (const std::string& code : wiring_.storage.archive().waiting_on_server()) {
    if (open(code)) ++woken;
  }
  if (woken > 0) wiring_.log.info("Matches resumed: {}", woken);
}

void Rooms::tick() {
  uptime_.tick();
  listed_.reset();
  // After a long stop many are due at once, and loading them all would hold up play.
  constexpr int kMostLoadsAtOnce = 100;
  for (int load = 0;
       load < kMostLoadsAtOnce && !alarms_.empty() && alarms_.begin()->first <= wall_clock();
       ++load) {
    (void)open(alarms_.extract(alarms_.begin()).value().second);
  }
  std::erase_if(rooms_, [&](const auto& each) {
    const bool goes = each.second->idle_time() > settings_.idle_unload;
    if (goes) let_go(each.first, each.second->room());
    return goes;
  });
}

void Rooms::tick_share() {
  share_ = (share_ + 1) % shares_.size();
  for (const std::string& code : shares_[share_]) rooms_.at(code)->room().tick();
}

std::set<std::string>& Rooms::share_of(const std::string& code) {
  return shares_[std::hash<std::string>()(code) % shares_.size()];
}

void Rooms::let_go(const std::string& code, const Room& room) {
  share_of(code).erase(code);
  if (const auto deadline = room.next_deadline()) alarms_.emplace(*deadline, code);
}

bool Rooms::withhold(const std::string& code) {
  if (const auto found = rooms_.find(code); found != rooms_.end()) {
    if (!found->second->room().is_idle()) return false;
    let_go(code, found->second->room());
    rooms_.erase(found);
  }
  withheld_.insert(code);
  return true;
}

const pb::Matches& Rooms::public_matches() {
  if (!listed_) listed_ = read_public_matches();
  return *listed_;
}

pb::Matches Rooms::read_public_matches() {
  constexpr std::size_t kMostListed = 50;
  Archive& archive = wiring_.storage.archive();
  pb::Matches listed;
  for (const std::string& code : archive.public_matches(kMostListed)) {
    if (const auto found = rooms_.find(code); found != rooms_.end()) {
      *listed.add_matches() = found->second->room().info();
      continue;
    }
    try {
      const Header header = archive.header(code).value();
      const pb::MatchInfo info =
          match_info(*library_.for_stored_match(header, archive), header, nullptr);
      *listed.add_matches() = info;
    } catch (const std::exception& error) {
      wiring_.log.debug("Match {} is not listed: {}", printable(code), printable(error.what()));
    }
  }
  return listed;
}

}  // namespace redoubt
