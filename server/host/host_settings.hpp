// What a host may choose. docs/settings.md explains each.
#pragma once

#include <filesystem>
#include <optional>

#include "common/protocol/nodes.hpp"
#include "common/socket/web_socket.hpp"
#include "server/budget/budget_limits.hpp"
#include "server/host/scheduled_backups.hpp"
#include "server/library/offer_limits.hpp"
#include "server/match/match_actor.hpp"
#include "server/net/admission_limits.hpp"
#include "server/push/push_services.hpp"

namespace redoubt {

struct HostSettings {
  Endpoint listen{"127.0.0.1"};
  std::filesystem::path data_dir = "redoubt-data";
  /// The browser client. Unset for the shipped one, if there is one, and empty for none.
  std::optional<std::filesystem::path> web_dir;
  std::optional<Endpoint> share_on;  ///< With port 0 the server chooses one, and keeps it.
  Milliseconds beacon{2000};
  Milliseconds idle_unload{60'000};
  std::filesystem::path tls_cert;  ///< Both or neither.
  std::filesystem::path tls_key;
  std::string password;
  std::optional<Endpoint> metrics_listen;
  std::optional<HttpUrl> webhook_url;
  std::optional<ServerUrl> public_url;
  PushServices push_services = PushServices::of_browsers();
  std::optional<NodeNumber> node;  ///< With `nodes`; a lone server has neither.
  NodeNumber nodes = 0;
  std::size_t matches_per_minute = 30;
  std::size_t guesses_per_minute = 10;
  BackupSchedule backups;
  OfferLimits offers;
  BudgetLimits budgets;
  AdmissionLimits admission;
  SocketLimits socket;
  MatchLimits match;
};

}  // namespace redoubt
