// The saved matches, one entry of storage each. Several clients may use it at once.
#pragma once

#include <functional>

#include "client/platform/storage.hpp"
#include "client/storage/saved_match.hpp"

namespace redoubt {

class SavedMatches {
 public:
  struct Contents {
    std::vector<SavedMatch> matches;  ///< The newest first.
    std::vector<std::string> faults;  ///< One for each file that cannot be read.
  };

  using Change = std::function<void(SavedMatch&)>;

  /// The storage must outlive this.
  explicit SavedMatches(const Storage& storage) : storage_(storage) {}

  const Storage& storage() const { return storage_; }

  Contents read() const;

  /// The saved match that the link leads to, or else a fresh one. Given a name, only one in which
  /// that player has a seat will do, so that two people can share a profile.
  SavedMatch for_invite(const ServerUrl& invite, const ServerChoice& host,
                        const std::optional<std::string>& name = std::nullopt) const;

  /// Applies the change to the match as its file has it, so that what another client wrote is
  /// kept, or to `match` if there is no file. Throws InputError unless the result is on disk.
  void change(const SavedMatch& match, const Change& change) const;

  /// Throws InputError if the file stays.
  void forget(const SavedMatch& match) const;
  /// So that a player key does not bring it back.
  bool was_forgotten(const SavedMatch& match) const;

 private:
  const Storage& storage_;
};

}  // namespace redoubt
