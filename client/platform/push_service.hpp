// Notifications that a server can send to this device while the client is closed.
#pragma once

#include <optional>
#include <string>

namespace redoubt {

class PushService {
 public:
  struct Subscription {
    std::string endpoint;
    std::string p256dh;
    std::string auth;
  };

  virtual ~PushService() = default;

  /// Why the device cannot be notified, in words for the player. Empty if nothing is known against
  /// it.
  virtual std::string fault() const = 0;
  /// Call it as the player clicks, since a browser asks them only then.
  virtual void ask_permission() = 0;
  /// Nothing until it is allowed and has been made. A frame is drawn when it has.
  virtual std::optional<Subscription> subscription(const std::string& server_key) = 0;
  /// Ends every subscription. A server finds that out when it next sends a message.
  virtual void unsubscribe() = 0;
};

}  // namespace redoubt
