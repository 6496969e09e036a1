// The only places that the server sends push messages to. Without this list, a player could have it
// make requests to any address, those of the host's own network among them.
#pragma once

#include <optional>
#include <vector>

#include "common/protocol/address.hpp"

namespace redoubt {

class PushServices {
 public:
  /// Those of Chrome, Firefox, Safari and Edge.
  static PushServices of_browsers();

  /// An origin, such as "https://push.example.org". A host that starts with "*." stands for all
  /// the names under it. Throws InputError.
  void add(std::string_view typed);

  bool is_empty() const { return services_.empty(); }
  /// Nothing unless the endpoint is at one of them.
  std::optional<HttpUrl> find(std::string_view endpoint) const;

 private:
  struct Service {
    HttpUrl origin;
    bool is_parent = false;
  };

  std::vector<Service> services_;
};

}  // namespace redoubt
