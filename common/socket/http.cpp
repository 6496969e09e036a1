#include "common/socket/http.hpp"

#include <sstream>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http.hpp>
#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/socket/beast_socket.hpp"

namespace redoubt {
namespace {

namespace http = boost::beast::http;
using boost::asio::awaitable;
using boost::asio::use_awaitable;

std::vector<std::string> accepted_encodings(const http::request<http::empty_body>& request) {
  const auto is_weight_of_zero = [](const auto& parameter) {
    return boost::beast::iequals(parameter.first, "q") &&
           parameter.second.find_first_not_of("0.") == parameter.second.npos;
  };
  std::vector<std::string> names;
  // One entry at a time, since Beast gives an entry without parameters those of the one before.
  std::istringstream entries{std::string(request[http::field::accept_encoding])};
  for (std::string entry; std::getline(entries, entry, ',');) {
    for (const auto& [name, parameters] : http::ext_list(entry)) {
      if (std::none_of(parameters.begin(), parameters.end(), is_weight_of_zero))
        names.push_back(name_key(std::string(name)));
    }
  }
  return names;
}

HttpRequest summary_of(const http::request<http::empty_body>& request) {
  HttpRequest summary{.path = std::string(request.target().substr(0, request.target().find('?'))),
                      .host = std::string(request[http::field::host]),
                      .encodings = accepted_encodings(request),
                      .is_upgrade = boost::beast::websocket::is_upgrade(request)};
  if (const auto origin = request.find(http::field::origin); origin != request.end())
    summary.origin = std::string(origin->value());
  const auto [first, end] = request.equal_range("X-Forwarded-For");
  for (auto field = first; field != end; ++field) {
    summary.forwarded_for += (field == first ? "" : ",") + std::string(field->value());
  }
  return summary;
}

std::string head_of(const HttpReply& reply) {
  std::string head = fmt::format(
      "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nConnection: close\r\nContent-Length: {}\r\n"
      "X-Content-Type-Options: nosniff\r\n",
      reply.status, std::string(http::obsolete_reason(http::int_to_status(reply.status))),
      reply.content_type, reply.download ? reply.download->size() : reply.body.size());
  for (const auto& [name, value] : reply.headers) head += fmt::format("{}: {}\r\n", name, value);
  return head + "\r\n";
}

/// It goes in pieces, and the loop serves everyone else between them.
awaitable<void> send_download(std::shared_ptr<BeastSocket> socket, SharedBytes bytes) {
  constexpr std::size_t kPieceBytes = std::size_t{32} << 10;
  socket->tcp().limit_unsent(kPieceBytes);
  for (std::string_view rest = *bytes; !rest.empty();) {
    socket->note_progress();
    const std::size_t sent = co_await socket->tcp().send_some(rest.substr(0, kPieceBytes));
    rest.remove_prefix(sent);
  }
}

std::string bytes_of_call(const HttpCall& call) {
  std::string head = fmt::format(
      "{} {} HTTP/1.1\r\nHost: {}\r\nUser-Agent: {}\r\nConnection: close\r\n",
      call.body.empty() ? "GET" : "POST", call.url.target,
      call.url.endpoint.short_text(call.url.secure ? kHttpsPort : kHttpPort), call.agent);
  if (call.body.empty()) return head + "\r\n";
  for (const auto& [name, value] : call.headers) head += fmt::format("{}: {}\r\n", name, value);
  return fmt::format("{}Content-Length: {}\r\n\r\n{}", head, call.body.size(), call.body);
}

/// An error ends the coroutine, which closes the socket; a stranger's bad request needs no more.
awaitable<void> serve(std::shared_ptr<BeastSocket> socket, std::optional<Tls> tls) {
  if (tls) co_await socket->tcp().secure(*tls, std::string());
  boost::beast::flat_buffer buffer;
  http::request_parser<http::empty_body> parser;
  parser.skip(true);
  // A browser also sends the cookies of other programs on the same host.
  constexpr std::uint32_t kLongestHead = 16 << 10;
  parser.header_limit(kLongestHead);
  co_await http::async_read(socket->tcp(), buffer, parser, use_awaitable);
  const auto& request = parser.get();

  const bool is_head = request.method() == http::verb::head;
  std::optional<HttpReply> reply = HttpReply{405, "Only GET is served.\n"};
  if (is_head || request.method() == http::verb::get)
    reply = socket->handler().answer(summary_of(request));
  if (!reply) {
    co_await socket->stream().async_accept(request, use_awaitable);
    socket->handler().upgraded(socket);
    co_return;
  }
  const std::string bytes = head_of(*reply) + (is_head ? "" : reply->body);
  co_await boost::asio::async_write(socket->tcp(), boost::asio::buffer(bytes), use_awaitable);
  if (reply->download && !is_head) co_await send_download(socket, reply->download);
  socket->tcp().finish(TcpStream::Done::of([socket](ErrorCode, std::size_t) {}));
}

awaitable<void> make_call(std::shared_ptr<BeastSocket> socket, HttpCall call,
                          std::function<void(Fetched)> done) {
  Fetched result;
  try {
    TcpStream& stream = socket->tcp();
    co_await stream.connect(call.url.endpoint);
    if (call.url.secure) {
      if (!call.tls) call.tls = Tls::verifying();
      co_await stream.secure(*call.tls, call.url.endpoint.host);
    }
    const std::string bytes = bytes_of_call(call);
    co_await boost::asio::async_write(stream, boost::asio::buffer(bytes), use_awaitable);
    boost::beast::flat_buffer buffer;
    http::response_parser<http::empty_body> parser;
    parser.skip(true);
    co_await http::async_read(stream, buffer, parser, use_awaitable);
    result = HttpReply{parser.get().result_int()};
    for (const auto& field : parser.get())
      result->headers[name_key(std::string(field.name_string()))] = std::string(field.value());
  } catch (const std::runtime_error& error) {
    result = tl::unexpected(socket->explain(error));
  }
  done(std::move(result));
}

}  // namespace

void serve_http(EventLoop& loop, int descriptor, const SocketLimits& limits, Milliseconds patience,
                std::optional<Tls> tls, std::unique_ptr<HttpHandler> handler) {
  auto socket = std::make_shared<BeastSocket>(loop, limits, patience, std::move(handler));
  socket->tcp().adopt(descriptor);
  boost::asio::co_spawn(loop.context(), serve(std::move(socket), std::move(tls)),
                        boost::asio::detached);
}

void fetch(EventLoop& loop, HttpCall call, std::function<void(Fetched)> done) {
  auto socket = std::make_shared<BeastSocket>(loop, SocketLimits{}, call.patience);
  boost::asio::co_spawn(
      loop.context(), make_call(std::move(socket), std::move(call), std::move(done)), rethrow_any);
}

}  // namespace redoubt
