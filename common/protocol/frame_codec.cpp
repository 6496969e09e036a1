#include "common/protocol/frame_codec.hpp"

#include <google/protobuf/message.h>
#include <google/protobuf/util/json_util.h>

#include "common/base/text.hpp"

namespace redoubt {
namespace {

/// Protobuf quotes the frame on the lines after its message, and a bad value within it. Either
/// may be a token or a password.
std::string without_values(std::string message) {
  message.resize(std::min(message.find_first_of("\n\""), message.size()));
  constexpr std::string_view kBeforeValue = "invalid value";
  if (const auto found = message.find(kBeforeValue); found != message.npos) {
    message.resize(found + kBeforeValue.size());
  }
  return printable(message.substr(0, 200));
}

}  // namespace

std::string encode_frame(const google::protobuf::Message& frame, bool as_json) {
  if (!as_json) return frame.SerializeAsString();
  google::protobuf::util::JsonPrintOptions options;
  options.preserve_proto_field_names = true;
  std::string json;
  const auto status = google::protobuf::util::MessageToJsonString(frame, &json, options);
  if (!status.ok()) throw std::logic_error(status.ToString());
  return json;
}

std::optional<std::string> decode_frame(std::string_view bytes, bool is_json,
                                        google::protobuf::Message& frame) {
  if (!is_json) {
    if (frame.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) return std::nullopt;
    return "It is not a protobuf " + frame.GetTypeName() + ".";
  }
  google::protobuf::util::JsonParseOptions options;
  options.ignore_unknown_fields = true;
  const auto status =
      google::protobuf::util::JsonStringToMessage(std::string(bytes), &frame, options);
  if (status.ok()) return std::nullopt;
  return without_values(std::string(status.message()));
}

}  // namespace redoubt
