#include "server/host/bans.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/host/connections.hpp"
#include "server/host/storage.hpp"
#include "server/host/uptime.hpp"

namespace redoubt {

Bans::Bans(Storage& storage, Connections& connections)
    : storage_(storage), connections_(connections) {
  try {
    for (const BanRecord& ban : storage.reader().bans()) ranges_.insert(banned_range(ban.address));
  } catch (const InputError& error) {
    throw InputError(fmt::format("The table of bans is damaged: {}", error.what()));
  }
}

void Bans::ban(std::string_view address, Done done) {
  const IpRange range = banned_range(address);
  storage_.write(
      [text = range.text(), at = wall_clock()](StoreWriter& writer) { writer.add_ban(text, at); },
      [this, range, done = std::move(done)](const auto& failure) {
        if (!failure) {
          ranges_.insert(range);
          connections_.disconnect_range(
              range, {refusal_code::kBanned, "Your address is banned from this server."});
        }
        done(failure);
      });
}

void Bans::unban(std::string_view address, Done done) {
  const IpRange range = banned_range(address);
  if (!ranges_.contains(range)) return done(fmt::format("{} is not banned.", range.text()));
  storage_.write([text = range.text()](StoreWriter& writer) { writer.remove_ban(text); },
                 [this, range, done = std::move(done)](const auto& failure) {
                   if (!failure) ranges_.erase(range);
                   done(failure);
                 });
}

// A look-up for each length of prefix, so that a long list does not slow each new connection.
bool Bans::covers(const IpAddress& address) const {
  for (unsigned bits = 0; !ranges_.empty() && bits <= (address.is_v6 ? 128 : 32); ++bits) {
    if (ranges_.contains(IpRange::around(address, bits))) return true;
  }
  return false;
}

}  // namespace redoubt
