#include "client/platform/desktop/desktop_device.hpp"

#include <utility>

#include "common/system/installation.hpp"

namespace redoubt {

DesktopDevice::DesktopDevice(EventLoop& loop, std::function<void()> on_change)
    : paths_(ProfilePaths::from(process_variables())),
      server_(loop, sibling_program("redoubt-server"), paths_.local_server(), on_change),
      boards_(loop, paths_.local_boards(), std::move(on_change)) {}

Device DesktopDevice::device() {
  return {settings_, matches_,         passwords_, keys_,   pictures_,
          &server_,  paths_.user_name, nullptr,    &boards_};
}

}  // namespace redoubt
