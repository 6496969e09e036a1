// Takes an admin's orders on the control socket for as long as it lives.
#pragma once

#include <atomic>
#include <optional>

#include "server/control/control_socket.hpp"
#include "server/host/backstage.hpp"

namespace redoubt {

class OpenDesk {
 public:
  /// Where the folder can hold no socket it logs a warning, since matches can be played without.
  OpenDesk(Backstage stage, const std::filesystem::path& folder);
  ~OpenDesk() { closing_ = true; }

 private:
  std::string answer(std::string_view order) const;

  Backstage stage_;
  std::atomic<bool> closing_ = false;
  std::optional<ControlSocket> socket_;
};

}  // namespace redoubt
