// The player's folders and the local server on a desktop.
#pragma once

#include "client/platform/desktop/desktop_boards.hpp"
#include "client/platform/desktop/folder_storage.hpp"
#include "client/platform/desktop/profile.hpp"
#include "client/platform/desktop/server_process.hpp"
#include "client/platform/device.hpp"

namespace redoubt {

class DesktopDevice {
 public:
  /// `on_change` is called when the local server has started or failed, or a map is imported.
  DesktopDevice(EventLoop& loop, std::function<void()> on_change);

  Device device();
  const ProfilePaths& paths() const { return paths_; }

 private:
  ProfilePaths paths_;
  FolderStorage settings_{paths_.config};
  FolderStorage matches_{paths_.data / "matches"};
  FolderStorage passwords_{paths_.data / "passwords"};
  FolderStorage keys_{paths_.data / "keys"};
  FolderStorage pictures_{paths_.data / "pictures"};
  ServerProcess server_;
  DesktopBoards boards_;
};

}  // namespace redoubt
