#include "server/host/bans.hpp"

#include <spdlog/logger.h>

#include "server/budget/budgets.hpp"
#include "server/host/connections.hpp"
#include "server/host/storage.hpp"
#include "server/host/uptime.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

struct ClosableSocket final : WebSocket {
  void start(Callbacks /*callbacks*/) override {}

  std::uint64_t bytes_carried() const override { return 0; }
  void send(std::string_view /*message*/, bool /*is_text*/) override {}
  void close(CloseCode /*code*/, std::string_view reason) override { closed = reason; }
  void abandon() override {}

  std::string closed;
};

TEST(Bans, DropTheAddressesConnectionsAndLastUntilLifted) {
  const ScratchFolder folder;
  EventLoop loop;
  spdlog::logger log("unused");
  Metrics metrics;
  Budgets budgets;
  Scheduler scheduler(loop, 1);
  Connections connections(scheduler, metrics, log);
  Storage storage(loop, folder.path(), metrics, log);
  Bans bans(storage, connections);
  std::optional<std::string> said;
  const Bans::Done note = [&](const auto& failure) { said = failure.value_or("done"); };
  const auto outcome = [&] {
    loop.run_until([&] { return said.has_value(); }, kPatience);
    return std::exchange(said, std::nullopt).value();
  };
  const auto ban = [&](BanRecord record) {
    bans.ban(std::move(record), note);
    return outcome();
  };
  const auto unban = [&](std::string_view address) {
    bans.unban(address, note);
    return outcome();
  };
  const IpAddress culprit = IpAddress::parse("192.0.2.7").value();
  const auto guilty = std::make_shared<ClosableSocket>();
  const auto innocent = std::make_shared<ClosableSocket>();
  connections.add(guilty, culprit, budgets.of("192.0.2.7"));
  connections.add(innocent, IpAddress::parse("192.0.2.8").value(), budgets.of("192.0.2.8"));

  EXPECT_EQ(ban({"192.0.2.1/29"}), "done");
  EXPECT_EQ(ban({"192.0.2.0/29"}), "done");
  EXPECT_EQ(guilty->closed, "banned");
  EXPECT_EQ(innocent->closed, "");
  EXPECT_TRUE(Bans(storage, connections).notice_for(culprit));
  EXPECT_EQ(unban("192.0.2.7"), "192.0.2.7 is not banned.");
  EXPECT_EQ(unban("192.0.2.0/29"), "done");
  EXPECT_FALSE(bans.notice_for(culprit));
  EXPECT_FALSE(Bans(storage, connections).notice_for(culprit));

  ban({"192.0.2.7", 0, "Spam.", 4'102'444'800'000});
  EXPECT_EQ(Bans(storage, connections).notice_for(culprit),
            "Your address is banned from this server until 2100-01-01 00:00 UTC. Reason: Spam.");
  ban({"192.0.2.7", 0, "", wall_clock() - 1});
  EXPECT_FALSE(bans.notice_for(culprit));
}

}  // namespace
}  // namespace redoubt
