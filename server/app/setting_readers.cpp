// Every setting of the server. docs/settings.md has a row for each, and a test holds it to that.
#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "server/app/configuration.hpp"

namespace redoubt {
namespace {

std::size_t whole_number(const std::string& text, std::size_t least, std::size_t most) {
  std::size_t value = 0;
  const char* end = text.data() + text.size();
  const auto [rest, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || rest != end || value < least || value > most) {
    throw InputError(
        fmt::format("'{}' is not a whole number from {} to {}.", printable(text), least, most));
  }
  return value;
}

Milliseconds duration(const std::string& text, std::size_t least) {
  constexpr std::size_t kDay = 86'400'000;
  return Milliseconds(whole_number(text, least, kDay));
}

std::string one_of(const std::string& text, const std::vector<std::string>& choices) {
  std::string key = name_key(text);
  if (std::ranges::find(choices, key) != choices.end()) return key;
  throw InputError(
      fmt::format("'{}' is not one of: {}.", printable(text), fmt::join(choices, ", ")));
}

std::filesystem::path path(const std::string& text) {
  if (text.empty()) throw InputError("The path is empty.");
  return text;
}

}  // namespace

std::vector<SettingReader> setting_readers() {
  constexpr std::size_t kGibibyte = std::size_t{1} << 30;
  using Text = const std::string&;
  using Out = Configuration&;
  return {
      {"listen", "HOST:PORT", "Where players connect (127.0.0.1:7420)",
       [](Text text, Out out) { out.host.listen = Endpoint::parse(text); }},
      {"data-dir", "DIR", "Where redoubt.db is kept (redoubt-data)",
       [](Text text, Out out) { out.host.data_dir = path(text); }},
      {"beacon-ms", "N", "Time between hash beacons (2000)",
       [](Text text, Out out) { out.host.beacon = duration(text, 1); }},
      {"idle-unload-ms", "N", "How long an unattended match stays in memory (60000)",
       [](Text text, Out out) { out.host.idle_unload = duration(text, 0); }},
      {"log-level", "LEVEL", "debug, info, warn or error (info)",
       [](Text text, Out out) {
         out.log_level = one_of(text, {"debug", "info", "warn", "error"});
       }},
      {"max-message-bytes", "N", "Largest message from a client (1048576)",
       [](Text text, Out out) {
         out.host.socket.message_bytes = whole_number(text, 1024, kGibibyte);
       }},
      {"max-queued-bytes", "N", "Most that may wait for one slow client (4194304)",
       [](Text text, Out out) {
         out.host.socket.queued_bytes = whole_number(text, 65536, kGibibyte);
       }},
      {"max-commands", "N", "Longest command list (2000)",
       [](Text text, Out out) {
         out.host.room.commands_in_a_list = whole_number(text, 1, 1'000'000);
       }},
      {"handshake-ms", "N", "Time to connect, and again to say hello (10000)",
       [](Text text, Out out) { out.host.socket.handshake = duration(text, 1); }},
  };
}

}  // namespace redoubt
