#include "client/link/boards.hpp"

namespace redoubt {

void Boards::fetch(const std::string& hash, const Ask& ask, const Done& done) {
  if (const auto found = boards_.find(hash); found != boards_.end()) return done(found->second);
  fetch_page(hash, 0, std::make_shared<pb::Board>(), ask, done);
}

void Boards::fetch_page(const std::string& hash, std::uint32_t from,
                        const std::shared_ptr<pb::Board>& board, const Ask& ask, const Done& done) {
  pb::ClientFrame frame;
  frame.mutable_get_board()->set_hash(hash);
  frame.mutable_get_board()->set_from(from);
  ask(std::move(frame), [this, hash, from, board, ask, done](const pb::ServerFrame& reply) {
    if (!reply.has_board()) return done(nullptr);
    board->MergeFrom(reply.board().board());
    if (reply.board().next() > from)
      return fetch_page(hash, reply.board().next(), board, ask, done);
    done(boards_.try_emplace(hash, board).first->second);
  });
}

}  // namespace redoubt
