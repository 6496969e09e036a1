// Single HTTP requests: serving one, which may become a WebSocket, and making one.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "common/socket/tls.hpp"
#include "common/socket/web_socket.hpp"

namespace redoubt {

struct HttpRequest {
  std::string path;  ///< Without the query.
  std::string host;
  std::optional<std::string> origin;
  std::string forwarded_for;           ///< Every X-Forwarded-For header, joined in order.
  std::vector<std::string> encodings;  ///< Those that it accepts, in lower case.
  bool is_upgrade = false;
};

/// The bytes of a file, which all who download it share.
using SharedBytes = std::shared_ptr<const std::string>;

struct HttpReply {
  unsigned status = 200;
  std::string body;

  std::string content_type = "text/plain; charset=utf-8";
  std::map<std::string, std::string>
      headers;           ///< In a reply that was fetched, their names are in lower case.
  SharedBytes download;  ///< In place of `body`. It may take as long as it makes progress.
};

/// What a server does with one connection. It lives exactly as long as the connection does.
class HttpHandler {
 public:
  virtual ~HttpHandler() = default;

  /// Giving nothing accepts an upgrade.
  virtual std::optional<HttpReply> answer(const HttpRequest& request) = 0;
  virtual void upgraded(std::shared_ptr<WebSocket> socket) = 0;
};

/// Takes over an accepted socket's descriptor and serves one request, within `patience`.
void serve_http(EventLoop& loop, int descriptor, const SocketLimits& limits, Milliseconds patience,
                std::optional<Tls> tls, std::unique_ptr<HttpHandler> handler);

struct HttpCall {
  HttpUrl url;
  std::optional<Tls> tls;  ///< For https. `Tls::verifying()` if unset.
  std::string body;        ///< Posted, unless it is empty.
  Milliseconds patience{10'000};
  std::string agent = "Redoubt";  ///< The User-Agent.
  /// Sent with a body.
  std::map<std::string, std::string> headers{{"Content-Type", "application/json"}};
};

using Fetched = tl::expected<HttpReply, std::string>;

/// Gives the status and headers alone. No failure's text holds the URL's path.
void fetch(EventLoop& loop, HttpCall call, std::function<void(Fetched)> done);

}  // namespace redoubt
