#include "client/storage/passwords.hpp"

#include "common/base/digest.hpp"
#include "common/base/files.hpp"
#include "common/protocol/nodes.hpp"

namespace redoubt {
namespace {

// The scheme is part of the name, so a password given over TLS is never sent without it.
std::string password_entry(const ServerUrl& server) {
  return to_hex(sha256(at_any_node(server).with_match("").text()));
}

}  // namespace

std::string Passwords::of(const ServerUrl& server) const try {
  const std::string text = storage_.read(password_entry(server)).value_or("");
  return text.substr(0, text.find('\n'));
} catch (const InputError&) {
  // The player is then asked for it, and is told the cause when it cannot be kept.
  return {};
}

void Passwords::keep(const ServerUrl& server, const std::string& password) const {
  storage_.write(password_entry(server), password);
}

}  // namespace redoubt
