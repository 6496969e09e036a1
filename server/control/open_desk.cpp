#include "server/control/open_desk.hpp"

#include <future>

#include <spdlog/logger.h>

#include "common/base/files.hpp"
#include "server/control/desk.hpp"

namespace redoubt {

OpenDesk::OpenDesk(Backstage stage, const std::filesystem::path& folder)
    : stage_(std::move(stage)) {
  try {
    socket_.emplace(folder, [this](std::string_view order) { return answer(order); });
  } catch (const InputError& error) {
    stage_.log.warn("redoubt-admin can make no changes while this server runs. {}", error.what());
  }
}

std::string OpenDesk::answer(std::string_view order) const {
  const auto promise = std::make_shared<std::promise<std::string>>();
  std::future<std::string> reply = promise->get_future();
  take_order(stage_, order, [promise](std::string text) { promise->set_value(std::move(text)); });
  // Once the loop has stopped, the reply may never come.
  while (reply.wait_for(Milliseconds(50)) != std::future_status::ready) {
    if (closing_) return error_reply("The server is stopping. Check whether the change was made.");
  }
  return reply.get();
}

}  // namespace redoubt
