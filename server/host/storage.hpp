// The database as the event loop uses it: writes and long reads happen on their own threads.
#pragma once

#include <functional>
#include <optional>

#include <spdlog/fwd.h>

#include "common/loop/event_loop.hpp"
#include "server/host/metrics.hpp"
#include "server/match/history.hpp"
#include "server/store/commit_queue.hpp"
#include "server/store/store_reader.hpp"

namespace redoubt {

class Storage {
 public:
  Storage(EventLoop& loop, const std::filesystem::path& folder, Metrics& metrics,
          spdlog::logger& log);

  /// For short reads on the loop's thread.
  StoreReader& reader() { return reader_; }

  void save(Commit commit, std::function<void(bool saved)> done);

  /// For what is not a match's commit. `call` runs on the writer's thread, and `done` on the
  /// loop's.
  void write(CommitQueue::Call call, CommitQueue::Done done) {
    commits_.push_call(std::move(call), std::move(done));
  }

  void read_history(const std::string& code, std::shared_ptr<const Ruleset> ruleset,
                    const HistoryQuery& query,
                    std::function<void(std::optional<pb::History>)> done);

  /// Gives a `record`, or a refusal.
  void read_record(std::shared_ptr<const Edition> edition, Header header, std::uint64_t from,
                   std::function<void(pb::ServerFrame)> done);

  bool is_healthy() const { return commits_.is_healthy(); }
  bool is_saving() const { return unsaved_ > 0; }

 private:
  EventLoop& loop_;
  Metrics& metrics_;
  spdlog::logger& log_;
  CommitQueue commits_;
  StoreReader reader_;
  StoreReader history_reader_;
  Workers history_worker_{1};
  std::size_t unsaved_ = 0;
};

}  // namespace redoubt
