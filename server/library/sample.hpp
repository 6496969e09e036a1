// What the lobby shows of a game before there is a match.
#pragma once

#include "proto/protocol.pb.h"
#include "server/library/library.hpp"

namespace redoubt {

void describe_offer(const std::string& board, const Ruleset& ruleset, pb::Games::Offer& out);

struct SampleMatch {
  std::shared_ptr<const Ruleset> ruleset;
  pb::Sample sample;
};

/// Sets a match up with dice that no real one will have. Any thread may call it.
OrRefusal<SampleMatch> sample_of(const Library::Offer& offer, const Settings& settings);

}  // namespace redoubt
