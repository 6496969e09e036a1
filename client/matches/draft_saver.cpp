#include "client/matches/draft_saver.hpp"

#include <cstdio>
#include <utility>

#include "common/base/files.hpp"

namespace redoubt {

DraftSaver::DraftSaver(EventLoop& loop, const SavedMatches& saved_matches, const SavedMatch& match,
                       OnFault on_fault)
    : saved_matches_(saved_matches), match_(match), on_fault_(std::move(on_fault)), timer_(loop) {}

DraftSaver::~DraftSaver() {
  try {
    if (write_.valid()) write_.wait();
    if (!unsaved_.empty()) begin_write();
    if (write_.valid()) write_.get();
  } catch (const std::exception& error) {
    // The screen that could have said so is closing.
    std::fprintf(stderr, "The last draft was not kept. %s\n", error.what());
  }
}

void DraftSaver::keep(const SavedSeat& seat) {
  unsaved_[seat.credentials.token] = seat;
  update_state();
}

void DraftSaver::update_state() {
  if (write_.valid() && write_.wait_for(Milliseconds(0)) == std::future_status::ready) {
    try {
      write_.get();
    } catch (const InputError& error) {
      on_fault_(error.what());
    }
  }
  if (!write_.valid() && !unsaved_.empty()) begin_write();
  if (write_.valid()) timer_.after(Milliseconds(20), [this] { update_state(); });
}

void DraftSaver::begin_write() {
  auto write = [&saved_matches = saved_matches_, match = match_,
                seats = std::exchange(unsaved_, {})] {
    saved_matches.change(match, [&](SavedMatch& stored) {
      for (const auto& [token, changed] : seats) {
        SavedSeat* seat = stored.seat_with(token);
        if (seat == nullptr) continue;
        seat->draft = changed.draft;
        seat->ahead = changed.ahead;
        seat->chat_read = changed.chat_read;
      }
    });
  };
  write_ = saved_matches_.storage().in_background(std::move(write));
}

}  // namespace redoubt
