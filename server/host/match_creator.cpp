#include "server/host/match_creator.hpp"

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/host/budget_refusals.hpp"
#include "server/host/match_costs.hpp"
#include "server/host/match_registry.hpp"
#include "server/library/board_ruleset.hpp"
#include "server/match/replies.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

/// Without I, L, O, 0 and 1, which are misread, and without U, which rules out most rude words.
constexpr std::string_view kCodeLetters = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t kCodeLength = 8;

struct NewMatch {
  std::shared_ptr<const Ruleset> ruleset;
  Header header;
};

Refusal creation_fault(spdlog::logger& log, const std::exception& error) {
  log.error("A match could not be made: {}", printable(error.what()));
  return server_fault();
}

}  // namespace

void MatchCreator::create(const Sponsor& sponsor, const pb::Create& request, Admit admit,
                          Created done) {
  const auto offer = library_.find(request.game(), request.board());
  if (!offer) return done(tl::unexpected(offer.error()));
  const Settings chosen(request.settings().begin(), request.settings().end());
  // All that can be told without the board is told first.
  const auto creator = token_hash(request.token());
  if (!creator) return done(tl::unexpected(creator.error()));
  if (answer_repeat(*creator, done)) return;
  auto refusal = library_.limits().refusal_for((*offer)->usual->edition->game, chosen);
  if (!refusal) refusal = refusal_for(*sponsor.account);
  if (refusal) return done(tl::unexpected(*refusal));

  const auto make = [this, source = **offer, chosen, request]() -> OrRefusal<NewMatch> {
    try {
      const auto ruleset = library_.for_new_match(
          source, with_seeds_drawn(source.usual->catalogue(), chosen, unforeseeable_seed));
      if (!ruleset) return tl::unexpected(ruleset.error());
      return new_header(**ruleset, request, settings_.match.absence_s).map([&](Header header) {
        return NewMatch{*ruleset, std::move(header)};
      });
    } catch (const std::exception& error) {
      return tl::unexpected(creation_fault(dependencies_.log, error));
    }
  };
  dependencies_.scheduler.compute(
      sponsor, Lane::kRequest, make,
      [this, address = sponsor.account->address(), count = std::move(admit),
       reply = std::move(done)](OrRefusal<NewMatch> made) {
        if (!made) return reply(tl::unexpected(made.error()));
        made->header.creator_address = address;
        try {
          store(made->ruleset, std::move(made->header), reply, count);
        } catch (const std::exception& error) {
          reply(tl::unexpected(creation_fault(dependencies_.log, error)));
        }
        dependencies_.scheduler.discard(std::move(made->ruleset));
      });
}

bool MatchCreator::answer_repeat(const Digest& creator, Created& done) {
  if (const auto waiting = being_stored_.find(creator); waiting != being_stored_.end()) {
    waiting->second.push_back(std::move(done));
    return true;
  }
  const auto code = dependencies_.storage.reader().code_created_by(creator);
  if (code) done(*code);
  return code.has_value();
}

std::optional<Refusal> MatchCreator::refusal_for(const Account& account) {
  if (drain_flag_.is_set()) {
    return Refusal{refusal_code::kDraining,
                   settings_.node
                       ? "This node takes no new matches. A new game goes to another, if any does."
                       : "This server takes no new matches just now."};
  }
  const Budgets& budgets = dependencies_.budgets;
  if (budgets.is_disk_full()) return disk_is_full(budgets.limits());
  if (!account.may_store(false)) return storing_too_fast(budgets.limits());
  return std::nullopt;
}

void MatchCreator::store(const std::shared_ptr<const Ruleset>& ruleset, Header header, Created done,
                         const Admit& admit) {
  if (answer_repeat(header.creator, done)) return;
  const AccountPtr account = dependencies_.budgets.of(header.creator_address);
  const std::size_t memory = memory_estimate(*ruleset, nullptr);
  auto refusal = refusal_for(*account);
  if (!refusal) refusal = matches_.make_room(*account, memory, being_stored_.size());
  if (!refusal && admit) refusal = admit();
  if (refusal) return done(tl::unexpected(*refusal));

  header.code = unused_code();
  header.seed = random_digest();
  header.created_at = wall_clock();
  header.clock_from = matches_.uptime();
  being_stored_[header.creator].push_back(std::move(done));
  reserved_.try_emplace(header.creator, dependencies_.budgets, account, memory);
  Commit commit{header.code, ruleset, header};
  account->charge_storage(stored_size(commit) + stored_size(*ruleset->edition), false);
  dependencies_.storage.save(std::move(commit), [this, ruleset, header](bool saved) {
    reserved_.erase(header.creator);
    OrRefusal<std::string> result = header.code;
    if (saved) {
      dependencies_.log.info("Match {} created: {}, from {}", header.code, ruleset->entry.key,
                             header.creator_address);
      matches_.add_new(ruleset, header);
    } else {
      result = tl::unexpected(not_saved());
    }
    const auto waiting = being_stored_.extract(header.creator);
    for (const Created& answer : waiting.mapped()) answer(result);
  });
}

std::string MatchCreator::unused_code() {
  const std::string prefix = settings_.node ? fmt::format("{}-", *settings_.node) : "";
  std::string code;
  do {
    Random random(unforeseeable_seed());
    code = prefix;
    while (code.size() < prefix.size() + kCodeLength) code += random.pick(kCodeLetters);
  } while (dependencies_.storage.reader().header(code));
  return code;
}

}  // namespace redoubt
