// The local socket in the data folder, through which redoubt-admin reaches a running server.
// A client sends one message and closes its side; the server sends one reply and closes too.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <thread>

#include "common/loop/event_loop.hpp"

namespace redoubt {

class ControlSocket {
 public:
  /// Runs on the socket's own thread, for one client at a time. It must not throw.
  using Handler = std::function<std::string(std::string_view message)>;

  /// The folder's lock must be held, since a socket that is already there is replaced.
  /// Throws InputError.
  ControlSocket(const std::filesystem::path& folder, Handler handler);
  /// Waits for the handler, if it is running.
  ~ControlSocket();

 private:
  std::shared_ptr<void> file_;
  EventLoop loop_;
  std::thread thread_;
};

/// Nothing if no server is listening. Throws InputError if one is, but cannot be reached or closes
/// the connection without a reply.
std::optional<std::string> call_server(const std::filesystem::path& folder,
                                       std::string_view message);

}  // namespace redoubt
