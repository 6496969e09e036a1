// Settings of this process, and replacing it with another.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace redoubt {

/// Those that a new file gets, by the process's umask.
std::filesystem::perms usual_file_permissions();

/// Runs the program that `command` names in place of this one. Throws if it cannot.
[[noreturn]] void replace_process(std::vector<std::string> command);

}  // namespace redoubt
