// The device's player key for each server. A key lists and reclaims the seats that were taken with
// it.
#pragma once

#include <string>

#include "client/platform/storage.hpp"
#include "common/protocol/address.hpp"

namespace redoubt {

/// Faults throw InputError.
class PlayerKeys {
 public:
  /// The storage must outlive this.
  explicit PlayerKeys(const Storage& storage) : storage_(storage) {}

  /// Empty if there is none yet.
  std::string find(const ServerUrl& server) const;
  std::string find_or_make(const ServerUrl& server) const;
  /// Takes over the key of another device.
  void replace(const ServerUrl& server, const std::string& key) const;

 private:
  const Storage& storage_;
};

}  // namespace redoubt
