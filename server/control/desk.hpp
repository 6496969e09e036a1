// Carries out an admin's orders, in a running server or in redoubt-admin when there is none.
// An order is a JSON object whose "order" names it. The reply has an "error" if it failed.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "server/host/backstage.hpp"

namespace redoubt {

/// Reads the order on the calling thread, and posts the work to the loop. `done` is called once,
/// on either thread.
void take_order(const Backstage& stage, std::string_view order,
                const std::function<void(std::string reply)>& done);

std::string error_reply(std::string_view reason);

}  // namespace redoubt
