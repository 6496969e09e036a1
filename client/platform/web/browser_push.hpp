// Web Push, through page/push.js.
#pragma once

#include "client/platform/push_service.hpp"
#include "client/platform/web/page.hpp"

namespace redoubt {

class BrowserPush final : public PushService {
 public:
  std::string fault() const override { return push_.call<std::string>("fault"); }
  void ask_permission() override { push_.call<void>("askPermission"); }
  void unsubscribe() override { push_.call<void>("unsubscribe"); }

  std::optional<Subscription> subscription(const std::string& server_key) override {
    const auto made = push_.call<JsValue>("subscription", server_key);
    if (made.isNull()) return std::nullopt;
    return Subscription{made["endpoint"].as<std::string>(),
                        made["keys"]["p256dh"].as<std::string>(),
                        made["keys"]["auth"].as<std::string>()};
  }

 private:
  JsValue push_ = page()["push"];
};

}  // namespace redoubt
