// Read-only connections for worker threads, opened as they are needed. Any thread may use it.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "server/store/store_reader.hpp"

namespace redoubt {

class ReaderPool {
 public:
  explicit ReaderPool(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// A reader that no other thread has. It goes back to the pool when it is dropped. Throws as
  /// StoreReader's constructor does.
  std::shared_ptr<StoreReader> take();

 private:
  std::filesystem::path folder_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<StoreReader>> idle_;
};

}  // namespace redoubt
