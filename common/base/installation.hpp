// Where this program and its data are, and which version it is.
#pragma once

#include <filesystem>
#include <string_view>

namespace redoubt {

std::string_view product_version();

/// The folder of the running program, where its sibling programs are too.
std::filesystem::path program_folder();

/// The shipped `data/`, whatever the working directory.
std::filesystem::path shipped_data();

}  // namespace redoubt
