#include "server/control/control_socket.hpp"

#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <fmt/core.h>

#include "common/system/process.hpp"
#include "server/control/control_port.hpp"

namespace redoubt {
namespace {

namespace asio = boost::asio;
using SocketError = boost::system::error_code;

constexpr auto kSocketName = "redoubt.sock";
constexpr std::size_t kLongestMessage = std::size_t{256} << 20;

/// One message each way. The socket is closed if the other end stalls for `timeout`.
class Exchange {
 public:
  Exchange(EventLoop& loop, ControlProtocol::socket socket, Milliseconds timeout)
      : socket_(std::move(socket)), deadline_(loop), timeout_(timeout) {}

  /// Returns whether all of it was sent.
  asio::awaitable<bool> send(std::string_view message) {
    SocketError error;
    co_await asio::async_write(socket_, asio::buffer(message), on_progress(),
                               asio::redirect_error(asio::use_awaitable, error));
    if (!error) error = socket_.shutdown(ControlProtocol::socket::shutdown_send, error);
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

  ControlProtocol::socket socket_;
  Timer deadline_;
  Milliseconds timeout_;
};

asio::awaitable<void> serve_clients(EventLoop& loop, ControlListener listener,
                                    ControlSocket::Handler handler) {
  constexpr Milliseconds kClientTimeout{5000};
  while (true) {
    SocketError error;
    ControlProtocol::socket socket =
        co_await listener.acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
    if (error) {
      // The process is probably out of descriptors, and trying again at once would spin.
      asio::steady_timer delay(loop.context(), Milliseconds(100));
      co_await delay.async_wait(asio::use_awaitable);
      continue;
    }
    Exchange exchange(loop, std::move(socket), kClientTimeout);
    const auto message = co_await exchange.receive();
    if (!message || !message->starts_with(listener.secret)) continue;
    const std::string reply = handler(std::string_view(*message).substr(listener.secret.size()));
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

InputError control_fault(std::string_view what, const std::filesystem::path& file,
                         const std::error_code& cause) {
  return InputError{
      fmt::format("Cannot {} {} as {}: {}.", what, file.string(), own_user(), cause.message())};
}

ControlSocket::ControlSocket(const std::filesystem::path& folder, Handler handler) {
  ControlListener listener = listen_for_control(loop_.context(), folder / kSocketName);
  file_ = std::move(listener.file);
  asio::co_spawn(loop_.context(), serve_clients(loop_, std::move(listener), std::move(handler)),
                 asio::detached);
  thread_ = std::thread([this] { loop_.run(); });
}

ControlSocket::~ControlSocket() {
  file_.reset();
  loop_.post([this] { loop_.stop(); });
  thread_.join();
}

std::optional<std::string> call_server(const std::filesystem::path& folder,
                                       std::string_view message) {
  constexpr Milliseconds kServerTimeout{120'000};
  EventLoop loop;
  auto connection = connect_for_control(loop.context(), folder / kSocketName);
  if (!connection) return std::nullopt;
  Exchange exchange(loop, std::move(connection->socket), kServerTimeout);
  const std::string sent = connection->secret.append(message);
  std::optional<std::string> reply;
  asio::co_spawn(loop.context(), ask_server(exchange, sent),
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
