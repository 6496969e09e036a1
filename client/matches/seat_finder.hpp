// Asks a server for the seats that this device's player key holds, and saves the matches that were
// joined on other devices.
#pragma once

#include <optional>
#include <set>

#include "client/link/public_matches.hpp"
#include "client/matches/network.hpp"
#include "client/storage/saved_matches.hpp"

namespace redoubt {

class SeatFinder {
 public:
  /// It asks nothing unless the device has a key for the server. With a `code` it looks for that
  /// match alone, even if the player once forgot it.
  SeatFinder(Network& network, const SavedMatches& saved_matches, const ServerUrl& server,
             std::string code = "");

  /// Call it after any change. Returns the matches that it has just saved.
  std::vector<SavedMatch> update();

  bool is_asking() const { return list_ && list_->is_asking(); }

  /// Why a key could not be read or a match saved; empty otherwise.
  const std::string& fault() const { return fault_; }

 private:
  std::optional<SavedMatch> save_if_new(const PublicMatches::Entry& entry) const;

  const SavedMatches& saved_matches_;
  std::string code_;
  std::string key_;
  std::optional<PublicMatches> list_;
  std::set<std::string> seen_;
  std::string fault_;
};

}  // namespace redoubt
