#include "server/host/storage.hpp"

#include <spdlog/logger.h>

namespace redoubt {

Storage::Storage(EventLoop& loop, const std::filesystem::path& folder, Metrics& metrics,
                 spdlog::logger& log)
    : metrics_(metrics),
      log_(log),
      commits_(
          folder, [&loop](std::function<void()> work) { loop.post(std::move(work)); },
          [&log](const std::string& trouble) { log.error("{}", trouble); }),
      reader_(folder),
      readers_(folder) {}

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

}  // namespace redoubt
