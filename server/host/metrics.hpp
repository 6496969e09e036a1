// What the server counts and times, for Prometheus. Use it on the loop's thread.
#pragma once

#include <memory>
#include <string>

#include "common/loop/event_loop.hpp"
#include "server/match/match_ports.hpp"

namespace redoubt {

class Metrics {
 public:
  Metrics();
  ~Metrics();

  void received(ConnectionId connection, const pb::ClientFrame& frame);
  void sent(ConnectionId connection, const pb::ServerFrame& frame);
  void disconnected(ConnectionId connection);
  void refused(const std::string& code);
  void committed(SteadyTime queued_at);
  void record_incident(Incident incident);

  /// The metric exists once this has been called.
  void set_backup_age(double seconds);

  void loop_task(std::chrono::microseconds cpu);
  /// How much later than it was due a timer ran.
  void loop_lag(std::chrono::nanoseconds lag);

  struct Levels {
    std::size_t matches = 0;
    std::size_t connections = 0;
    std::size_t waiting_jobs = 0;
    std::size_t unsaved_commits = 0;
    std::size_t match_memory = 0;
    std::size_t database_bytes = 0;
    std::size_t free_disk_bytes = 0;
  };
  /// In Prometheus's text format.
  std::string text(const Levels& levels);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace redoubt
