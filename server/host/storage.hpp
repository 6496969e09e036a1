// The database as the event loop uses it: writes happen on their own thread.
#pragma once

#include <functional>
#include <optional>

#include <spdlog/fwd.h>

#include "common/loop/event_loop.hpp"
#include "server/host/metrics.hpp"
#include "server/store/commit_queue.hpp"
#include "server/store/reader_pool.hpp"

namespace redoubt {

class Storage {
 public:
  Storage(EventLoop& loop, const std::filesystem::path& folder, Metrics& metrics,
          spdlog::logger& log);

  /// For short reads on the loop's thread.
  StoreReader& reader() { return reader_; }

  /// For workers.
  ReaderPool& readers() { return readers_; }
  void save(Commit commit, std::function<void(bool saved)> done);

  /// For what is not a match's commit. `call` runs on the writer's thread, and `done` on the
  /// loop's.
  void write(CommitQueue::Call call, CommitQueue::Done done) {
    commits_.push_call(std::move(call), std::move(done));
  }

  bool is_healthy() const { return commits_.is_healthy(); }
  std::size_t unsaved() const { return unsaved_; }

 private:
  Metrics& metrics_;
  spdlog::logger& log_;
  CommitQueue commits_;
  StoreReader reader_;
  ReaderPool readers_;
  std::size_t unsaved_ = 0;
};

}  // namespace redoubt
