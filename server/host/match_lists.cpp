#include "server/host/match_lists.hpp"

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/match/replies.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kMostPublicMatches = 50;
constexpr int kMostMatchesOfAKey = 100;
constexpr std::size_t kMostLabels = 4096;

void add_standing(pb::MatchInfo& info, const MatchStanding& standing) {
  info.set_round(standing.round);
  for (int seat = 0; info.phase() == pb::MatchInfo::RUNNING && seat < info.seats_size(); ++seat)
    info.mutable_seats(seat)->set_waited_for((standing.waiting >> seat & 1U) != 0);
}

void mark_own_seats(pb::MatchInfo& info, const Header& header, const Digest* key_hash) {
  if (key_hash == nullptr) return;
  for (const Seat seat : header.seats.ids())
    info.mutable_seats(static_cast<int>(index_of(seat)))
        ->set_mine(header.seats[seat].has_key(*key_hash));
}

}  // namespace

void MatchLists::list_public(const std::optional<Codes>& only, const Reply& reply) {
  const auto answer = [only, reply](const pb::ServerFrame& all) {
    if (!only || all.has_refused()) return reply(all);
    pb::ServerFrame frame;
    pb::Matches& listed = *frame.mutable_matches();
    for (const pb::MatchInfo& match : all.matches().matches()) {
      if (only->contains(match.code())) *listed.add_matches() = match;
    }
    reply(std::move(frame));
  };
  if (public_) return answer(*public_);
  waiting_.emplace_back(answer);
  if (waiting_.size() > 1) return;
  dependencies_.scheduler.compute(
      {dependencies_.budgets.of("")}, Lane::kRequest,
      [this] {
        return read([](StoreReader& reader) { return reader.public_matches(kMostPublicMatches); },
                    nullptr);
      },
      [this](pb::ServerFrame frame) {
        update_loaded(frame, nullptr);
        public_ = std::make_shared<const pb::ServerFrame>(std::move(frame));
        for (auto& each : std::exchange(waiting_, {}))
          dependencies_.loop.post([all = public_, next = std::move(each)] { next(*all); });
      });
}

void MatchLists::list_for_key(const Sponsor& sponsor, std::string_view key,
                              const std::optional<Codes>& only, const Reply& reply) {
  const auto hash = player_key_hash(key);
  if (!hash) return reply(refused_frame(hash.error()));
  const auto find_codes = [key_hash = *hash, only](StoreReader& reader) {
    std::vector<std::string> codes = reader.matches_of_key(key_hash);
    if (only) std::erase_if(codes, [&](const std::string& code) { return !only->contains(code); });
    return codes;
  };
  dependencies_.scheduler.compute(
      sponsor, Lane::kRequest,
      [this, find_codes, key_hash = *hash] { return read(find_codes, &key_hash); },
      [this, reply, key_hash = *hash](pb::ServerFrame frame) {
        update_loaded(frame, &key_hash);
        reply(std::move(frame));
      });
}

pb::ServerFrame MatchLists::read(
    const std::function<std::vector<std::string>(StoreReader&)>& find_codes,
    const Digest* key_hash) try {
  const auto reader = dependencies_.storage.readers().take();
  pb::ServerFrame frame;
  pb::Matches& listed = *frame.mutable_matches();
  for (const std::string& code : find_codes(*reader)) {
    if (listed.matches_size() == kMostMatchesOfAKey) break;
    try {
      const Header header = reader->header(code).value();
      pb::MatchInfo info = match_info(labels_of(header, *reader), header, nullptr);
      add_standing(info, reader->standing(code).value());
      mark_own_seats(info, header, key_hash);
      *listed.add_matches() = std::move(info);
    } catch (const std::exception& error) {
      dependencies_.log.debug("Match {} is not listed: {}", printable(code),
                              printable(error.what()));
    }
  }
  return frame;
} catch (const std::exception& error) {
  dependencies_.log.error("A list of matches cannot be read: {}", printable(error.what()));
  return refused_frame(unreadable_disk());
}

pb::MatchInfo MatchLists::labels_of(const Header& header, StoreReader& reader) {
  // An import can bring another match under the code of one that was deleted.
  const std::string key = header.code + to_hex(header.creator);
  if (const std::scoped_lock lock(mutex_); labels_.contains(key)) {
    const pb::MatchInfo& known = labels_.at(key);
    if (std::cmp_equal(known.seats_size(), header.seats.size())) return known;
  }
  pb::MatchInfo labels = match_labels(*library_.for_stored_match(header, reader));
  const std::scoped_lock lock(mutex_);
  if (labels_.size() == kMostLabels) labels_.clear();
  labels_[key] = labels;
  return labels;
}

void MatchLists::update_loaded(pb::ServerFrame& frame, const Digest* key_hash) const {
  if (frame.has_refused()) return;
  for (pb::MatchInfo& info : *frame.mutable_matches()->mutable_matches()) {
    const MatchActor* actor = matches_.loaded(info.code());
    if (actor == nullptr) continue;
    info = actor->info();
    mark_own_seats(info, actor->pipeline().header(), key_hash);
  }
}

}  // namespace redoubt
