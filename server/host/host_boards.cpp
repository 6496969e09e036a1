#include "server/host/host_boards.hpp"

#include <ranges>

#include <spdlog/logger.h>

#include "common/base/text.hpp"

namespace redoubt {

HostBoards::HostBoards(EventLoop& loop, const std::filesystem::path& folder, Library& library,
                       spdlog::logger& log)
    : loop_(loop), library_(library), log_(log), folder_(folder, library.offers()) {
  std::error_code ignored;
  std::filesystem::create_directory(folder, ignored);
  adopt(folder_.scan());
}

void HostBoards::refresh(std::function<void()> done) {
  if (done) waiting_.push_back(std::move(done));
  if (!is_scanning_) scan();
}

void HostBoards::scan() {
  is_scanning_ = true;
  scanner_.post([this, served = std::exchange(waiting_, {})]() mutable {
    loop_.post([this, entries = folder_.scan(), served = std::move(served)] {
      is_scanning_ = false;
      adopt(entries);
      for (const auto& done : served) done();
      if (!waiting_.empty() && !is_scanning_) scan();
    });
  });
}

void HostBoards::adopt(const std::vector<BoardFolder::Entry>& entries) {
  std::vector<Library::Offer> offers;
  faults_.clear();
  for (const auto& [file, offer, fault, is_new] : entries) {
    if (offer) {
      offers.push_back(*offer);
      if (is_new) log_.info("The board {} is on offer", printable(file.string()));
      continue;
    }
    faults_.push_back(fault);
    if (!is_new) continue;
    for (const auto line : std::views::split(fault, '\n'))
      log_.warn("A board is left out. {}", printable({line.begin(), line.end()}));
  }
  library_.replace_added(offers);
}

}  // namespace redoubt
