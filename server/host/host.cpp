#include "server/host/host.hpp"

#include <algorithm>
#include <thread>

namespace redoubt {

Host::Host(EventLoop& loop, HostSettings settings, Library library, spdlog::logger& log)
    : loop_(loop),
      settings_(std::move(settings)),
      library_(std::move(library)),
      storage_(loop, settings_.data_dir, log),
      bots_(std::max(1U, std::thread::hardware_concurrency() / 2)),
      rooms_({loop, lines_, storage_, bots_, log}, library_, settings_),
      reception_(lines_, rooms_, library_, settings_, log),
      beacon_(loop) {
  listener_.emplace(loop, settings_.listen, settings_.socket,
                    HttpRoutes{[this](std::string_view path) { return get(path); },
                               [this](std::string_view path, const auto& socket) {
                                 reception_.admit(path, socket);
                               }});
  rooms_.recover();
  beacon_.every(settings_.beacon, [this] { rooms_.tick(); });
}

void Host::drain() {
  constexpr Milliseconds kPatience{1500};
  listener_.reset();
  beacon_.cancel();
  loop_.run_until([this] { return !storage_.is_saving(); }, kPatience);
  lines_.close_all("The server is stopping.");
  loop_.run_until([this] { return lines_.empty(); }, kPatience);
}

HttpReply Host::get(std::string_view path) const {
  if (path.substr(0, path.find('?')) == "/healthz") {
    return storage_.is_healthy() ? HttpReply{200, "ok\n"} : HttpReply{503, "cannot save\n"};
  }
  if (path == "/" || !match_in_path(path).empty()) {
    return {426, "This is a Redoubt server. Open this address in the Redoubt client.\n"};
  }
  return {404, "Not found.\n"};
}

}  // namespace redoubt
