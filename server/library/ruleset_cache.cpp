#include "server/library/ruleset_cache.hpp"

#include <algorithm>

namespace redoubt {
namespace {

template <class Map>
auto find_alive(const Map& map, const typename Map::key_type& key) {
  decltype(map.begin()->second.lock()) found;
  for (auto [each, last] = map.equal_range(key); each != last && !found; ++each)
    found = each->second.lock();
  return found;
}

}  // namespace

std::shared_ptr<const Ruleset> RulesetCache::ruleset(const Digest& edition,
                                                     const Settings& settings) const {
  const std::scoped_lock lock(mutex_);
  return find_alive(rulesets_, {edition, settings});
}

std::shared_ptr<const Edition> RulesetCache::edition(const Digest& hash) const {
  const std::scoped_lock lock(mutex_);
  return find_alive(editions_, hash);
}

std::shared_ptr<const pb::Board> RulesetCache::board(const std::string& hash) const {
  const std::scoped_lock lock(mutex_);
  return find_alive(boards_, hash);
}

void RulesetCache::remember(const std::shared_ptr<const Ruleset>& ruleset, const Settings& chosen) {
  const Edition& edition = *ruleset->edition;
  const Settings complete = ruleset->settings();
  const std::scoped_lock lock(mutex_);
  // Sweeping only when the map has doubled keeps the mean cost of a call constant.
  if (rulesets_.size() + boards_.size() >= sweep_at_) {
    const auto is_gone = [](const auto& each) { return each.second.expired(); };
    std::erase_if(rulesets_, is_gone);
    std::erase_if(editions_, is_gone);
    std::erase_if(boards_, is_gone);
    sweep_at_ = 2 * (rulesets_.size() + boards_.size());
  }
  for (const Settings* settings : {&chosen, &complete}) {
    auto& known = rulesets_[{edition.hash, *settings}];
    if (known.expired()) known = ruleset;
  }
  if (auto& known = editions_[edition.hash]; known.expired()) known = ruleset->edition;
  // Each of two equal boards may outlive the other.
  const auto [first, last] = boards_.equal_range(edition.board_hash);
  if (std::none_of(first, last,
                   [&](const auto& each) { return each.second.lock() == edition.board; }))
    boards_.emplace(edition.board_hash, edition.board);
}

}  // namespace redoubt
