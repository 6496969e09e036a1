#include "server/control/desk_line.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "common/base/files.hpp"
#include "server/control/control_socket.hpp"
#include "server/control/desk.hpp"
#include "server/games/games.hpp"

namespace redoubt {

/// The parts of a server that orders need. Nothing listens, and no bot or clock runs.
class DeskLine::OwnDesk {
 public:
  explicit OwnDesk(const std::filesystem::path& folder)
      : settings_{.data_dir = folder}, storage_(loop_, folder, metrics_, log_) {
    log_.set_level(spdlog::level::warn);
    // Only the server knows its own limit, so no lobby may expire here.
    settings_.room.lobby_s = std::numeric_limits<std::int32_t>::max();
  }

  std::string answer(std::string_view order) {
    std::optional<std::string> reply;
    take_order({loop_, storage_, rooms_, bans_, log_, [] { return std::vector<Connection>(); },
                ServerUrl{settings_.listen}.text()},
               order, [&](std::string text) { reply = std::move(text); });
    while (!reply) loop_.poll(Milliseconds(100));
    return *reply;
  }

 private:
  spdlog::logger log_{"redoubt", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
  EventLoop loop_;
  HostSettings settings_;
  Library library_{built_in_games()};
  Metrics metrics_;
  Lines lines_{metrics_};
  Storage storage_;
  Workers no_workers_{0};
  BotThreads no_bots_{loop_, 0};
  Rooms rooms_{{loop_, lines_, storage_, no_bots_, no_workers_, log_}, library_, settings_};
  Bans bans_{storage_, lines_};
};

DeskLine::DeskLine(std::filesystem::path folder, Need need)
    : folder_(std::move(folder)), need_(need) {
  if (need == kDatabase) const Archive probe(folder_);
}

DeskLine::~DeskLine() = default;

nlohmann::json DeskLine::ask(const nlohmann::json& order) {
  const std::string message = order.dump();
  auto text = own_ ? std::nullopt : call_server(folder_, message);
  if (!text) {
    if (need_ == kServer) throw InputError("No server is running on " + folder_.string() + ".");
    if (!own_) own_ = std::make_unique<OwnDesk>(folder_);
    text = own_->answer(message);
  }
  auto reply = nlohmann::json::parse(*text);
  if (reply.contains("error")) throw InputError(reply["error"].get<std::string>());
  return reply;
}

}  // namespace redoubt
