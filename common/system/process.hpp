// Settings of this process, and replacing it with another.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace redoubt {

/// Of the file name of a program.
extern const std::string_view kProgramEnding;

std::filesystem::path own_program();

/// Whom it runs as, for messages: "uid 1000", or on Windows "user Ada".
std::string own_user();

/// Those that a new file gets, by the process's umask.
std::filesystem::perms usual_file_permissions();

/// Those by which a person or the system asks a program to end.
std::vector<int> ending_signals();

/// Whether a server takes this one as a request to read its files again.
bool is_reload_signal(int signal);

/// Has a closed pipe or a file size limit fail one write, and not end the process.
void survive_failed_writes();

/// Runs the program that `command` names in place of this one. Throws if it cannot.
[[noreturn]] void replace_process(std::vector<std::string> command);

}  // namespace redoubt
