#include "server/host/match_registry.hpp"

#include <algorithm>

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/host/budget_refusals.hpp"
#include "server/host/match_costs.hpp"
#include "server/match/replay.hpp"

namespace redoubt {
namespace {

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

MatchRegistry::MatchRegistry(HostedMatch::Dependencies dependencies, const Library& library,
                             const HostSettings& settings)
    : dependencies_(std::move(dependencies)),
      library_(library),
      settings_(settings),
      uptime_(dependencies_.loop, dependencies_.storage, dependencies_.log),
      creator_(dependencies_, *this, library, settings),
      wakeups_(dependencies_.loop, uptime_, std::bind_front(&MatchRegistry::wake, this)),
      registry_{uptime_,
                [this](const auto& ruleset, Header header, HostedMatch::Created done) {
                  creator_.store(ruleset, std::move(header), std::move(done));
                }},
      shards_(
          static_cast<std::size_t>(std::clamp<std::int64_t>(settings.beacon.count() / 25, 1, 80))) {
}

void MatchRegistry::open(const std::string& code, const AccountPtr& payer, Opened done) {
  if (const auto found = matches_.find(code); found != matches_.end())
    return done(&found->second->actor());
  if (withheld_.contains(code)) return done(tl::unexpected(missing_match(code, settings_)));
  Loading& loading = loading_[code];
  loading.waiting.push_back(std::move(done));
  if (!payer) loading.ignores_limits = true;
  if (loading.waiting.size() > 1) return;
  dependencies_.scheduler.compute(
      {payer ? payer : dependencies_.budgets.of("")}, Lane::kRequest,
      [this, code] { return read(code); },
      [this, code](OrRefusal<Stored> stored) {
        const Loading asked = std::move(loading_.extract(code).mapped());
        const auto actor = stored ? admit(std::move(*stored), asked.ignores_limits)
                                  : tl::unexpected(stored.error());
        for (const Opened& opened : asked.waiting) opened(actor);
      });
}

const MatchActor* MatchRegistry::loaded(const std::string& code) const {
  const auto found = matches_.find(code);
  return found == matches_.end() ? nullptr : &found->second->actor();
}

OrRefusal<MatchRegistry::Stored> MatchRegistry::read(const std::string& code) const try {
  const auto reader = dependencies_.storage.readers().take();
  const auto header = reader->header(code);
  if (!header) return tl::unexpected(missing_match(code, settings_));
  Stored stored{library_.for_stored_match(*header, *reader), *header};
  try {
    if (header->phase != Phase::kLobby && header->phase != Phase::kExpired)
      stored.state = load_match(*stored.ruleset, reader->steps(code));
  } catch (const DamagedSave& error) {
    if (header->phase == Phase::kFinished) throw;
    if (header->phase == Phase::kRunning) stored.damage = error.what();
  }
  return stored;
} catch (const std::exception& error) {
  dependencies_.log.error("Match {} cannot be loaded: {}", printable(code),
                          printable(error.what()));
  return tl::unexpected(
      Refusal{refusal_code::kUnreadable, "The server cannot load this match. Its log says why."});
}

OrRefusal<MatchActor*> MatchRegistry::admit(Stored stored, bool ignores_limits) {
  const auto refusal =
      make_room(*dependencies_.budgets.of(stored.header.creator_address),
                memory_estimate(*stored.ruleset, stored.state ? &*stored.state : nullptr));
  if (!refusal || ignores_limits) return &add(std::move(stored));
  dependencies_.scheduler.discard(std::make_shared<Stored>(std::move(stored)));
  return tl::unexpected(*refusal);
}

void MatchRegistry::add_new(const std::shared_ptr<const Ruleset>& ruleset, Header header) {
  // Someone may have found it in the public list already.
  if (!matches_.contains(header.code) && !loading_.contains(header.code))
    add({ruleset, std::move(header)});
}

MatchActor& MatchRegistry::add(Stored stored) {
  shard_of(stored.header.code).insert(stored.header.code);
  auto& hosted = matches_[stored.header.code];
  hosted = std::make_unique<HostedMatch>(dependencies_, registry_, stored.ruleset,
                                         std::move(stored.header), std::move(stored.state),
                                         settings_.match);
  hosted->actor().resume();
  if (stored.damage) hosted->actor().set_aside(*stored.damage);
  return hosted->actor();
}

std::optional<Refusal> MatchRegistry::make_room(const Account& owner, std::size_t bytes,
                                                std::size_t pending) {
  const Budgets& budgets = dependencies_.budgets;
  const auto has_too_many = [&] {
    return matches_.size() + pending >= budgets.limits().live_matches;
  };
  for (auto each = matches_.begin(); each != matches_.end();) {
    const bool is_server_full = has_too_many() || budgets.exceeds_total_memory(bytes);
    if (!is_server_full && !budgets.exceeds_own_memory(owner, bytes)) break;
    HostedMatch& match = *each->second;
    const bool helps = is_server_full || &match.owner() == &owner;
    each = helps && match.actor().is_idle() ? unload(each) : std::next(each);
  }
  if (budgets.exceeds_own_memory(owner, bytes)) return over_own_memory(budgets.limits());
  if (budgets.exceeds_total_memory(bytes)) return over_total_memory(budgets.limits());
  if (has_too_many()) return too_many_live_matches(budgets.limits());
  return std::nullopt;
}

void MatchRegistry::recover() {
  const auto find_due = [this] {
    MatchWakeups::Due due;
    try {
      const auto reader = dependencies_.storage.readers().take();
      for (auto& wakeup : reader->deadlines(settings_.match.lobby_s)) due.insert(std::move(wakeup));
      const std::vector<std::string> waiting = reader->waiting_on_server();
      for (const std::string& code : waiting) due.emplace(0, code);
      if (!waiting.empty()) dependencies_.log.info("Matches to resume: {}", waiting.size());
    } catch (const std::exception& error) {
      dependencies_.log.error("The matches to resume cannot be read: {}", printable(error.what()));
    }
    return due;
  };
  dependencies_.scheduler.compute({dependencies_.budgets.of("")}, Lane::kRequest, find_due,
                                  [this](MatchWakeups::Due due) {
                                    wakeups_.add(std::move(due));
                                    wakeups_.tick();
                                  });
}

void MatchRegistry::wake(const std::string& code, const std::function<void(bool retries)>& done) {
  std::optional<Header> header;
  try {
    if (!matches_.contains(code)) header = dependencies_.storage.reader().header(code);
  } catch (const std::exception& error) {
    dependencies_.log.error("Match {} cannot be loaded: {}", printable(code),
                            printable(error.what()));
  }
  if (!header || (header->phase != Phase::kLobby && header->phase != Phase::kRunning))
    return done(false);
  Budgets& budgets = dependencies_.budgets;
  const AccountPtr owner = budgets.of(header->creator_address);
  // Bots alone get at most half of their creator's memory, and push nothing else out of it.
  const bool is_for_bots =
      !header->has_person() && (header->phase == Phase::kRunning || is_full_lobby(*header));
  if (is_for_bots && (!budgets.allows_bots_alone(*owner, true) ||
                      budgets.exceeds_own_memory(*owner, owner->memory)))
    return done(true);
  open(code, owner, [done](const OrRefusal<MatchActor*>& actor) {
    done(!actor && actor.error().code == refusal_code::kBusy);
  });
}

void MatchRegistry::tick() { wakeups_.tick(); }

void MatchRegistry::tick_shard() {
  shard_ = (shard_ + 1) % shards_.size();
  const std::set<std::string>& codes = shards_[shard_];
  for (auto code = codes.begin(); code != codes.end();) {
    const auto match = matches_.find(*code++);
    match->second->actor().tick();
    if (match->second->idle_time() > settings_.idle_unload) unload(match);
  }
}

std::set<std::string>& MatchRegistry::shard_of(const std::string& code) {
  return shards_[std::hash<std::string>()(code) % shards_.size()];
}

MatchRegistry::Matches::iterator MatchRegistry::unload(Matches::iterator match) {
  auto& [code, hosted] = *match;
  shard_of(code).erase(code);
  const bool fits =
      hosted->owner().is_exempt() ||
      hosted->memory().bytes() <= dependencies_.budgets.limits().memory_mb_per_address * kMegabyte;
  if (hosted->actor().waits_for_server()) {
    // One that has outgrown its creator's memory could do nothing if it were loaded again.
    if (fits || hosted->actor().pipeline().header().has_person()) wakeups_.postpone(code);
  } else if (const auto deadline = hosted->actor().next_deadline()) {
    wakeups_.add({{*deadline, code}});
  }
  hosted->memory().set(0);
  dependencies_.scheduler.discard(std::move(hosted));
  return matches_.erase(match);
}

bool MatchRegistry::withhold(const std::string& code) {
  if (loading_.contains(code)) return false;
  if (const auto found = matches_.find(code); found != matches_.end()) {
    if (!found->second->actor().is_idle()) return false;
    unload(found);
  }
  withheld_.insert(code);
  return true;
}

}  // namespace redoubt
