#include "common/socket/web_socket.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/socket/beast_socket.hpp"

namespace redoubt {
namespace {

/// A Redoubt server gives its reason as a line of plain text. A proxy's page is not worth showing.
std::string why_declined(const boost::beast::websocket::response_type& response) {
  const std::string_view line = trimmed(response.body());
  if (!line.empty() && line.size() <= 200 && is_printable(line) && !line.starts_with('<')) {
    return std::string(line);
  }
  return fmt::format("The server answered with HTTP status {}.", response.result_int());
}

boost::asio::awaitable<void> open_socket(std::shared_ptr<BeastSocket> socket, ServerUrl url,
                                         std::function<void(Dialled)> done) {
  Dialled result = socket;
  boost::beast::websocket::response_type response;
  try {
    co_await socket->tcp().connect(url.endpoint);
    if (url.secure) co_await socket->tcp().secure(Tls::verifying(), url.endpoint.host);
    const std::string host = url.endpoint.short_text(url.secure ? kHttpsPort : kHttpPort);
    const std::string path = url.path();
    co_await socket->stream().async_handshake(response, host, path, boost::asio::use_awaitable);
  } catch (const std::runtime_error& error) {
    // Beast leaves a status of its own, and no header, in a response that never came.
    const bool was_answered = response.begin() != response.end() && response.result_int() != 101;
    std::string reason = was_answered ? why_declined(response) : socket->explain(error);
    if (reason == BeastSocket::kHungUp && !url.secure) reason += " It may need wss://.";
    result = tl::unexpected(std::move(reason));
  }
  done(std::move(result));
}

}  // namespace

void dial(EventLoop& loop, const ServerUrl& url, const SocketLimits& limits,
          std::function<void(Dialled)> done, const std::string& from) {
  auto socket = std::make_shared<BeastSocket>(loop, limits, limits.handshake);
  if (!from.empty()) socket->tcp().connect_from(boost::asio::ip::make_address(from));
  boost::asio::co_spawn(loop.context(), open_socket(std::move(socket), url, std::move(done)),
                        rethrow_any);
}

}  // namespace redoubt
