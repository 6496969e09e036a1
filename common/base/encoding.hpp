// Turning the bytes of a file into UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace redoubt {

/// `encoding` is a name that the system knows. Nothing if the name is unknown or the bytes are not
/// in that encoding. An incomplete last character is dropped.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding);

}  // namespace redoubt
