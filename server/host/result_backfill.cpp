#include "server/host/result_backfill.hpp"

#include <future>

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "server/library/library.hpp"
#include "server/match/replay.hpp"

namespace redoubt {
namespace {

class Backfill {
 public:
  Backfill(Storage& storage, const std::filesystem::path& folder, std::vector<GameEntry> games,
           spdlog::logger& log, std::vector<std::string> codes)
      : storage_(storage),
        reader_(folder),
        library_(std::move(games)),
        log_(log),
        codes_(std::move(codes)) {}

  bool is_done() const { return next_ == codes_.size(); }

  /// What fails is tried again at the next start.
  void store_batch() {
    constexpr std::size_t kBatch = 20;
    std::vector<StoreWriter::MatchResult> results;
    for (std::size_t count = 0; count < kBatch && !is_done(); ++count)
      add(codes_[next_++], results);
    const auto write = std::make_shared<std::packaged_task<void(StoreWriter&)>>(
        [results = std::move(results)](StoreWriter& writer) { writer.add_results(results); });
    const std::future<void> written = write->get_future();
    storage_.write([write](StoreWriter& writer) { (*write)(writer); }, [](const auto&) {});
    written.wait();
  }

 private:
  void add(const std::string& code, std::vector<StoreWriter::MatchResult>& results) try {
    const auto ruleset = library_.for_stored_match(reader_.header(code).value(), reader_);
    results.push_back({code, ruleset, load_result(*ruleset, reader_.steps(code)).value()});
  } catch (const std::exception& error) {
    log_.warn("The result of match {} cannot be read: {}", code, printable(error.what()));
  }

  Storage& storage_;
  StoreReader reader_;
  Library library_;
  spdlog::logger& log_;
  std::vector<std::string> codes_;
  std::size_t next_ = 0;
};

}  // namespace

std::jthread backfill_results(Storage& storage, const std::filesystem::path& folder,
                              std::vector<GameEntry> games, spdlog::logger& log) {
  auto codes = storage.reader().lacking_results();
  if (codes.empty()) return {};
  const auto backfill =
      std::make_shared<Backfill>(storage, folder, std::move(games), log, std::move(codes));
  backfill->store_batch();
  return std::jthread([backfill](const std::stop_token& stop) {
    while (!stop.stop_requested() && !backfill->is_done()) backfill->store_batch();
  });
}

}  // namespace redoubt
