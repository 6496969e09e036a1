#include "server/control/control_socket.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

constexpr auto kSocketName = "redoubt.sock";
constexpr std::size_t kLongestMessage = std::size_t{256} << 20;

/// How long to wait for the other end, and what else ends the wait.
struct Patience {
  int milliseconds = -1;
  int stop = -1;
};

InputError socket_fault(std::string_view what, const std::filesystem::path& path) {
  const std::error_code cause(errno, std::generic_category());
  return InputError{
      fmt::format("Cannot {} {} as uid {}: {}.", what, path.string(), geteuid(), cause.message())};
}

/// Binds or connects, and returns whether that worked.
template <class Attach>
bool attach_in(const std::filesystem::path& folder, int socket, Attach attach) {
  sockaddr_un address{.sun_family = AF_UNIX};
  std::string path = folder / kSocketName;
  // An address holds about 100 bytes, so a long folder goes by a descriptor's short name.
  const Descriptor opened(open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
  if (opened.get() < 0) return false;
  if (path.size() >= sizeof address.sun_path) {
    path = fmt::format("/proc/self/fd/{}/{}", opened.get(), kSocketName);
  }
  path.copy(address.sun_path, path.size());
  return attach(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

bool await_ready(int socket, short event, Patience timeout) {
  std::array<pollfd, 2> watched{{{socket, event}, {timeout.stop, POLLIN}}};
  while (poll(watched.data(), watched.size(), timeout.milliseconds) < 0 && errno == EINTR) {
  }
  return watched[0].revents != 0;
}

bool send_message(int socket, std::string_view bytes, Patience timeout) {
  while (!bytes.empty()) {
    if (!await_ready(socket, POLLOUT, timeout)) return false;
    const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent < 0 && errno != EINTR && errno != EAGAIN) return false;
    if (sent > 0) bytes.remove_prefix(static_cast<std::size_t>(sent));
  }
  return shutdown(socket, SHUT_WR) == 0;
}

std::optional<std::string> receive_message(int socket, Patience timeout) {
  std::string message;
  std::array<char, 65536> part{};
  while (message.size() <= kLongestMessage && await_ready(socket, POLLIN, timeout)) {
    const ssize_t got = recv(socket, part.data(), part.size(), MSG_DONTWAIT);
    if (got == 0) return message;
    if (got < 0 && errno != EINTR && errno != EAGAIN) break;
    if (got > 0) message.append(part.data(), static_cast<std::size_t>(got));
  }
  return std::nullopt;
}

}  // namespace

Descriptor::~Descriptor() {
  const int cause = errno;
  if (number_ >= 0) close(number_);
  errno = cause;
}

ControlSocket::ControlSocket(const std::filesystem::path& folder, Answerer answer)
    : path_(folder / kSocketName),
      answer_(std::move(answer)),
      listener_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0)),
      stop_(eventfd(0, EFD_CLOEXEC)) {
  unlink(path_.c_str());
  // Linux makes the file with the socket's mode, so there is no moment at which it is open to all.
  if (stop_.get() < 0 || fchmod(listener_.get(), S_IRUSR | S_IWUSR) != 0 ||
      !attach_in(folder, listener_.get(), bind) || listen(listener_.get(), SOMAXCONN) != 0) {
    throw socket_fault("listen on", path_);
  }
  thread_ = std::thread([this] { serve(); });
}

ControlSocket::~ControlSocket() {
  unlink(path_.c_str());
  eventfd_write(stop_.get(), 1);
  thread_.join();
}

void ControlSocket::serve() {
  constexpr int kSilenceMs = 5000;
  constexpr int kPauseMs = 100;
  const Patience timeout{kSilenceMs, stop_.get()};
  while (await_ready(listener_.get(), POLLIN, {.stop = stop_.get()})) {
    const Descriptor peer(accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC));
    if (peer.get() < 0) {
      // With no descriptor to spare, the caller stays in line, and trying at once would spin.
      if (await_ready(stop_.get(), POLLIN, {kPauseMs})) return;
    } else if (const auto message = receive_message(peer.get(), timeout)) {
      send_message(peer.get(), answer_(*message), timeout);
    }
  }
}

std::optional<std::string> call_server(const std::filesystem::path& folder,
                                       std::string_view message) {
  constexpr Patience kForServer{120'000};
  const Descriptor line(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (!attach_in(folder, line.get(), connect)) {
    if (errno == ENOENT || errno == ECONNREFUSED) return std::nullopt;
    throw socket_fault("reach the server at", folder / kSocketName);
  }
  auto reply = send_message(line.get(), message, kForServer)
                   ? receive_message(line.get(), kForServer)
                   : std::nullopt;
  if (!reply || reply->empty()) {
    throw InputError("The server did not answer. Check whether the change was made.");
  }
  return reply;
}

}  // namespace redoubt
