#include "server/host/server.hpp"

#include <algorithm>

#include <spdlog/logger.h>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"
#include "common/system/processors.hpp"
#include "server/host/link_preview.hpp"
#include "server/host/result_backfill.hpp"

namespace redoubt {

namespace {

/// Empty if this build has none.
std::filesystem::path shipped_site() {
  const auto folder = shipped_data() / "web";
  return std::filesystem::exists(folder / "index.html") ? folder : std::filesystem::path();
}

Library limited(Library library, const OfferLimits& limits) {
  library.limit(limits);
  return library;
}

}  // namespace

Server::Server(EventLoop& loop, HostSettings settings, Library library, spdlog::logger& log)
    : loop_(loop),
      log_(log),
      settings_(std::move(settings)),
      library_(limited(std::move(library), settings_.offers)),
      site_(settings_.web_dir.value_or(shipped_site())),
      budgets_(settings_.budgets, settings_.admission.limit_loopback,
               [this](const IpAddress& address) { return bans_.notice_for(address).has_value(); }),
      scheduler_(loop, usable_cores()),
      storage_(loop, settings_.data_dir, metrics_, log),
      listing_(loop, scheduler_, settings_.data_dir / "boards", library_, log),
      alerts_(dependencies(), settings_, std::bind_front(&Server::drop_subscription, this)),
      matches_(dependencies(), library_, settings_),
      lists_(dependencies(), matches_, library_),
      limiter_(std::make_shared<ConnectionLimiter>(settings_.admission,
                                                   std::bind_front(&Bans::notice_for, &bans_))),
      sharing_(
          settings_, storage_.reader(),
          [this](const Endpoint& endpoint) { return listen(endpoint, true); }, log),
      router_(dependencies(), matches_, listing_, lists_, sharing_, alerts_, settings_, metrics_),
      backfill_(backfill_results(storage_, settings_.data_dir, library_.games(), log)),
      beacon_(loop),
      shards_(loop) {
  if (settings_.backups.interval.count() > 0)
    backups_.emplace(loop, settings_.data_dir, settings_.backups, log);
  listener_ = listen(settings_.listen, false);
  if (!settings_.tls_cert.empty())
    listener_->use_tls(Tls::serving(settings_.tls_cert, settings_.tls_key));
  if (settings_.metrics_listen) {
    metrics_server_.emplace(loop, settings_, metrics_, [this] { return levels(); });
    log.info("Metrics are at http://{}/metrics", metrics_server_->endpoint().text());
  }
  if (settings_.password.empty() &&
      !IpAddress::parse(listener_->endpoint().host).value().is_loopback())
    log.warn("There is no password, so this server is open to all who can reach it");
  if (settings_.node) log.info("This is node {} of {}", *settings_.node, settings_.nodes);
  if (matches_.creator().drain_flag().is_set())
    log.warn("Drained: no new matches until redoubt-admin undrain");
  measure_disk();
  shards_.every(settings_.beacon / matches_.shard_count(), [this] { matches_.tick_shard(); });
  beacon_.every(settings_.beacon, [this] { tick(); });
  matches_.recover();
}

HostedMatch::Dependencies Server::dependencies() {
  return {loop_,
          connections_,
          storage_,
          scheduler_,
          budgets_,
          log_,
          std::bind_front(&Server::on_incident, this),
          std::bind_front(&AlertSender::push, &alerts_)};
}

void Server::tick() {
  matches_.tick();
  lists_.tick();
  listing_.tick();
  budgets_.forget_idle();
  measure_disk();
}

void Server::measure_disk() try {
  const bool was_full = budgets_.is_disk_full();
  budgets_.set_disk_used(storage_.reader().bytes_used());
  if (was_full || !budgets_.is_disk_full()) return;
  log_.warn("The matches fill max-disk-mb, so no new ones are taken. Prune some, or raise it");
} catch (const std::exception& error) {
  log_.debug("The size of the database cannot be read: {}", error.what());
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

Metrics::Levels Server::levels() {
  if (backups_) metrics_.set_backup_age(backups_->age_in_seconds());
  std::error_code unknown;
  const std::uintmax_t available = std::filesystem::space(settings_.data_dir, unknown).available;
  return {.matches = matches_.size(),
          .connections = connections_.size(),
          .waiting_jobs = scheduler_.waiting(),
          .unsaved_commits = storage_.unsaved(),
          .match_memory = budgets_.memory(),
          .database_bytes = budgets_.disk_used(),
          .free_disk_bytes = unknown ? 0 : available};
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
          budgets_,
          log_,
          library_.games(),
          [this] { return router_.list_connections(); },
          settings_.public_url.value_or(url()).text(),
          settings_.node,
          [this] { reload(); }};
}

void Server::reload() {
  if (!listener_) return;
  alerts_.resume();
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
  if (incident == Incident::kTurn || incident == Incident::kClockLow)
    alerts_.post(actor, incident == Incident::kClockLow);
}

void Server::drop_subscription(const PushMessage& message) {
  matches_.open(message.match, message.payer,
                [endpoint = message.to.endpoint](const OrRefusal<MatchActor*>& actor) {
                  if (actor) (*actor)->drop_subscription(endpoint);
                });
}

void Server::drain() {
  constexpr Milliseconds kTimeout{1500};
  listener_.reset();
  sharing_.close();
  beacon_.cancel();
  shards_.cancel();
  router_.close();
  loop_.run_until([this] { return storage_.unsaved() == 0; }, kTimeout);
  connections_.close_all("The server is stopping.");
  loop_.run_until([this] { return connections_.empty() && alerts_.is_idle(); }, kTimeout);
}

HttpReply Server::get(const HttpRequest& request, bool is_guest) {
  if (!is_guest && (request.path == "/healthz" || request.path == "/readyz")) {
    if (request.path == "/readyz" && matches_.creator().drain_flag().is_set())
      return {503, "drained\n"};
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
