#include "client/profile/passwords.hpp"

#include <fstream>

#include "client/profile/private_files.hpp"
#include "common/base/digest.hpp"

namespace redoubt {

// The scheme is part of the name, so a password given over TLS is never sent without it.
std::filesystem::path Passwords::file_of(const ServerUrl& server) const {
  return folder_ / to_hex(sha256(server.with_match("").text()));
}

std::string Passwords::of(const ServerUrl& server) const {
  std::string password;
  std::ifstream file(file_of(server));
  std::getline(file, password);
  return password;
}

void Passwords::keep(const ServerUrl& server, const std::string& password) const {
  make_private_folder(folder_);
  write_private_file(file_of(server), password);
}

}  // namespace redoubt
