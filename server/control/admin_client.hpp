// Sends redoubt-admin's requests to the folder's server. If none is running, it takes the folder's
// lock and handles them in this process.
#pragma once

#include <filesystem>
#include <memory>

#include <nlohmann/json.hpp>

#include "server/rules/game_source.hpp"

namespace redoubt {

class AdminClient {
 public:
  enum Need { kDatabase, kNothing, kServer };

  /// If the folder lacks what is needed, this or `ask` throws InputError.
  AdminClient(std::filesystem::path folder, std::vector<GameEntry> games, Need need = kDatabase);
  ~AdminClient();

  /// Returns once the change is on disk. Throws InputError with the reason if it failed.
  nlohmann::json ask(const nlohmann::json& message);

 private:
  class LocalHandler;

  std::filesystem::path folder_;
  std::vector<GameEntry> games_;
  Need need_;
  std::unique_ptr<LocalHandler> local_;
};

}  // namespace redoubt
