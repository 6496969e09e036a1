// Frames as bytes: protobuf in binary messages, or its JSON form in text ones.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace google::protobuf {
class Message;
}

namespace redoubt {

inline constexpr std::uint32_t kProtocolVersion = 1;

std::string encode_frame(const google::protobuf::Message& frame, bool as_json);

/// Returns what is wrong, if anything. Unknown fields are passed over, in JSON too.
std::optional<std::string> decode_frame(std::string_view bytes, bool is_json,
                                        google::protobuf::Message& frame);

}  // namespace redoubt
