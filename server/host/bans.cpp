#include "server/host/bans.hpp"

#include <fmt/chrono.h>
#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/host/connections.hpp"
#include "server/host/storage.hpp"
#include "server/host/uptime.hpp"

namespace redoubt {

namespace {

std::string notice_of(const BanRecord& ban) {
  std::string notice = "Your address is banned from this server";
  if (ban.until)
    notice += fmt::format(" until {:%Y-%m-%d %H:%M} UTC", fmt::gmtime(*ban.until / 1000));
  return notice + (ban.reason.empty() ? "." : ". Reason: " + ban.reason);
}

}  // namespace

Bans::Bans(Storage& storage, Connections& connections)
    : storage_(storage), connections_(connections) {
  try {
    for (const BanRecord& ban : storage.reader().bans()) by_range_[banned_range(ban.address)] = ban;
  } catch (const InputError& error) {
    throw InputError(fmt::format("The table of bans is damaged: {}", error.what()));
  }
}

void Bans::ban(BanRecord ban, Done done) {
  const IpRange range = banned_range(ban.address);
  ban.address = range.text();
  storage_.write([ban](StoreWriter& writer) { writer.add_ban(ban); },
                 [this, range, ban, done = std::move(done)](const auto& failure) {
                   if (!failure) {
                     by_range_[range] = ban;
                     connections_.disconnect_range(range, {refusal_code::kBanned, notice_of(ban)});
                   }
                   done(failure);
                 });
}

void Bans::unban(std::string_view address, Done done) {
  const IpRange range = banned_range(address);
  if (!by_range_.contains(range)) return done(fmt::format("{} is not banned.", range.text()));
  storage_.write([text = range.text()](StoreWriter& writer) { writer.remove_ban(text); },
                 [this, range, done = std::move(done)](const auto& failure) {
                   if (!failure) by_range_.erase(range);
                   done(failure);
                 });
}

// A look-up for each length of prefix, so that a long list does not slow each new connection.
std::optional<std::string> Bans::notice_for(const IpAddress& address) const {
  for (unsigned bits = 0; !by_range_.empty() && bits <= (address.is_v6 ? 128 : 32); ++bits) {
    const auto found = by_range_.find(IpRange::around(address, bits));
    if (found == by_range_.end()) continue;
    const BanRecord& ban = found->second;
    if (!ban.until || *ban.until > wall_clock()) return notice_of(ban);
  }
  return std::nullopt;
}

}  // namespace redoubt
