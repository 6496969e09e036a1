#include "server/control/control_socket.hpp"

#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

namespace asio = boost::asio;
using Local = asio::local::stream_protocol;
using SocketError = boost::system::error_code;

constexpr auto kSocketName = "redoubt.sock";
constexpr std::size_t kLongestMessage = std::size_t{256} << 20;

InputError socket_fault(std::string_view what, const std::filesystem::path& path,
                        const std::error_code& cause) {
  return InputError{
      fmt::format("Cannot {} {} as uid {}: {}.", what, path.string(), geteuid(), cause.message())};
}

/// Calls `use` with the address of the folder's socket, and returns its result.
SocketError with_address(const std::filesystem::path& folder,
                         const std::function<SocketError(const Local::endpoint&)>& use) {
  constexpr std::size_t kLongestAddress = 100;
  const std::string path = (folder / kSocketName).string();
  if (path.size() <= kLongestAddress) return use(path);
  // Linux gives an open folder a short second name.
  const int opened = open(folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC);
  if (opened < 0) return {errno, boost::system::system_category()};
  const SocketError error = use(fmt::format("/proc/self/fd/{}/{}", opened, kSocketName));
  close(opened);
  return error;
}

/// One message each way. The socket is closed if the other end stalls for `timeout`.
class Exchange {
 public:
  Exchange(EventLoop& loop, Local::socket socket, Milliseconds timeout)
      : socket_(std::move(socket)), deadline_(loop), timeout_(timeout) {}

  /// Returns whether all of it was sent.
  asio::awaitable<bool> send(std::string_view message) {
    SocketError error;
    co_await asio::async_write(socket_, asio::buffer(message), on_progress(),
                               asio::redirect_error(asio::use_awaitable, error));
    if (!error) error = socket_.shutdown(Local::socket::shutdown_send, error);
    co_return !error;
  }

  asio::awaitable<std::optional<std::string>> receive() {
    std::string message;
    SocketError error;
    co_await asio::async_read(socket_, asio::dynamic_buffer(message, kLongestMessage),
                              on_progress(), asio::redirect_error(asio::use_awaitable, error));
    // Working out the reply may take longer than the timeout.
    deadline_.cancel();
    if (error != asio::error::eof) co_return std::nullopt;
    co_return message;
  }

 private:
  /// An Asio completion condition that restarts the timeout before each part of a transfer.
  std::function<std::size_t(const SocketError&, std::size_t)> on_progress() {
    return [this](const SocketError& error, std::size_t transferred) {
      deadline_.after(timeout_, [this] { socket_.close(); });
      return asio::transfer_all()(error, transferred);
    };
  }

  Local::socket socket_;
  Timer deadline_;
  Milliseconds timeout_;
};

asio::awaitable<void> serve_clients(EventLoop& loop, Local::acceptor acceptor,
                                    ControlSocket::Handler handler) {
  constexpr Milliseconds kClientTimeout{5000};
  while (true) {
    SocketError error;
    Local::socket socket =
        co_await acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (error) {
      // The process is probably out of descriptors, and trying again at once would spin.
      asio::steady_timer delay(loop.context(), Milliseconds(100));
      co_await delay.async_wait(asio::use_awaitable);
      continue;
    }
    Exchange exchange(loop, std::move(socket), kClientTimeout);
    const auto message = co_await exchange.receive();
    if (!message) continue;
    const std::string reply = handler(*message);
    co_await exchange.send(reply);
  }
}

asio::awaitable<std::optional<std::string>> ask_server(Exchange& exchange,
                                                       std::string_view message) {
  const bool is_sent = co_await exchange.send(message);
  if (!is_sent) co_return std::nullopt;
  co_return co_await exchange.receive();
}

}  // namespace

ControlSocket::ControlSocket(const std::filesystem::path& folder, Handler handler)
    : path_(folder / kSocketName) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  fs::remove(path_, ignored);
  Local::acceptor acceptor(loop_.context());
  SocketError error;
  error = acceptor.open(Local(), error);
  if (!error)
    error =
        with_address(folder, [&](const auto& address) { return acceptor.bind(address, error); });
  if (error) throw socket_fault("listen on", path_, error);
  // Nobody can connect before `listen`, so the socket is never open to other users.
  std::error_code cause;
  fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write, cause);
  if (!cause) cause = acceptor.listen(Local::acceptor::max_listen_connections, error);
  if (cause) throw socket_fault("listen on", path_, cause);
  asio::co_spawn(loop_.context(), serve_clients(loop_, std::move(acceptor), std::move(handler)),
                 asio::detached);
  thread_ = std::thread([this] { loop_.run(); });
}

ControlSocket::~ControlSocket() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
  loop_.post([this] { loop_.stop(); });
  thread_.join();
}

std::optional<std::string> call_server(const std::filesystem::path& folder,
                                       std::string_view message) {
  constexpr Milliseconds kServerTimeout{120'000};
  EventLoop loop;
  Local::socket socket(loop.context());
  const SocketError error = with_address(folder, [&](const auto& address) {
    SocketError result;
    return socket.connect(address, result);
  });
  if (error == boost::system::errc::no_such_file_or_directory ||
      error == asio::error::connection_refused) {
    return std::nullopt;
  }
  if (error) throw socket_fault("reach the server at", folder / kSocketName, error);

  Exchange exchange(loop, std::move(socket), kServerTimeout);
  std::optional<std::string> reply;
  asio::co_spawn(loop.context(), ask_server(exchange, message),
                 [&](const std::exception_ptr& /*thrown*/, std::optional<std::string> received) {
                   reply = std::move(received);
                   loop.stop();
                 });
  loop.run();
  if (!reply || reply->empty()) {
    throw InputError("The server did not answer. Check whether the change was made.");
  }
  return reply;
}

}  // namespace redoubt
