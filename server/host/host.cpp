#include "server/host/host.hpp"

#include <algorithm>
#include <thread>

#include <spdlog/logger.h>

#include "common/base/files.hpp"
#include "server/host/turn_notice.hpp"

namespace redoubt {

Host::Host(EventLoop& loop, HostSettings settings, Library library, spdlog::logger& log)
    : loop_(loop),
      log_(log),
      settings_(std::move(settings)),
      library_(std::move(library)),
      storage_(loop, settings_.data_dir, metrics_, log),
      showroom_(loop, settings_.data_dir / "boards", library_, log),
      bots_(loop, std::max(1U, std::thread::hardware_concurrency() / 2)),
      rooms_(
          {loop, lines_, storage_, bots_, steps_, log, std::bind_front(&Host::on_incident, this)},
          library_, settings_),
      steps_(std::max(1U, std::thread::hardware_concurrency())),
      reception_(lines_, rooms_, showroom_, settings_, metrics_, log),
      beacon_(loop),
      shares_(loop) {
  if (settings_.webhook_url) webhook_.emplace(loop, *settings_.webhook_url, log);
  listen();
  if (settings_.metrics_listen) listen_for_metrics();
  if (settings_.node) log.info("This is node {} of {}", *settings_.node, settings_.nodes);
  if (rooms_.is_drained()) log.warn("Drained: no new matches until redoubt-admin undrain");
  rooms_.recover();
  shares_.every(settings_.beacon / rooms_.shares(), [this] { rooms_.tick_share(); });
  beacon_.every(settings_.beacon, [this] {
    rooms_.tick();
    showroom_.tick();
  });
}

void Host::listen() {
  const auto on_upgraded = [this](std::string_view path, const Caller& caller, const auto& socket) {
    // The ban may have come during the handshake.
    if (bans_.covers(caller.address)) return socket->abandon();
    reception_.admit(path, caller, socket);
  };
  const auto on_turned_away = [this](const Caller& caller, const TurnedAway& refusal) {
    metrics_.refused(refusal.code);
    log_.debug("A connection from {} was refused: {}", caller.address.text(), refusal.reason);
  };
  listener_.emplace(
      loop_, settings_.listen, settings_.socket,
      Gate(settings_.gate, std::bind_front(&Bans::covers, &bans_)),
      Listener::Routes{std::bind_front(&Host::get, this), on_upgraded, on_turned_away});
  if (!settings_.tls_cert.empty())
    listener_->use_tls(Tls::serving(settings_.tls_cert, settings_.tls_key));
}

void Host::listen_for_metrics() {
  const auto on_get = [this](std::string_view path) {
    if (path.substr(0, path.find('?')) != "/metrics")
      return HttpReply{404, "Only /metrics is served here.\n"};
    return HttpReply{200, metrics_.text(rooms_.size(), lines_.size())};
  };
  metrics_listener_.emplace(loop_, *settings_.metrics_listen, settings_.socket,
                            Gate({.connections = 16}, [](const IpAddress&) { return false; }),
                            Listener::Routes{on_get});
  log_.info("Metrics are at http://{}/metrics", metrics_listener_->endpoint().text());
}

ServerUrl Host::url() const {
  return {.endpoint = listener_->endpoint(), .secure = !settings_.tls_cert.empty()};
}

Backstage Host::backstage() {
  return {loop_,
          storage_,
          rooms_,
          bans_,
          log_,
          [this] { return reception_.connections(); },
          settings_.public_url.value_or(url()).text(),
          settings_.node};
}

void Host::reload_certificate() {
  if (!listener_) return;
  if (settings_.tls_cert.empty()) return log_.info("There is no certificate to reload");
  try {
    listener_->use_tls(Tls::serving(settings_.tls_cert, settings_.tls_key));
    log_.info("The certificate was reloaded");
  } catch (const InputError& error) {
    log_.error("The old certificate stays in use. {}", error.what());
  }
}

void Host::on_incident(const Room& room, Incident incident) {
  metrics_.happened(incident);
  if (incident != Incident::kTurn || !webhook_) return;
  const pb::MatchInfo match = room.info();
  auto link = settings_.public_url;
  if (link) link = link_to_match(*link, settings_.node, match.code());
  if (auto notice = turn_notice(match, link)) webhook_->post(match.code(), std::move(*notice));
}

void Host::drain() {
  constexpr Milliseconds kPatience{1500};
  listener_.reset();
  beacon_.cancel();
  shares_.cancel();
  reception_.close();
  loop_.run_until([this] { return !storage_.is_saving(); }, kPatience);
  lines_.close_all("The server is stopping.");
  loop_.run_until([this] { return lines_.empty() && (!webhook_ || webhook_->is_idle()); },
                  kPatience);
}

HttpReply Host::get(std::string_view path) const {
  const std::string_view page = path.substr(0, path.find('?'));
  if (page == "/readyz" && rooms_.is_drained()) return {503, "drained\n"};
  if (page == "/healthz" || page == "/readyz") {
    return storage_.is_healthy() ? HttpReply{200, "ok\n"} : HttpReply{503, "cannot save\n"};
  }
  if (path == "/" || !match_in_path(path).empty()) {
    return {426, "This is a Redoubt server. Open this address in the Redoubt client.\n"};
  }
  return {404, "Not found.\n"};
}

}  // namespace redoubt
