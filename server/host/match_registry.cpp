#include "server/host/match_registry.hpp"

#include <algorithm>

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/library/board_ruleset.hpp"
#include "server/match/replay.hpp"
#include "server/match/replies.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

/// Without I, L, O, 0 and 1, which are misread, and without U, which rules out most rude words.
constexpr std::string_view kCodeLetters = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t kCodeLength = 8;

Refusal missing_match(const std::string& code, const HostSettings& settings) {
  const std::string shown = printable(code.substr(0, 40));
  const auto named = node_of_code(code);
  if (settings.node && named && named != settings.node && *named < settings.nodes) {
    return {refusal_code::kWrongNode,
            fmt::format("Match '{}' belongs to node {}, and this is node {}.", shown, *named,
                        *settings.node)};
  }
  return {refusal_code::kUnknownMatch, fmt::format("There is no match '{}' here.", shown)};
}

}  // namespace

pb::MatchInfo stored_match_info(const Ruleset& ruleset, const Header& header, StoreReader& reader) {
  pb::MatchInfo info = match_info(ruleset, header, nullptr);
  const MatchStanding standing = reader.standing(header.code).value();
  info.set_round(standing.round);
  for (int seat = 0; header.phase == Phase::kRunning && seat < info.seats_size(); ++seat)
    info.mutable_seats(seat)->set_waited_for((standing.waiting >> seat & 1U) != 0);
  return info;
}

MatchRegistry::MatchRegistry(HostedMatch::Dependencies dependencies, Library& library,
                             const HostSettings& settings)
    : dependencies_(std::move(dependencies)),
      library_(library),
      settings_(settings),
      uptime_(dependencies_.loop, dependencies_.storage, dependencies_.log),
      registry_{uptime_, std::bind_front(&MatchRegistry::store_new, this)},
      shards_(
          static_cast<std::size_t>(std::clamp<std::int64_t>(settings.beacon.count() / 25, 1, 80))) {
}

void MatchRegistry::create(const pb::Create& request, const std::string& address, Created done) {
  const auto offer = library_.find(request.game(), request.board());
  if (!offer) return done(tl::unexpected(offer.error()));
  const Settings chosen = with_seeds_drawn(
      (*offer)->usual->catalogue(), Settings(request.settings().begin(), request.settings().end()),
      unforeseeable_seed);
  const auto ruleset = library_.for_new_match(request.game(), request.board(), chosen);
  auto header = ruleset.and_then(
      [&](const auto& rules) { return new_header(*rules, request, settings_.match.absence_s); });
  if (!header) return done(tl::unexpected(header.error()));
  header->creator_address = address;
  store_new(*ruleset, std::move(*header), std::move(done));
}

void MatchRegistry::store_new(const std::shared_ptr<const Ruleset>& ruleset, Header header,
                              Created done) {
  if (const auto waiting = being_created_.find(header.creator); waiting != being_created_.end()) {
    return waiting->second.push_back(std::move(done));
  }
  if (auto code = dependencies_.storage.reader().code_created_by(header.creator))
    return done(*code);
  if (is_drained()) {
    return done(tl::unexpected(Refusal{
        refusal_code::kDraining,
        settings_.node ? "This node takes no new matches. A new game goes to another, if any does."
                       : "This server takes no new matches just now."}));
  }

  header.code = unused_code();
  header.seed = random_digest();
  header.created_at = wall_clock();
  header.clock_from = uptime_.now();
  being_created_[header.creator].push_back(std::move(done));
  dependencies_.storage.save({header.code, ruleset, header}, [this, ruleset, header](bool saved) {
    OrRefusal<std::string> result = header.code;
    if (saved) {
      dependencies_.log.info("Match {} created: {}, from {}", header.code, ruleset->entry.key,
                             header.creator_address);
      if (!matches_.contains(header.code)) add(ruleset, header, std::nullopt);
    } else {
      result = tl::unexpected(not_saved());
    }
    const auto waiting = being_created_.extract(header.creator);
    for (const Created& answer : waiting.mapped()) answer(result);
  });
}

std::string MatchRegistry::unused_code() {
  const std::string prefix = settings_.node ? fmt::format("{}-", *settings_.node) : "";
  std::string code;
  do {
    Random random(unforeseeable_seed());
    code = prefix;
    while (code.size() < prefix.size() + kCodeLength) code += random.pick(kCodeLetters);
  } while (dependencies_.storage.reader().header(code));
  return code;
}

OrRefusal<MatchActor*> MatchRegistry::open(const std::string& code) {
  if (const auto found = matches_.find(code); found != matches_.end())
    return &found->second->actor();
  try {
    return load(code);
  } catch (const std::exception& error) {
    dependencies_.log.error("Match {} cannot be loaded: {}", printable(code),
                            printable(error.what()));
    return tl::unexpected(
        Refusal{refusal_code::kUnreadable, "The server cannot load this match. Its log says why."});
  }
}

const MatchActor* MatchRegistry::loaded(const std::string& code) const {
  const auto found = matches_.find(code);
  return found == matches_.end() ? nullptr : &found->second->actor();
}

OrRefusal<MatchActor*> MatchRegistry::load(const std::string& code) {
  StoreReader& reader = dependencies_.storage.reader();
  auto header = reader.header(code);
  if (!header || withheld_.contains(code)) return tl::unexpected(missing_match(code, settings_));
  const auto ruleset = library_.for_stored_match(*header, reader);
  std::optional<MatchState> state;
  std::optional<std::string> damage;
  try {
    if (header->phase != Phase::kLobby && header->phase != Phase::kExpired)
      state = load_match(*ruleset, reader.steps(code));
  } catch (const DamagedSave& error) {
    if (header->phase == Phase::kFinished) throw;
    if (header->phase == Phase::kRunning) damage = error.what();
  }
  MatchActor& actor = add(ruleset, std::move(*header), std::move(state));
  if (damage) actor.set_aside(*damage);
  return &actor;
}

MatchActor& MatchRegistry::add(const std::shared_ptr<const Ruleset>& ruleset, Header header,
                               std::optional<MatchState> state) {
  shard_of(header.code).insert(header.code);
  auto& hosted = matches_[header.code];
  hosted = std::make_unique<HostedMatch>(dependencies_, registry_, ruleset, std::move(header),
                                         std::move(state), settings_.match);
  hosted->actor().resume();
  return hosted->actor();
}

void MatchRegistry::recover() {
  for (auto& wakeup : dependencies_.storage.reader().deadlines(settings_.match.lobby_s))
    wakeups_.insert(std::move(wakeup));
  std::size_t woken = 0;
  for (const std::string& code : dependencies_.storage.reader().waiting_on_server()) {
    if (open(code)) ++woken;
  }
  if (woken > 0) dependencies_.log.info("Matches resumed: {}", woken);
}

void MatchRegistry::tick() {
  listed_.reset();
  // After a long stop many are due at once, and loading them all would hold up play.
  constexpr int kMostLoadsAtOnce = 100;
  for (int load = 0;
       load < kMostLoadsAtOnce && !wakeups_.empty() && wakeups_.begin()->first <= uptime_.now();
       ++load) {
    (void)open(wakeups_.extract(wakeups_.begin()).value().second);
  }
  std::erase_if(matches_, [&](const auto& each) {
    const bool is_idle = each.second->idle_time() > settings_.idle_unload;
    if (is_idle) on_unload(each.first, each.second->actor());
    return is_idle;
  });
}

void MatchRegistry::tick_shard() {
  shard_ = (shard_ + 1) % shards_.size();
  for (const std::string& code : shards_[shard_]) matches_.at(code)->actor().tick();
}

std::set<std::string>& MatchRegistry::shard_of(const std::string& code) {
  return shards_[std::hash<std::string>()(code) % shards_.size()];
}

void MatchRegistry::on_unload(const std::string& code, const MatchActor& actor) {
  shard_of(code).erase(code);
  if (const auto deadline = actor.next_deadline()) wakeups_.emplace(*deadline, code);
}

bool MatchRegistry::withhold(const std::string& code) {
  if (const auto found = matches_.find(code); found != matches_.end()) {
    if (!found->second->actor().is_idle()) return false;
    on_unload(code, found->second->actor());
    matches_.erase(found);
  }
  withheld_.insert(code);
  return true;
}

const pb::Matches& MatchRegistry::public_matches() {
  if (!listed_) listed_ = read_public_matches();
  return *listed_;
}

pb::Matches MatchRegistry::read_public_matches() {
  constexpr std::size_t kMostListed = 50;
  StoreReader& reader = dependencies_.storage.reader();
  pb::Matches listed;
  for (const std::string& code : reader.public_matches(kMostListed)) {
    if (const MatchActor* actor = loaded(code)) {
      *listed.add_matches() = actor->info();
      continue;
    }
    try {
      const Header header = reader.header(code).value();
      const pb::MatchInfo info =
          stored_match_info(*library_.for_stored_match(header, reader), header, reader);
      *listed.add_matches() = info;
    } catch (const std::exception& error) {
      dependencies_.log.debug("Match {} is not listed: {}", printable(code),
                              printable(error.what()));
    }
  }
  return listed;
}

}  // namespace redoubt
