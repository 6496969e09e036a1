// The folder of saved matches, one file each. Several clients may use it at once.
#pragma once

#include <filesystem>
#include <functional>

#include "client/profile/saved_match.hpp"

namespace redoubt {

class MatchShelf {
 public:
  struct Contents {
    std::vector<SavedMatch> matches;  ///< The newest first.
    std::vector<std::string> faults;  ///< One for each file that cannot be read.
  };

  using Change = std::function<void(SavedMatch&)>;

  explicit MatchShelf(std::filesystem::path folder) : folder_(std::move(folder)) {}

  Contents read() const;

  /// The saved match that the link leads to, or else a fresh one. Given a name, only one in which
  /// that player has a seat will do, so that two people can share a profile.
  SavedMatch for_invite(const ServerUrl& invite, const Venue& venue,
                        const std::optional<std::string>& name = std::nullopt) const;

  /// Applies the change to the match as its file has it, so that what another client wrote is
  /// kept, or to `match` if there is no file. Throws InputError unless the result is on disk.
  void change(const SavedMatch& match, const Change& change) const;

  /// Throws InputError if the file stays.
  void forget(const SavedMatch& match) const;

 private:
  std::filesystem::path file_of(const SavedMatch& match) const;

  std::filesystem::path folder_;
};

}  // namespace redoubt
