#include "client/storage/player_keys.hpp"

#include "common/base/digest.hpp"
#include "common/base/text.hpp"
#include "common/protocol/nodes.hpp"

namespace redoubt {
namespace {

// The nodes behind one address share a key. A key that was made for TLS is never sent without it.
std::string key_entry(const ServerUrl& server) {
  return to_hex(sha256(at_any_node(server).with_match("").text()));
}

}  // namespace

std::string PlayerKeys::find(const ServerUrl& server) const {
  const std::string key(trimmed(storage_.read(key_entry(server)).value_or("")));
  return from_hex(key) ? key : "";
}

std::string PlayerKeys::find_or_make(const ServerUrl& server) const {
  if (std::string key = find(server); !key.empty()) return key;
  storage_.exclusively([&] {
    if (find(server).empty()) replace(server, to_hex(random_digest()));
  });
  return find(server);
}

void PlayerKeys::replace(const ServerUrl& server, const std::string& key) const {
  storage_.write(key_entry(server), key);
}

}  // namespace redoubt
