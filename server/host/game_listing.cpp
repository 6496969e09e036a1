#include "server/host/game_listing.hpp"

#include <algorithm>

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "proto/board.pb.h"
#include "server/library/sample.hpp"
#include "server/match/replies.hpp"

namespace redoubt {

void GameListing::list_games(const Sponsor& sponsor, bool with_faults, Reply reply) {
  boards_.refresh([this, sponsor, with_faults, reply = std::move(reply)] {
    const auto describe = [this, offers = library_.offers(),
                           faults = with_faults ? boards_.faults() : std::vector<std::string>()] {
      pb::ServerFrame frame;
      pb::Games& games = *frame.mutable_games();
      for (const Library::Offer& offer : offers) {
        pb::Games::Offer& described = *games.add_offers();
        describe_offer(offer.board, *offer.usual, described);
        library_.limits().apply_to(*described.mutable_catalogue());
      }
      games.mutable_board_faults()->Assign(faults.begin(), faults.end());
      return frame;
    };
    scheduler_.compute(sponsor, Lane::kRequest, describe, reply);
  });
}

void GameListing::sample(const Sponsor& sponsor, const pb::GetSample& request, Reply reply) {
  const auto offer = library_.find(request.game(), request.board());
  if (!offer) return reply(refused_frame(offer.error()));
  const Settings settings(request.settings().begin(), request.settings().end());
  if (const auto refusal = library_.limits().refusal_for((*offer)->usual->edition->game, settings))
    return reply(refused_frame(*refusal));
  const auto make = [this, source = **offer, settings]() -> OrRefusal<SampleMatch> {
    try {
      return sample_of(source, settings);
    } catch (const std::exception& error) {
      log_.error("A sample failed: {}", printable(error.what()));
      return tl::unexpected(server_fault());
    }
  };
  scheduler_.compute(
      sponsor, Lane::kRequest, make,
      [this, address = sponsor.account->address(),
       reply = std::move(reply)](OrRefusal<SampleMatch> made) {
        if (!made) return reply(refused_frame(made.error()));
        keep_board({address, made->ruleset->edition});
        scheduler_.discard(std::move(made->ruleset));
        pb::ServerFrame frame;
        *frame.mutable_sample() = std::move(made->sample);
        library_.limits().apply_to(*frame.mutable_sample()->mutable_offer()->mutable_catalogue());
        reply(std::move(frame));
      });
}

void GameListing::keep_board(SampleBoard board) {
  constexpr std::size_t kMostKept = 16;
  constexpr int kMostForAnAddress = 4;
  auto oldest = sample_boards_.size() == kMostKept ? sample_boards_.begin() : sample_boards_.end();
  if (std::ranges::count(sample_boards_, board.address, &SampleBoard::address) == kMostForAnAddress)
    oldest = std::ranges::find(sample_boards_, board.address, &SampleBoard::address);
  if (oldest != sample_boards_.end()) {
    scheduler_.discard(std::move(oldest->edition));
    sample_boards_.erase(oldest);
  }
  sample_boards_.push_back(std::move(board));
}

MakeFrame GameListing::download(const pb::ClientFrame& request) const {
  auto board = library_.board_with_hash(request.get_board().hash());
  for (const auto& [address, edition] : sample_boards_) {
    if (edition->board_hash == request.get_board().hash()) board = edition->board;
  }
  return [&pictures = library_.picture_files(), board, request] {
    auto frame = std::make_shared<pb::ServerFrame>();
    if (request.has_get_artwork()) {
      *frame->mutable_artwork() = pictures.find(request.get_artwork());
    } else {
      *frame = board ? board_frame(*board, request.get_board().from())
                     : refused_frame({refusal_code::kUnknownBoard, "No board here has that hash."});
    }
    frame->set_request(request.request());
    return frame;
  };
}

}  // namespace redoubt
