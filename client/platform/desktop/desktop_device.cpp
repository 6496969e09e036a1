#include "client/platform/desktop/desktop_device.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"

namespace redoubt {

ProfilePaths ProfilePaths::from(const std::map<std::string, std::string>& variables) {
  const auto is_absolute = [&](const char* name) {
    return variables.contains(name) && variables.at(name).starts_with('/');
  };
  const auto folder = [&](const char* name, const char* usual) {
    if (is_absolute(name)) return std::filesystem::path(variables.at(name)) / "redoubt";
    if (is_absolute("HOME")) return std::filesystem::path(variables.at("HOME")) / usual / "redoubt";
    throw InputError(fmt::format("Redoubt has nowhere to keep its files. Set HOME or {}.", name));
  };
  return {folder("XDG_CONFIG_HOME", ".config"), folder("XDG_DATA_HOME", ".local/share")};
}

DesktopDevice::DesktopDevice(EventLoop& loop, std::function<void()> on_change)
    : paths_(ProfilePaths::from(process_variables())),
      server_(loop, program_folder() / "redoubt-server", paths_.data / "local",
              std::move(on_change)) {}

Device DesktopDevice::device() {
  return {settings_, matches_, passwords_, keys_, pictures_, &server_, process_variables()["USER"]};
}

}  // namespace redoubt
