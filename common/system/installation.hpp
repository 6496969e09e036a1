// Where this program and its data are.
#pragma once

#include <filesystem>

namespace redoubt {

/// The folder of the running program, where its sibling programs are too.
std::filesystem::path program_folder();

/// The shipped `data/`, whatever the working directory.
std::filesystem::path shipped_data();

}  // namespace redoubt
