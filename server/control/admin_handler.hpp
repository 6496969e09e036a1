// Handles admin requests, in a running server or in redoubt-admin when there is none.
// A request is a JSON object whose "order" names it. The reply has an "error" if it failed.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "server/host/admin_context.hpp"

namespace redoubt {

/// Parses the request on the calling thread, and posts the work to the loop. `done` is called once,
/// on either thread.
void handle_admin_request(const AdminContext& context, std::string_view message,
                          const std::function<void(std::string reply)>& done);

std::string error_reply(std::string_view reason);

}  // namespace redoubt
