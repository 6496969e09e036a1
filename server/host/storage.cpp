#include "server/host/storage.hpp"

#include <spdlog/logger.h>

namespace redoubt {

Storage::Storage(EventLoop& loop, const std::filesystem::path& folder, Metrics& metrics,
                 spdlog::logger& log)
    : loop_(loop),
      metrics_(metrics),
      log_(log),
      commits_(folder, [&loop](std::function<void()> work) { loop.post(std::move(work)); }),
      reader_(folder),
      history_reader_(folder) {}

void Storage::save(Commit commit, std::function<void(bool saved)> done) {
  ++unsaved_;
  auto report = [this, code = commit.code, queued_at = std::chrono::steady_clock::now(),
                 done = std::move(done)](const auto& failure) {
    --unsaved_;
    if (failure) log_.error("Match {} could not be saved: {}", code, *failure);
    if (!failure) metrics_.committed(queued_at);
    done(!failure);
  };
  commits_.push(std::move(commit), std::move(report));
}

void Storage::read_history(const std::string& code, std::shared_ptr<const Ruleset> ruleset,
                           const HistoryQuery& query,
                           std::function<void(std::optional<pb::History>)> done) {
  history_worker_.post(
      [this, code, ruleset = std::move(ruleset), query, done = std::move(done)]() mutable {
        std::optional<pb::History> page;
        try {
          page = history_page(*ruleset, history_reader_.steps(code), query);
        } catch (const std::exception& error) {
          log_.error("The history of match {} cannot be read: {}", code, error.what());
        }
        loop_.post(
            [page = std::move(page), done = std::move(done)]() mutable { done(std::move(page)); });
      });
}

}  // namespace redoubt
