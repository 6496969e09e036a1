#include "client/matches/game_list.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace redoubt {

GameList::GameList(Network& network, ServerChoice host)
    : network_(network),
      host_(std::move(host)),
      samples_(asker(), std::bind_front(&GameList::fetch_sample_board, this),
               [this] { network_.on_change(); }) {
  network_.prepare(host_);
}

void GameList::update() {
  const auto address = network_.address_of(host_);
  if (link_ || !address) return;
  pb::ClientFrame frame;
  frame.mutable_list_games();
  link_.emplace(network_.loop, *address, network_.on_change);
  link_->ask(std::move(frame), [this](const pb::ServerFrame& reply) {
    offers_.assign(reply.games().offers().begin(), reply.games().offers().end());
    board_faults_.assign(reply.games().board_faults().begin(), reply.games().board_faults().end());
    for (const Offer& offer : offers_) network_.pictures.fetch(offer.catalogue(), asker());
    if (offers_.empty()) {
      refusal_ = Problem{"There are no games on " + host_name(host_), reply.refused().reason()};
    }
    network_.on_change();
  });
}

std::optional<Problem> GameList::problem() const {
  return refusal_ ? refusal_ : network_.problem(host_, link_ ? &link_->channel() : nullptr);
}

const Offer* GameList::find(std::string_view game, std::string_view board) const {
  const auto found = std::ranges::find_if(offers_, [&](const Offer& each) {
    return name_key(each.catalogue().game()) == name_key(game) &&
           (board.empty() || name_key(each.board()) == name_key(board));
  });
  return found == offers_.end() ? nullptr : &*found;
}

const Offer* GameList::flagship() const {
  const Offer* offer = find(network_.flagship);
  return offer != nullptr || offers_.empty() ? offer : &offers_.front();
}

const Offer* GameList::tutorial(std::string_view game) const {
  const Offer* found = nullptr;
  for (const Offer& offer : offers_) {
    if (name_key(offer.board()) != "tutorial") continue;
    if (found == nullptr || offer.catalogue().game() == (game.empty() ? network_.flagship : game))
      found = &offer;
  }
  return found;
}

const Offer* GameList::source_of(const pb::MatchInfo& match) const {
  const Offer* found = nullptr;
  for (const Offer& offer : offers_) {
    if (offer.catalogue().game() != match.game() || offer.board_name() != match.board_name())
      continue;
    if (found == nullptr || offer.board_hash() == match.board_hash()) found = &offer;
  }
  return found;
}

Boards::Ask GameList::asker() {
  return [this](pb::ClientFrame frame, Requests::Reply on_reply) {
    link_->ask(std::move(frame), std::move(on_reply));
  };
}

void GameList::fetch_sample_board(const std::string& hash, const Boards::Done& done) {
  if (std::ranges::count(offers_, hash, &Offer::board_hash) > 0)
    return network_.boards.fetch(hash, asker(), done);
  // A slider passes through many sizes of board, which are not worth keeping.
  sample_boards_ = {};
  sample_boards_.fetch(hash, asker(), done);
}

std::shared_ptr<const pb::Board> GameList::board(const Offer& offer) {
  const auto [entry, is_new] = boards_.try_emplace(offer.board_hash());
  if (is_new) {
    network_.boards.fetch(offer.board_hash(), asker(),
                          [this, &slot = entry->second](std::shared_ptr<const pb::Board> arrived) {
                            slot = std::move(arrived);
                            network_.on_change();
                          });
  }
  return entry->second;
}

}  // namespace redoubt
