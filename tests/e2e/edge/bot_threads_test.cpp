#include "server/host/bot_threads.hpp"

#include <future>

#include <gmock/gmock.h>

namespace redoubt {
namespace {

TEST(BotThreads, AMatchFullOfLongThoughtsStopsNoQuickOneAndTakesTurnsWithAnother) {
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

  crowded.think(true, [held = release.get_future().share()] { held.wait(); }, note("first"));
  crowded.think(true, [] {}, note("second"));
  crowded.think(true, [] {}, note("third"));
  other.think(true, [] {}, note("other"));
  other.think(false, [] {}, note("quick"));
  EXPECT_TRUE(await(1));
  release.set_value();
  ASSERT_TRUE(await(5));
  EXPECT_THAT(finished, testing::ElementsAre("quick", "first", "other", "second", "third"));
}

}  // namespace
}  // namespace redoubt
