#include "server/host/server.hpp"

#include <algorithm>
#include <thread>

#include <spdlog/logger.h>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"
#include "server/host/link_preview.hpp"
#include "server/host/result_backfill.hpp"
#include "server/host/turn_notice.hpp"

namespace redoubt {

namespace {

/// Empty if this build has none.
std::filesystem::path shipped_site() {
  const auto folder = shipped_data() / "web";
  return std::filesystem::exists(folder / "index.html") ? folder : std::filesystem::path();
}

}  // namespace

Server::Server(EventLoop& loop, HostSettings settings, Library library, spdlog::logger& log)
    : loop_(loop),
      log_(log),
      settings_(std::move(settings)),
      library_(std::move(library)),
      site_(settings_.web_dir.value_or(shipped_site())),
      storage_(loop, settings_.data_dir, metrics_, log),
      listing_(loop, settings_.data_dir / "boards", library_, log),
      bots_(loop, std::max(1U, std::thread::hardware_concurrency() / 2)),
      matches_({loop, connections_, storage_, bots_, steps_, log,
                std::bind_front(&Server::on_incident, this)},
               library_, settings_),
      steps_(std::max(1U, std::thread::hardware_concurrency())),
      player_matches_(loop, matches_, settings_.data_dir, library_.games(), log),
      limiter_(std::make_shared<ConnectionLimiter>(settings_.admission,
                                                   std::bind_front(&Bans::notice_for, &bans_))),
      sharing_(
          settings_, storage_.reader(),
          [this](const Endpoint& endpoint) { return listen(endpoint, true); }, log),
      router_(connections_, matches_, listing_, player_matches_, sharing_, storage_, settings_,
              metrics_, log),
      backfill_(backfill_results(storage_, settings_.data_dir, library_.games(), log)),
      beacon_(loop),
      shards_(loop) {
  if (settings_.webhook_url) webhook_.emplace(loop, *settings_.webhook_url, log);
  if (settings_.backups.interval.count() > 0)
    backups_.emplace(loop, settings_.data_dir, settings_.backups, log);
  listener_ = listen(settings_.listen, false);
  if (!settings_.tls_cert.empty())
    listener_->use_tls(Tls::serving(settings_.tls_cert, settings_.tls_key));
  if (settings_.metrics_listen) listen_for_metrics();
  if (settings_.password.empty() &&
      !IpAddress::parse(listener_->endpoint().host).value().is_loopback())
    log.warn("There is no password, so this server is open to all who can reach it");
  if (settings_.node) log.info("This is node {} of {}", *settings_.node, settings_.nodes);
  if (matches_.is_drained()) log.warn("Drained: no new matches until redoubt-admin undrain");
  matches_.recover();
  shards_.every(settings_.beacon / matches_.shard_count(), [this] { matches_.tick_shard(); });
  beacon_.every(settings_.beacon, [this] {
    matches_.tick();
    listing_.tick();
  });
}

std::unique_ptr<Listener> Server::listen(const Endpoint& endpoint, bool is_for_guests) {
  const auto on_get = [this, is_for_guests](const HttpRequest& request) {
    return get(request, is_for_guests);
  };
  const auto on_upgraded = [this](std::string_view path, const Peer& peer, const auto& socket) {
    // The ban may have come during the handshake.
    if (bans_.notice_for(peer.address)) return socket->abandon();
    router_.accept(path, peer, socket);
  };
  const auto on_rejected = [this](const Peer& peer, const Rejection& refusal) {
    metrics_.refused(refusal.code);
    log_.debug("A connection from {} was refused: {}", peer.address.text(), refusal.reason);
  };
  return std::make_unique<Listener>(
      loop_, endpoint, settings_.socket, limiter_,
      Listener::Routes{on_get, on_upgraded, on_rejected, is_for_guests});
}

void Server::listen_for_metrics() {
  const auto on_get = [this](const HttpRequest& request) {
    if (request.path != "/metrics") return HttpReply{404, "Only /metrics is served here.\n"};
    if (backups_) metrics_.set_backup_age(backups_->age_in_seconds());
    return HttpReply{200, metrics_.text(matches_.size(), connections_.size())};
  };
  metrics_listener_.emplace(loop_, *settings_.metrics_listen, settings_.socket,
                            std::make_shared<ConnectionLimiter>(AdmissionLimits{.connections = 16}),
                            Listener::Routes{on_get});
  log_.info("Metrics are at http://{}/metrics", metrics_listener_->endpoint().text());
}

ServerUrl Server::url() const {
  return {.endpoint = listener_->endpoint(), .secure = !settings_.tls_cert.empty()};
}

AdminContext Server::admin_context() {
  return {loop_,
          storage_,
          matches_,
          bans_,
          connections_,
          log_,
          library_.games(),
          [this] { return router_.list_connections(); },
          settings_.public_url.value_or(url()).text(),
          settings_.node,
          [this] { reload(); }};
}

void Server::reload() {
  if (!listener_) return;
  if (webhook_) webhook_->resume();
  if (settings_.tls_cert.empty()) return log_.info("There is no certificate to reload");
  try {
    listener_->use_tls(Tls::serving(settings_.tls_cert, settings_.tls_key));
  } catch (const InputError& error) {
    throw InputError(fmt::format("The old certificate stays in use. {}", error.what()));
  }
  log_.info("The certificate was reloaded");
}

void Server::on_incident(const MatchActor& actor, Incident incident) {
  metrics_.record_incident(incident);
  if (incident != Incident::kTurn || !webhook_) return;
  const pb::MatchInfo match = actor.info();
  auto link = settings_.public_url;
  if (link) link = link_to_match(*link, settings_.node, match.code());
  if (auto notice = turn_notice(match, link)) webhook_->post(match.code(), std::move(*notice));
}

void Server::drain() {
  constexpr Milliseconds kTimeout{1500};
  listener_.reset();
  sharing_.close();
  beacon_.cancel();
  shards_.cancel();
  router_.close();
  loop_.run_until([this] { return !storage_.is_saving(); }, kTimeout);
  connections_.close_all("The server is stopping.");
  loop_.run_until([this] { return connections_.empty() && (!webhook_ || webhook_->is_idle()); },
                  kTimeout);
}

HttpReply Server::get(const HttpRequest& request, bool is_guest) {
  if (!is_guest && (request.path == "/healthz" || request.path == "/readyz")) {
    if (request.path == "/readyz" && matches_.is_drained()) return {503, "drained\n"};
    return storage_.is_healthy() ? HttpReply{200, "ok\n"} : HttpReply{503, "cannot save\n"};
  }
  return site_.answer(request, [&](const std::string& code) { return preview(code, is_guest); });
}

LinkPreview Server::preview(const std::string& code, bool is_guest) try {
  if (!settings_.password.empty() || (is_guest && !sharing_.codes().contains(code)))
    return general_preview();
  return match_preview(code, storage_.reader(), library_);
} catch (const std::exception& error) {
  log_.debug("A link has no preview: {}", error.what());
  return general_preview();
}

}  // namespace redoubt
