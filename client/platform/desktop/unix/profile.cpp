#include "client/platform/desktop/profile.hpp"

#include <fmt/core.h>

#include "client/platform/desktop/private_files.hpp"
#include "common/base/files.hpp"
#include "common/system/captured_run.hpp"
#include "common/system/process.hpp"

namespace redoubt {
namespace {

/// As one argument of the Exec key, whose value is unescaped twice.
std::string exec_argument(std::string_view word) {
  std::string quoted = "\"";
  for (const char letter : word) {
    if (letter == '"' || letter == '`' || letter == '$') quoted += R"(\\)";
    if (letter == '\\') quoted += R"(\\\)";
    if (letter == '%') quoted += '%';
    quoted += letter;
  }
  return quoted + '"';
}

}  // namespace

ProfilePaths ProfilePaths::from(std::map<std::string, std::string> variables) {
  const auto is_absolute = [&](const char* name) { return variables[name].starts_with('/'); };
  const auto folder = [&](const char* name, const char* usual) {
    if (is_absolute(name)) return std::filesystem::path(variables.at(name)) / "redoubt";
    if (is_absolute("HOME")) return std::filesystem::path(variables.at("HOME")) / usual / "redoubt";
    throw InputError(fmt::format("Redoubt has nowhere to keep its files. Set HOME or {}.", name));
  };
  return {folder("XDG_CONFIG_HOME", ".config"), folder("XDG_DATA_HOME", ".local/share"),
          variables["USER"]};
}

void register_link_scheme(const ProfilePaths& paths) try {
  const std::string program = own_program();
  if (program == "/usr/bin/redoubt") return;  // The package's own entry does it.
  const auto file = paths.data.parent_path() / "applications/redoubt-link.desktop";
  const std::string entry = fmt::format(
      "[Desktop Entry]\nType=Application\nName=Redoubt\nNoDisplay=true\nExec={} %u\n"
      "MimeType=x-scheme-handler/redoubt;\n",
      exec_argument(program));
  if (std::filesystem::exists(file) && read_file(file) == entry) return;
  write_private_file(file, entry);
  CapturedRun({"update-desktop-database", file.parent_path()}).wait(std::chrono::seconds(2));
} catch (const std::runtime_error&) {
  return;
}

}  // namespace redoubt
