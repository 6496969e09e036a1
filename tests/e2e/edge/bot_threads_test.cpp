#include "server/host/bot_threads.hpp"

#include <future>

#include <gmock/gmock.h>

namespace redoubt {
namespace {

TEST(BotThreads, AMatchFullOfLongJobsStopsNoQuickOneAndTakesTurnsWithAnother) {
  EventLoop loop;
  BotThreads threads(loop, 1);
  BotThreads::Queue crowded(threads);
  BotThreads::Queue other(threads);
  std::promise<void> release;
  std::vector<std::string> finished;
  const auto note = [&](const char* name) {
    return [&finished, name] { finished.emplace_back(name); };
  };
  const auto await = [&](std::size_t count) {
    return loop.run_until([&] { return finished.size() >= count; }, Milliseconds(30'000));
  };

  crowded.run_bot(true, [held = release.get_future().share()] { held.wait(); }, note("first"));
  crowded.run_bot(true, [] {}, note("second"));
  crowded.run_bot(true, [] {}, note("third"));
  other.run_bot(true, [] {}, note("other"));
  other.run_bot(false, [] {}, note("quick"));
  EXPECT_TRUE(await(1));
  release.set_value();
  ASSERT_TRUE(await(5));
  EXPECT_THAT(finished, testing::ElementsAre("quick", "first", "other", "second", "third"));
}

}  // namespace
}  // namespace redoubt
