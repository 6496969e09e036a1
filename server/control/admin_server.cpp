#include "server/control/admin_server.hpp"

#include <future>

#include <spdlog/logger.h>

#include "common/base/files.hpp"
#include "server/control/admin_handler.hpp"

namespace redoubt {

AdminServer::AdminServer(AdminContext context, const std::filesystem::path& folder)
    : context_(std::move(context)) {
  try {
    socket_.emplace(folder, [this](std::string_view message) { return answer(message); });
  } catch (const InputError& error) {
    context_.log.warn("redoubt-admin can make no changes while this server runs. {}", error.what());
  }
}

std::string AdminServer::answer(std::string_view message) const {
  const auto promise = std::make_shared<std::promise<std::string>>();
  std::future<std::string> reply = promise->get_future();
  handle_admin_request(context_, message,
                       [promise](std::string text) { promise->set_value(std::move(text)); });
  // Once the loop has stopped, the reply may never come.
  while (reply.wait_for(Milliseconds(50)) != std::future_status::ready) {
    if (closing_) return error_reply("The server is stopping. Check whether the change was made.");
  }
  return reply.get();
}

}  // namespace redoubt
