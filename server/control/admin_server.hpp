// Serves admin requests on the control socket until it is destroyed.
#pragma once

#include <atomic>
#include <optional>

#include "server/control/control_socket.hpp"
#include "server/host/admin_context.hpp"

namespace redoubt {

class AdminServer {
 public:
  /// Where the folder can hold no socket it logs a warning, since matches can be played without
  /// one.
  AdminServer(AdminContext context, const std::filesystem::path& folder);
  ~AdminServer() { closing_ = true; }

 private:
  std::string answer(std::string_view message) const;

  AdminContext context_;
  std::atomic<bool> closing_ = false;
  std::optional<ControlSocket> socket_;
};

}  // namespace redoubt
