// What the client keeps in the user's account on a desktop.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace redoubt {

/// Where the player's files belong, by the XDG rules or those of Windows. None of them need exist.
struct ProfilePaths {
  std::filesystem::path config;
  std::filesystem::path data;
  std::string user_name;  ///< May be empty.

  std::filesystem::path local_server() const { return data / "local"; }
  std::filesystem::path local_boards() const { return local_server() / "boards"; }

  static ProfilePaths from(std::map<std::string, std::string> variables);
};

/// Has this user's "redoubt:" links open in this program. The client works without that, so a
/// failure is passed over.
void register_link_scheme(const ProfilePaths& paths);

}  // namespace redoubt
