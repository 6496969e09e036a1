// Shows the link that carries this device's player key to another.
#pragma once

#include <vector>

#include "client/matches/network.hpp"
#include "client/ui/menus/link_view.hpp"

namespace redoubt {

class DeviceDialog {
 public:
  /// A key is for one server, so with several the player chooses. A link may name a match.
  DeviceDialog(const PlayerKeys& keys, const std::vector<ServerUrl>& servers);

  /// Returns whether it stays open.
  bool draw(Ui& ui);

 private:
  std::vector<std::string> names_;
  std::vector<std::string> links_;
  std::size_t chosen_ = 0;
  std::string fault_;
  LinkView link_;
};

}  // namespace redoubt
