#include "server/host/storage.hpp"

#include <spdlog/logger.h>

#include "common/protocol/refusal_codes.hpp"
#include "server/match/replies.hpp"
#include "server/transfer/match_file.hpp"

namespace redoubt {

Storage::Storage(EventLoop& loop, const std::filesystem::path& folder, Metrics& metrics,
                 spdlog::logger& log)
    : loop_(loop),
      metrics_(metrics),
      log_(log),
      commits_(
          folder, [&loop](std::function<void()> work) { loop.post(std::move(work)); },
          [&log](const std::string& trouble) { log.error("{}", trouble); }),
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

void Storage::read_record(std::shared_ptr<const Edition> edition, Header header, std::uint64_t from,
                          std::function<void(pb::ServerFrame)> done) {
  history_worker_.post([this, edition = std::move(edition), header = std::move(header), from,
                        done = std::move(done)]() mutable {
    pb::ServerFrame frame;
    try {
      RecordPage page = record_page(*edition, header, history_reader_.steps(header.code), from);
      frame.mutable_record()->set_part(std::move(page.part));
      frame.mutable_record()->set_next(page.next);
    } catch (const std::exception& error) {
      log_.error("The record of match {} cannot be read: {}", header.code, error.what());
      frame =
          refused_frame({refusal_code::kUnreadable, "The server cannot read this match's past."});
    }
    loop_.post(
        [frame = std::move(frame), done = std::move(done)]() mutable { done(std::move(frame)); });
  });
}

}  // namespace redoubt
