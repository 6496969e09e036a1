#include "client/matches/sample_feed.hpp"

#include "common/view/wire.hpp"

namespace redoubt {

SampleFeed::SampleFeed(Boards::Ask ask, FetchBoard fetch_board, std::function<void()> on_change)
    : ask_(std::move(ask)),
      fetch_board_(std::move(fetch_board)),
      on_change_(std::move(on_change)) {}

void SampleFeed::want(const std::string& board, const pb::Catalogue& catalogue) {
  wanted_ = {catalogue.game(), board};
  for (const pb::Setting& setting : catalogue.settings())
    wanted_.settings[setting.key()] = setting.value();
  ask_if_idle();
}

std::shared_ptr<const Sample> SampleFeed::latest() const {
  const bool suits = sample_ && sample_->offer.catalogue().game() == wanted_.game &&
                     sample_->offer.board() == wanted_.board;
  return suits ? sample_ : nullptr;
}

void SampleFeed::ask_if_idle() {
  if (is_asking_ || is_current()) return;
  is_asking_ = true;
  pb::ClientFrame frame;
  pb::GetSample& request = *frame.mutable_get_sample();
  request.set_game(wanted_.game);
  request.set_board(wanted_.board);
  request.mutable_settings()->insert(wanted_.settings.begin(), wanted_.settings.end());
  ask_(std::move(frame), [this, request = wanted_](const pb::ServerFrame& reply) {
    if (reply.has_sample()) return on_sample(request, reply.sample());
    const std::string& reason = reply.refused().reason();
    settle(request, reason.empty() ? "The server would not show a sample." : reason);
  });
}

void SampleFeed::on_sample(const SampleRequest& request, const pb::Sample& reply) {
  auto sample = std::make_shared<Sample>(
      Sample{reply.offer(),
             nullptr,
             {from_wire(reply.view().places()), from_wire(reply.view().pieces())},
             reply.is_like()});
  const auto on_board = [this, request, sample](std::shared_ptr<const pb::Board> board) {
    sample->board = std::move(board);
    sample_ = sample;
    settle(request, "");
  };
  if (sample_ && sample_->board && sample_->offer.board_hash() == reply.offer().board_hash())
    return on_board(sample_->board);
  fetch_board_(reply.offer().board_hash(), on_board);
}

void SampleFeed::settle(const SampleRequest& request, std::string refusal) {
  answered_ = request;
  refusal_ = std::move(refusal);
  is_asking_ = false;
  ask_if_idle();
  on_change_();
}

}  // namespace redoubt
