#include "server/store/reader_pool.hpp"

namespace redoubt {

std::shared_ptr<StoreReader> ReaderPool::take() {
  std::unique_ptr<StoreReader> reader;
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    reader = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!reader) reader = std::make_unique<StoreReader>(folder_);
  return {reader.release(), [this](StoreReader* used) {
            const std::scoped_lock lock(mutex_);
            idle_.emplace_back(used);
          }};
}

}  // namespace redoubt
