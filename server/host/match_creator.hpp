// Makes new matches: it generates the board on a worker, checks the budgets, and stores the lobby.
#pragma once

#include <map>

#include "server/host/drain_flag.hpp"
#include "server/host/host_settings.hpp"
#include "server/host/hosted_match.hpp"
#include "server/library/library.hpp"

namespace redoubt {

class MatchRegistry;

class MatchCreator {
 public:
  using Created = HostedMatch::Created;
  /// Called just before a match is stored. It counts the match, or refuses it.
  using Admit = std::function<std::optional<Refusal>()>;

  MatchCreator(const HostedMatch::Dependencies& dependencies, MatchRegistry& matches,
               const Library& library, const HostSettings& settings)
      : dependencies_(dependencies), matches_(matches), library_(library), settings_(settings) {}

  /// Answers once the match is on disk, or never if the connection closes before its board is made.
  /// A repeated token gets the same match.
  void create(const Sponsor& sponsor, const pb::Create& request, Admit admit, Created done);
  /// The same for a header that is ready.
  void store(const std::shared_ptr<const Ruleset>& ruleset, Header header, Created done,
             const Admit& admit = {});

  /// While it is set, no match is made. A repeated token still gets its match.
  DrainFlag& drain_flag() { return drain_flag_; }

 private:
  /// Takes `done`, and returns true, if the token has a match or is getting one.
  bool answer_repeat(const Digest& creator, Created& done);
  std::optional<Refusal> refusal_for(const Account& account);
  std::string unused_code();

  const HostedMatch::Dependencies& dependencies_;
  MatchRegistry& matches_;
  const Library& library_;
  const HostSettings& settings_;
  DrainFlag drain_flag_{settings_.data_dir};
  /// By the hash of the creator's token.
  std::map<Digest, std::vector<Created>> being_stored_;
  std::map<Digest, MemoryCharge> reserved_;
};

}  // namespace redoubt
