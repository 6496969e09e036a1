#include "server/host/game_listing.hpp"

#include <spdlog/logger.h>

#include "common/base/text.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "server/library/sample.hpp"
#include "server/match/replies.hpp"

namespace redoubt {

void GameListing::list_games(bool with_faults, Reply reply) {
  boards_.refresh([this, with_faults, reply = std::move(reply)] {
    pb::ServerFrame frame;
    pb::Games& games = *frame.mutable_games();
    for (const Library::Offer& offer : library_.offers())
      describe_offer(offer.board, *offer.usual, *games.add_offers());
    if (with_faults)
      games.mutable_board_faults()->Assign(boards_.faults().begin(), boards_.faults().end());
    reply(std::move(frame));
  });
}

void GameListing::sample(const pb::GetSample& request, Reply reply) {
  const auto offer = library_.find(request.game(), request.board());
  if (!offer) return reply(refused_frame(offer.error()));
  sampler_.post([this, offer = **offer, reply = std::move(reply),
                 settings = Settings(request.settings().begin(), request.settings().end())] {
    OrRefusal<SampleMatch> made;
    try {
      made = sample_of(offer, settings);
    } catch (const std::exception& error) {
      log_.error("A sample failed: {}", printable(error.what()));
      made = tl::unexpected(
          Refusal{refusal_code::kServerFault, "The server failed on that. Its log says why."});
    }
    loop_.post([this, reply, made = std::move(made)]() mutable {
      if (!made) return reply(refused_frame(made.error()));
      constexpr std::size_t kSamplesKept = 8;
      if (recent_samples_.size() == kSamplesKept) recent_samples_.pop_front();
      recent_samples_.push_back(made->ruleset);
      pb::ServerFrame frame;
      *frame.mutable_sample() = std::move(made->sample);
      reply(std::move(frame));
    });
  });
}

pb::ServerFrame GameListing::artwork(const pb::GetArtwork& request) const {
  pb::ServerFrame frame;
  *frame.mutable_artwork() = library_.picture_files().find(request);
  return frame;
}

pb::ServerFrame GameListing::board_page(const pb::GetBoard& request) const {
  auto board = library_.board_with_hash(request.hash());
  for (const auto& ruleset : recent_samples_) {
    if (ruleset->edition->board_hash == request.hash()) board = ruleset->edition->board;
  }
  return board ? board_frame(*board, request.from())
               : refused_frame({refusal_code::kUnknownBoard, "No board here has that hash."});
}

}  // namespace redoubt
