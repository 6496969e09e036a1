#include "server/control/admin_client.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "common/base/files.hpp"
#include "server/control/admin_handler.hpp"
#include "server/control/control_socket.hpp"

namespace redoubt {

/// The parts of a server that admin requests need. Nothing listens, and no bot or clock runs.
class AdminClient::LocalHandler {
 public:
  LocalHandler(const std::filesystem::path& folder, std::vector<GameEntry> games)
      : settings_{.data_dir = folder},
        library_(std::move(games)),
        storage_(loop_, folder, metrics_, log_) {
    log_.set_level(spdlog::level::warn);
    // Only the server knows its own limit, so no lobby may expire here.
    settings_.match.lobby_s = std::numeric_limits<std::int32_t>::max();
  }

  LocalHandler(const LocalHandler&) = delete;
  LocalHandler& operator=(const LocalHandler&) = delete;
  ~LocalHandler() { scheduler_.stop(); }

  std::string answer(std::string_view message) {
    std::optional<std::string> reply;
    handle_admin_request(
        {loop_, storage_, matches_, bans_, connections_, budgets_, log_, library_.games(),
         [] { return std::vector<ConnectionInfo>(); }, ServerUrl{settings_.listen}.text()},
        message, [&](std::string text) { reply = std::move(text); });
    while (!reply) loop_.poll(Milliseconds(100));
    return *reply;
  }

 private:
  spdlog::logger log_{"redoubt", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
  EventLoop loop_;
  HostSettings settings_;
  Library library_;
  Metrics metrics_;
  Budgets budgets_;
  Scheduler scheduler_{loop_, 1};
  Connections connections_{scheduler_, metrics_, log_};
  Storage storage_;
  MatchRegistry matches_{{loop_, connections_, storage_, scheduler_, budgets_, log_, {}, {}, false},
                         library_,
                         settings_};
  Bans bans_{storage_, connections_};
};

AdminClient::AdminClient(std::filesystem::path folder, std::vector<GameEntry> games, Need need)
    : folder_(std::move(folder)), games_(std::move(games)), need_(need) {
  if (need == kDatabase) const StoreReader probe(folder_);
}

AdminClient::~AdminClient() = default;

nlohmann::json AdminClient::ask(const nlohmann::json& message) {
  const std::string json_text = message.dump();
  auto text = local_ ? std::nullopt : call_server(folder_, json_text);
  if (!text) {
    if (need_ == kServer) throw InputError("No server is running on " + folder_.string() + ".");
    if (!local_) local_ = std::make_unique<LocalHandler>(folder_, games_);
    text = local_->answer(json_text);
  }
  auto reply = nlohmann::json::parse(*text);
  if (reply.contains("error")) throw InputError(reply["error"].get<std::string>());
  return reply;
}

}  // namespace redoubt
