// The passwords of servers, one entry of storage each.
#pragma once

#include <string>

#include "client/platform/storage.hpp"
#include "common/protocol/address.hpp"

namespace redoubt {

class Passwords {
 public:
  /// The storage must outlive this.
  explicit Passwords(const Storage& storage) : storage_(storage) {}

  /// Empty if none is kept.
  std::string of(const ServerUrl& server) const;

  /// Throws InputError.
  void keep(const ServerUrl& server, const std::string& password) const;

 private:
  const Storage& storage_;
};

}  // namespace redoubt
