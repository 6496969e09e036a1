// Counts connections, in all and by address, and decides which to accept.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "server/net/admission_limits.hpp"

namespace redoubt {

/// The client at the other end, as far as the server can tell.
struct Peer {
  IpAddress address;
  bool is_exempt = false;  ///< From the rates and the per-address limits.
};

/// Why a connection may not become a WebSocket.
struct Rejection {
  unsigned status = 0;
  std::string code;
  std::string reason;
};

class ConnectionLimiter {
  struct Counts {
    std::size_t total = 0;
    std::map<IpRange, std::size_t> by_client;

    std::size_t of(const IpAddress& address) const;
  };

 public:
  /// Connections past a limit that may stay open briefly, to be sent the reason.
  static constexpr std::size_t kMostBeingRejected = 64;
  static constexpr std::size_t kMostBeingRejectedPerAddress = 8;

  /// One connection's place in the counts, from before its first byte.
  class Slot {
   public:
    Slot(std::shared_ptr<ConnectionLimiter> limiter, const IpAddress& remote);
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;
    ~Slot();

    /// Behind a trusted proxy, counts the connection against the client that the header names.
    void identify(std::string_view forwarded_for);

    const Peer& peer() const { return peer_; }
    const std::optional<Rejection>& rejection() const { return rejection_; }

    /// Too many are being rejected to send this one the reason.
    bool must_drop() const { return counts_ == nullptr; }

   private:
    void count_against_address();

    std::shared_ptr<ConnectionLimiter> limiter_;
    Peer peer_;
    bool is_proxied_;
    std::optional<Rejection> rejection_;
    Counts* counts_ = nullptr;
    bool is_counted_by_address_ = false;
  };

  ConnectionLimiter(AdmissionLimits settings, std::function<bool(const IpAddress&)> is_banned)
      : settings_(std::move(settings)), is_banned_(std::move(is_banned)) {}

 private:
  std::optional<Rejection> rejection_for(const Peer& peer) const;

  AdmissionLimits settings_;
  std::function<bool(const IpAddress&)> is_banned_;
  Counts admitted_;
  Counts rejected_;
};

}  // namespace redoubt
