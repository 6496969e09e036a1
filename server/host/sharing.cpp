#include "server/host/sharing.hpp"

#include <fmt/format.h>
#include <spdlog/logger.h>

#include "common/base/toml_table.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "common/system/staged_file.hpp"
#include "server/host/uptime.hpp"
#include "server/match/seating.hpp"
#include "server/net/local_addresses.hpp"

namespace redoubt {

Sharing::Sharing(const HostSettings& settings, StoreReader& reader, Listen listen,
                 spdlog::logger& log)
    : address_(settings.share_on),
      file_(std::filesystem::absolute(settings.data_dir) / "shared.toml"),
      reader_(reader),
      listen_(std::move(listen)),
      log_(log) {
  try {
    if (address_ && std::filesystem::exists(file_)) resume();
  } catch (const std::exception& error) {
    log_.warn("Sharing could not go on as before. {}", error.what());
  }
}

void Sharing::resume() {
  const TomlTable table = TomlTable::parse(read_file(file_), file_.string());
  const auto saved_port = static_cast<std::uint16_t>(table.integer("port", 0, UINT16_MAX));
  port_ = saved_port;
  for (const std::string& code : table.texts("matches")) {
    if (!is_long_over(code)) shared_.insert(code);
  }
  if (shared_.empty()) return;
  open_listener();
  if (port_ != saved_port) save(shared_);
}

bool Sharing::is_long_over(const std::string& code) const {
  constexpr Milliseconds kTimeForARematch = std::chrono::days(7);
  return std::ranges::all_of(with_rematches(code), [&](const std::string& each) {
    const auto header = reader_.header(each);
    if (!header) return true;
    return header->phase != Phase::kLobby && header->phase != Phase::kRunning &&
           wall_clock() - reader_.standing(each).value().updated_at > kTimeForARematch.count();
  });
}

Sharing::Codes Sharing::with_rematches(std::string code) const {
  Codes series;
  while (!code.empty() && series.insert(code).second)
    code = reader_.header(code).value_or(Header{}).rematch;
  return series;
}

Sharing::Codes Sharing::codes() const {
  Codes all;
  for (const std::string& code : shared_) all.merge(with_rematches(code));
  return all;
}

OrRefusal<pb::Shared> Sharing::answer(const std::string& code, pb::Share::Action action) {
  if (!address_)
    return decline(refusal_code::kSharingOff, "This server shares nothing (share-on).");
  if (!pb::Share::Action_IsValid(action))
    return decline(refusal_code::kUnknownRequest, "The server does not know that action.");
  try {
    if (action == pb::Share::START) start(code);
    if (action == pb::Share::STOP) stop(code);
  } catch (const InputError& error) {
    if (shared_.empty()) close();
    return decline(refusal_code::kShareFailed, error.what());
  }
  pb::Shared shared;
  if (!listener_ || !codes().contains(code)) return shared;
  auto endpoints = reachable_at(listener_->endpoint(), network_interfaces());
  // The network has gone since the start, and the match is still shared.
  if (endpoints.empty()) endpoints.push_back({"127.0.0.1", port_});
  for (const Endpoint& endpoint : endpoints)
    shared.add_links(ServerUrl{endpoint}.with_match(code).link());
  return shared;
}

void Sharing::start(const std::string& code) {
  if (reachable_at(*address_, network_interfaces()).empty())
    throw InputError("This computer is not connected to a network.");
  if (!listener_) open_listener();
  Codes shared = shared_;
  if (!codes().contains(code)) shared.insert(code);
  save(std::move(shared));
  log_.info("Match {} is shared", code);
}

void Sharing::stop(const std::string& code) {
  Codes shared = shared_;
  const auto leads_to_it = [&](const std::string& each) {
    return with_rematches(each).contains(code);
  };
  if (std::erase_if(shared, leads_to_it) == 0) return;
  save(std::move(shared));
  if (shared_.empty()) close();
  log_.info("Match {} is no longer shared", code);
}

void Sharing::open_listener() {
  if (address_->port == 0 && port_ != 0) {
    try {
      listener_ = listen_({address_->host, port_});
    } catch (const InputError& error) {
      log_.warn("Shared matches get new links. {}", error.what());
    }
  }
  if (!listener_) listener_ = listen_(*address_);
  port_ = listener_->endpoint().port;
  log_.info("Guests connect to {}", listener_->endpoint().text());
}

void Sharing::save(Codes shared) {
  std::vector<std::string> quoted;
  std::ranges::transform(shared, std::back_inserter(quoted), toml_string);
  StagedFile file(file_);
  file.append(fmt::format("port = {}\nmatches = [{}]\n", port_, fmt::join(quoted, ", ")));
  file.put_in_place();
  shared_ = std::move(shared);
}

}  // namespace redoubt
