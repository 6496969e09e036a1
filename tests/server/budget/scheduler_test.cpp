#include "server/budget/scheduler.hpp"

#include <fstream>
#include <future>

#include <gmock/gmock.h>

#include "common/system/processors.hpp"
#include "server/budget/budgets.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

class Scheduling : public testing::Test {
 protected:
  void TearDown() override { release(); }

  void block(const Sponsor& sponsor, Lane lane, const char* name) {
    scheduler.run(
        sponsor, lane, [held = gate] { held.wait(); },
        [this, name] { finished.emplace_back(name); });
  }
  void add(const Sponsor& sponsor, Lane lane, const char* name) {
    scheduler.run(
        sponsor, lane, [this] { ++worked; }, [this, name] { finished.emplace_back(name); });
  }
  void release() { opener = {}; }
  bool await(std::size_t count) {
    return loop.run_until([&] { return finished.size() >= count; }, Milliseconds(60'000));
  }

  EventLoop loop;
  Budgets budgets;
  Sponsor guest{budgets.of("192.0.2.1"), 1};
  Sponsor player{budgets.of("192.0.2.2"), 2};
  std::promise<void> opener;
  std::shared_future<void> gate = opener.get_future().share();
  std::atomic<int> worked = 0;
  std::vector<std::string> finished;
  Scheduler scheduler{loop, 2};
};

TEST_F(Scheduling, AnAddressWithEveryLaneFullDelaysNoOtherInAnyLane) {
  const auto lanes = {Lane::kTurn, Lane::kBot, Lane::kRequest, Lane::kSearch, Lane::kSpare};
  for (const Lane lane : lanes) {
    for (int count = 0; count < 20; ++count) block(guest, lane, "guest");
  }
  for (const Lane lane : lanes) add(player, lane, "player");
  ASSERT_TRUE(await(5));
  EXPECT_THAT(finished, testing::Each("player"));
  EXPECT_EQ(scheduler.waiting(), 95U);
}

TEST_F(Scheduling, AnAddressesOwnTurnsDoNotWaitForItsSearchesOrHistory) {
  block(player, Lane::kSearch, "search");
  block(player, Lane::kRequest, "history");
  add(player, Lane::kTurn, "turn");
  ASSERT_TRUE(await(1));
  EXPECT_THAT(finished, testing::ElementsAre("turn"));
}

TEST_F(Scheduling, TheJobsOfAClosedConnectionAreNeverWorkedOn) {
  block(guest, Lane::kRequest, "running");
  for (int count = 0; count < 100; ++count) add(guest, Lane::kRequest, "cancelled");
  add({guest.account, 3}, Lane::kRequest, "another connection");
  scheduler.cancel(guest);
  release();
  ASSERT_TRUE(await(102));
  EXPECT_EQ(worked, 1);
  EXPECT_EQ(guest.account->jobs, 0U);
}

TEST_F(Scheduling, WhenThreadsAreShortAnAddressThatHasHadLessGoesFirst) {
  for (const char* address : {"192.0.2.3", "192.0.2.4", "192.0.2.5", "192.0.2.6", "192.0.2.7"})
    block({budgets.of(address)}, Lane::kTurn, "blocked");
  const auto spin = [] {
    const auto start = processor_time();
    while (processor_time() == start) {
    }
  };
  for (int count = 0; count < 10; ++count)
    scheduler.run(guest, Lane::kTurn, spin, [this] { finished.emplace_back("guest"); });
  add(player, Lane::kTurn, "player");
  ASSERT_TRUE(await(11));
  EXPECT_EQ(finished[1], "player");
}

TEST(Accounts, AnAddressOverABudgetIsSlowedAndLoopbackIsNot) {
  Budgets budgets;
  for (const char* address : {"192.0.2.1", "127.0.0.1", "::/64", ""}) {
    Account& account = *budgets.of(address);
    const bool is_limited = account.address() == "192.0.2.1";
    account.charge_worker(std::chrono::hours(1));
    account.charge_loop(std::chrono::hours(1));
    account.charge_storage(1000 * kMegabyte, false);
    EXPECT_EQ(account.is_over_cpu_share(), is_limited) << address;
    EXPECT_EQ(account.read_delay().count() > 0, is_limited) << address;
    EXPECT_EQ(account.may_store(false), !is_limited) << address;
  }
  EXPECT_FALSE(Budgets({}, true).of("127.0.0.1")->is_exempt());
}

TEST(Accounts, UnattendedMatchesStopLongBeforePeopleDo) {
  Budgets budgets;
  Account& account = *budgets.of("192.0.2.1");
  account.charge_storage(40 * kMegabyte, true);
  EXPECT_FALSE(budgets.allows_bots_alone(account, true));
  EXPECT_TRUE(budgets.allows_bots_alone(account, false));
}

TEST(Accounts, MemoryIsCountedForAsLongAsItIsCharged) {
  Budgets budgets;
  const AccountPtr account = budgets.of("192.0.2.1");
  EXPECT_FALSE(budgets.exceeds_own_memory(*account, 500 * kMegabyte));
  {
    MemoryCharge charge(budgets, account, kMegabyte);
    charge.set(100 * kMegabyte);
    EXPECT_TRUE(budgets.exceeds_own_memory(*account, 29 * kMegabyte));
    EXPECT_FALSE(budgets.exceeds_own_memory(*account, 28 * kMegabyte));
  }
  EXPECT_EQ(budgets.memory(), 0U);
}

TEST(UsableCores, FollowTheCgroupsQuota) {
  const ScratchFolder folder;
  const auto file = folder.path() / "cpu.max";
  const std::size_t all = usable_cores(file);
  std::ofstream(file) << "max 100000\n";
  EXPECT_EQ(usable_cores(file), all);
  std::ofstream(file) << "50000 100000\n";
  EXPECT_EQ(usable_cores(file), 1U);
}

}  // namespace
}  // namespace redoubt
