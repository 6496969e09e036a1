// Keeps a sample match up to date with settings that may change faster than a server can answer.
#pragma once

#include "client/link/boards.hpp"
#include "common/view/view.hpp"

namespace redoubt {

struct Sample {
  pb::Games::Offer offer;
  std::shared_ptr<const pb::Board> board;
  View view;
  bool is_like = false;  ///< The real map is secret, and this is only another of its kind.
};

class SampleFeed {
 public:
  using FetchBoard = std::function<void(const std::string& hash, const Boards::Done&)>;

  /// Neither of the first two may call back once the feed is gone.
  SampleFeed(Boards::Ask ask, FetchBoard fetch_board, std::function<void()> on_change);
  SampleFeed(const SampleFeed&) = delete;
  SampleFeed& operator=(const SampleFeed&) = delete;

  /// With the values in the catalogue's settings. It costs little if they are as before. One
  /// request is out at a time, and only the latest request follows it.
  void want(const std::string& board, const pb::Catalogue& catalogue);

  /// Whether the latest request has had its answer.
  bool is_current() const { return answered_ == wanted_; }

  /// The last to arrive for the game and board that are wanted, or null.
  std::shared_ptr<const Sample> latest() const;

  /// Why the latest request was refused; empty if it was not.
  std::string refusal() const { return is_current() ? refusal_ : ""; }

 private:
  struct SampleRequest {
    std::string game;
    std::string board;
    std::map<std::string, std::int64_t> settings;
    bool operator==(const SampleRequest&) const = default;
  };

  void ask_if_idle();
  void on_sample(const SampleRequest& request, const pb::Sample& reply);
  void settle(const SampleRequest& request, std::string refusal);

  Boards::Ask ask_;
  FetchBoard fetch_board_;
  std::function<void()> on_change_;
  SampleRequest wanted_;
  SampleRequest answered_;
  bool is_asking_ = false;
  std::shared_ptr<const Sample> sample_;
  std::string refusal_;
};

}  // namespace redoubt
