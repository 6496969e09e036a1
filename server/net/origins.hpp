// Which sites' pages may open a WebSocket.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace redoubt {

class AllowedOrigins {
 public:
  /// "own", or such as "https://example.org". Throws InputError.
  void add(std::string_view typed);

  /// Given those two headers. With none added, every origin is allowed.
  bool allows(std::string_view origin, std::string_view host) const;

 private:
  bool own_ = false;
  std::vector<std::string> listed_;
};

}  // namespace redoubt
