// The boards that this client has fetched, by hash, so that each travels once.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "client/link/requests.hpp"

namespace redoubt {

class Boards {
 public:
  using Ask = std::function<void(pb::ClientFrame, Requests::Reply)>;
  using Done = std::function<void(std::shared_ptr<const pb::Board>)>;

  /// Calls `done` at once if the board is here, and with null if the server lacks it.
  void fetch(const std::string& hash, const Ask& ask, const Done& done);

 private:
  void fetch_page(const std::string& hash, std::uint32_t from,
                  const std::shared_ptr<pb::Board>& board, const Ask& ask, const Done& done);

  std::map<std::string, std::shared_ptr<const pb::Board>> boards_;
};

}  // namespace redoubt
