#include "client/profile/draft_keeper.hpp"

#include <cstdio>
#include <utility>

#include "common/base/files.hpp"

namespace redoubt {

DraftKeeper::DraftKeeper(EventLoop& loop, MatchShelf shelf, const SavedMatch& match,
                         OnFault on_fault)
    : shelf_(std::move(shelf)), match_(match), on_fault_(std::move(on_fault)), timer_(loop) {}

DraftKeeper::~DraftKeeper() {
  try {
    if (write_.valid()) write_.wait();
    if (!unsaved_.empty()) begin_write();
    if (write_.valid()) write_.get();
  } catch (const std::exception& error) {
    // The screen that could have said so is closing.
    std::fprintf(stderr, "The last draft was not kept. %s\n", error.what());
  }
}

void DraftKeeper::keep(const std::string& token, SavedDraft draft) {
  unsaved_[token] = std::move(draft);
  tend();
}

void DraftKeeper::tend() {
  if (write_.valid() && write_.wait_for(Milliseconds(0)) == std::future_status::ready) {
    try {
      write_.get();
    } catch (const InputError& error) {
      on_fault_(error.what());
    }
  }
  if (!write_.valid() && !unsaved_.empty()) begin_write();
  if (write_.valid()) timer_.after(Milliseconds(20), [this] { tend(); });
}

void DraftKeeper::begin_write() {
  auto write = [shelf = shelf_, match = match_, drafts = std::exchange(unsaved_, {})] {
    shelf.change(match, [&](SavedMatch& stored) {
      for (const auto& [token, draft] : drafts) {
        if (SavedSeat* seat = stored.seat_with(token)) seat->draft = draft;
      }
    });
  };
  write_ = std::async(std::launch::async, std::move(write));
}

}  // namespace redoubt
