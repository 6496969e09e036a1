// The passwords of servers, each in a file that only its owner may read.
#pragma once

#include <filesystem>
#include <string>

#include "common/protocol/address.hpp"

namespace redoubt {

class Passwords {
 public:
  explicit Passwords(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Empty if none is kept.
  std::string of(const ServerUrl& server) const;

  /// Throws InputError.
  void keep(const ServerUrl& server, const std::string& password) const;

 private:
  std::filesystem::path file_of(const ServerUrl& server) const;

  std::filesystem::path folder_;
};

}  // namespace redoubt
