// The rulesets that are in use, so that matches can share them. It keeps none alive. Any thread may
// use it.
#pragma once

#include <map>
#include <mutex>

#include "server/match/ruleset.hpp"

namespace redoubt {

class RulesetCache {
 public:
  // Each of these gives null if there is none.
  std::shared_ptr<const Ruleset> ruleset(const Digest& edition, const Settings& settings) const;
  std::shared_ptr<const Edition> edition(const Digest& hash) const;
  std::shared_ptr<const pb::Board> board(const std::string& hash) const;

  void remember(const std::shared_ptr<const Ruleset>& ruleset, const Settings& chosen);

 private:
  mutable std::mutex mutex_;
  std::map<std::pair<Digest, Settings>, std::weak_ptr<const Ruleset>> rulesets_;
  std::map<Digest, std::weak_ptr<const Edition>> editions_;
  std::multimap<std::string, std::weak_ptr<const pb::Board>> boards_;
  std::size_t sweep_at_ = 0;
};

}  // namespace redoubt
