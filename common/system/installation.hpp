// Where this program and its data are.
#pragma once

#include <filesystem>
#include <string_view>

namespace redoubt {

/// The folder of the running program, where its sibling programs are too.
std::filesystem::path program_folder();

/// The file of one of those, such as "redoubt-server".
std::filesystem::path sibling_program(std::string_view name);

/// The shipped `data/`, whatever the working directory.
std::filesystem::path shipped_data();

}  // namespace redoubt
