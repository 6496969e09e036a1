// The Unix socket in the data folder, through which redoubt-admin reaches a running server.
// A caller sends one message and ends its side; the server sends one reply and hangs up.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

namespace redoubt {

/// Closes at the end of its scope.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  int get() const { return number_; }

 private:
  int number_;
};

class ControlSocket {
 public:
  /// Runs on the socket's own thread, for one caller at a time. It must not throw.
  using Answerer = std::function<std::string(std::string_view message)>;

  /// The folder's lock must be held, since any socket already there is taken for a dead server's.
  /// Throws InputError.
  ControlSocket(const std::filesystem::path& folder, Answerer answer);

  /// Waits for an answer that is being worked out.
  ~ControlSocket();

 private:
  void serve();

  std::filesystem::path path_;
  Answerer answer_;
  Descriptor listener_;
  Descriptor stop_;
  std::thread thread_;
};

/// Nothing if no server is listening. Throws InputError if one is, but cannot be reached or hangs
/// up without a reply.
std::optional<std::string> call_server(const std::filesystem::path& folder,
                                       std::string_view message);

}  // namespace redoubt
