#include "server/host/metrics.hpp"

#include <limits>
#include <map>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

namespace redoubt {
namespace {

double seconds_since(SteadyTime start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

struct Metrics::Parts {
  prometheus::Gauge& gauge(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }

  prometheus::Family<prometheus::Counter>& counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }

  prometheus::Histogram& latency(const char* name, const char* help) {
    const prometheus::Histogram::BucketBoundaries seconds{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025,
                                                          0.05,   0.1,   0.25,   0.5,   1,    5};
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, seconds);
  }

  prometheus::Registry registry;
  prometheus::Gauge& matches = gauge("redoubt_matches", "Matches in memory");
  prometheus::Gauge& connections = gauge("redoubt_connections", "Open WebSockets");
  prometheus::Histogram& turns =
      latency("redoubt_turn_seconds", "From a submit to its acknowledgement");
  prometheus::Histogram& commits =
      latency("redoubt_commit_seconds", "From queueing a change until it is on disk");
  prometheus::Family<prometheus::Counter>& refusals =
      counters("redoubt_refusals_total", "Refusals by code");
  prometheus::Counter& finished =
      counters("redoubt_matches_finished_total", "Matches played to their end").Add({});
  prometheus::Counter& snapshots = counters("redoubt_snapshots_total", "Snapshots sent").Add({});
  prometheus::Counter& mismatches =
      counters("redoubt_hash_mismatches_total", "Reports of another hash at an equal revision")
          .Add({});

  prometheus::Histogram& lag =
      latency("redoubt_loop_lag_seconds", "How late the event loop ran a timer");
  prometheus::Histogram& tasks =
      latency("redoubt_loop_task_seconds", "CPU time of each task on the event loop");
  prometheus::Gauge& longest_task = gauge("redoubt_loop_longest_task_seconds",
                                          "The most CPU time of one such task since the start");
  prometheus::Gauge& waiting_jobs = gauge("redoubt_queued_jobs", "Jobs that wait for a worker");
  prometheus::Gauge& unsaved = gauge("redoubt_queued_commits", "Changes that wait for the disk");
  prometheus::Gauge& memory =
      gauge("redoubt_match_memory_bytes", "The estimate that max-memory-mb limits");
  prometheus::Gauge& database = gauge("redoubt_database_bytes", "The size that max-disk-mb limits");
  prometheus::Gauge& free_disk = gauge("redoubt_disk_free_bytes", "Free on the data folder's disk");
  prometheus::Gauge* backup_age = nullptr;
  /// When each unanswered submit came, by its connection and request number.
  std::map<std::pair<ConnectionId, std::uint32_t>, SteadyTime> submits;
};

Metrics::Metrics() : parts_(std::make_unique<Parts>()) {}
Metrics::~Metrics() = default;

void Metrics::received(ConnectionId connection, const pb::ClientFrame& frame) {
  if (frame.has_submit())
    parts_->submits[{connection, frame.request()}] = std::chrono::steady_clock::now();
}

void Metrics::sent(ConnectionId connection, const pb::ServerFrame& frame) {
  if (frame.has_snapshot() && frame.snapshot().next() == 0) parts_->snapshots.Increment();
  if (frame.has_refused()) refused(frame.refused().code());
  if (!frame.has_accepted() && !frame.has_refused()) return;
  const auto submit = parts_->submits.extract({connection, frame.request()});
  if (submit && frame.has_accepted()) parts_->turns.Observe(seconds_since(submit.mapped()));
}

void Metrics::disconnected(ConnectionId connection) {
  auto& submits = parts_->submits;
  submits.erase(submits.lower_bound({connection, 0}),
                submits.upper_bound({connection, std::numeric_limits<std::uint32_t>::max()}));
}

void Metrics::refused(const std::string& code) {
  parts_->refusals.Add({{"code", code}}).Increment();
}

void Metrics::committed(SteadyTime queued_at) { parts_->commits.Observe(seconds_since(queued_at)); }

void Metrics::record_incident(Incident incident) {
  if (incident == Incident::kHashMismatch) parts_->mismatches.Increment();
  if (incident == Incident::kFinished) parts_->finished.Increment();
}

void Metrics::set_backup_age(double seconds) {
  if (parts_->backup_age == nullptr)
    parts_->backup_age =
        &parts_->gauge("redoubt_backup_age_seconds", "Since the last good scheduled backup");
  parts_->backup_age->Set(seconds);
}

void Metrics::loop_task(std::chrono::microseconds cpu) {
  const double seconds = std::chrono::duration<double>(cpu).count();
  parts_->tasks.Observe(seconds);
  if (seconds > parts_->longest_task.Value()) parts_->longest_task.Set(seconds);
}

void Metrics::loop_lag(std::chrono::nanoseconds lag) {
  parts_->lag.Observe(std::chrono::duration<double>(lag).count());
}

std::string Metrics::text(const Levels& levels) {
  parts_->matches.Set(static_cast<double>(levels.matches));
  parts_->connections.Set(static_cast<double>(levels.connections));
  parts_->waiting_jobs.Set(static_cast<double>(levels.waiting_jobs));
  parts_->unsaved.Set(static_cast<double>(levels.unsaved_commits));
  parts_->memory.Set(static_cast<double>(levels.match_memory));
  parts_->database.Set(static_cast<double>(levels.database_bytes));
  parts_->free_disk.Set(static_cast<double>(levels.free_disk_bytes));
  return prometheus::TextSerializer().Serialize(parts_->registry.Collect());
}

}  // namespace redoubt
