// Saves a match's drafts as they change, in the background so that a slow disk delays no click.
#pragma once

#include <future>
#include <map>

#include "client/storage/saved_matches.hpp"
#include "common/loop/event_loop.hpp"

namespace redoubt {

class DraftSaver {
 public:
  using OnFault = std::function<void(const std::string&)>;

  /// `saved_matches` and `match` must outlive this.
  DraftSaver(EventLoop& loop, const SavedMatches& saved_matches, const SavedMatch& match,
             OnFault on_fault);
  DraftSaver(const DraftSaver&) = delete;
  DraftSaver& operator=(const DraftSaver&) = delete;

  /// Waits until the last draft is written.
  ~DraftSaver();

  /// Its draft, its plan ahead, and how far its chat has been read.
  void keep(const SavedSeat& seat);

 private:
  void update_state();
  void begin_write();

  const SavedMatches& saved_matches_;
  const SavedMatch& match_;
  OnFault on_fault_;
  std::map<std::string, SavedSeat> unsaved_;  ///< By token.
  std::future<void> write_;
  Timer timer_;
};

}  // namespace redoubt
