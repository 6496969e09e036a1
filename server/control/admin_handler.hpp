// Carries out an admin's orders, in a running server or in redoubt-admin when there is none.
// An order is a JSON object whose "order" names it. The reply has an "error" if it failed.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "server/host/admin_context.hpp"

namespace redoubt {

/// Reads the order on the calling thread, and posts the work to the loop. `done` is called once,
/// on either thread.
void handle_admin_request(const AdminContext& context, std::string_view message,
                          const std::function<void(std::string reply)>& done);

std::string error_reply(std::string_view reason);

}  // namespace redoubt
