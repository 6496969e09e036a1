// Saves a match's drafts as they change, on another thread so that a slow disk delays no click.
#pragma once

#include <future>
#include <map>

#include "client/profile/match_shelf.hpp"
#include "common/loop/event_loop.hpp"

namespace redoubt {

class DraftKeeper {
 public:
  using OnFault = std::function<void(const std::string&)>;

  /// `match` must outlive this.
  DraftKeeper(EventLoop& loop, MatchShelf shelf, const SavedMatch& match, OnFault on_fault);
  DraftKeeper(const DraftKeeper&) = delete;
  DraftKeeper& operator=(const DraftKeeper&) = delete;

  /// Waits until the last draft is written.
  ~DraftKeeper();

  void keep(const std::string& token, SavedDraft draft);

 private:
  void tend();
  void begin_write();

  MatchShelf shelf_;
  const SavedMatch& match_;
  OnFault on_fault_;
  std::map<std::string, SavedDraft> unsaved_;  ///< By token.
  std::future<void> write_;
  Timer timer_;
};

}  // namespace redoubt
