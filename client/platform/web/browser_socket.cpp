// `dial`, with the browser's WebSocket. It sends only binary messages.
#include <string>
#include <utility>

#include "client/platform/web/page.hpp"
#include "common/socket/web_socket.hpp"

namespace redoubt {
namespace {

class BrowserSocket final : public WebSocket, public std::enable_shared_from_this<BrowserSocket> {
 public:
  void open(const ServerUrl& url, Milliseconds limit, std::function<void(Dialled)> done) {
    on_open_ = std::move(done);
    const std::string address =
        (url.secure ? "wss://" : "ws://") + url.endpoint.text() + url.path();
    // The callback keeps this alive until the connection has ended.
    const JsCallback on_event{
        [self = shared_from_this()](const JsValue& event) { self->handle(event); }};
    socket_ =
        page().call<JsValue>("connect", address, static_cast<double>(limit.count()), on_event);
  }

  void start(Callbacks callbacks) override { callbacks_ = std::move(callbacks); }

  void send(std::string_view message, bool /*is_text*/) override {
    carried_ += message.size();
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(message.data());
    socket_.call<void>("send", emscripten::typed_memory_view(message.size(), bytes));
  }

  std::uint64_t bytes_carried() const override { return carried_; }
  void close(CloseCode /*code*/, std::string_view /*reason*/) override {
    socket_.call<void>("close");
  }

  void abandon() override {
    is_abandoned_ = true;
    socket_.call<void>("close");
  }

 private:
  void handle(const JsValue& event) {
    if (is_abandoned_) return;
    const auto kind = event["kind"].as<std::string>();
    if (kind == "open") return finish_opening();
    const auto data = event["data"].as<std::string>();
    if (kind == "message") {
      carried_ += data.size();
      return callbacks_.on_message(data, false);
    }
    if (on_open_) return std::exchange(on_open_, {})(tl::unexpected(data));
    callbacks_.on_closed(data);
  }

  void finish_opening() {
    std::exchange(on_open_, {})(shared_from_this());
    // Whoever asked for it has gone.
    if (!callbacks_.on_message) abandon();
  }

  JsValue socket_;
  std::function<void(Dialled)> on_open_;
  Callbacks callbacks_;
  std::uint64_t carried_ = 0;
  bool is_abandoned_ = false;
};

}  // namespace

void dial(EventLoop& /*loop*/, const ServerUrl& url, const SocketLimits& limits,
          std::function<void(Dialled)> done, const std::string& /*from*/) {
  std::make_shared<BrowserSocket>()->open(url, limits.handshake, std::move(done));
}

}  // namespace redoubt
