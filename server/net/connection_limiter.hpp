// Counts connections, in all and by address, and decides which to accept.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "common/socket/http.hpp"
#include "server/net/admission_limits.hpp"

namespace redoubt {

/// The client at the other end, as far as the server can tell.
struct Peer {
  IpAddress address;
  bool is_exempt = false;  ///< From the rates and the per-address limits.
  bool is_local = false;   ///< A program on this machine: no web page, and no proxy's client.
  bool is_guest = false;   ///< It came to the address on which matches are shared.
};

/// Why a connection may not become a WebSocket or a download.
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
    Slot(std::shared_ptr<ConnectionLimiter> limiter, const IpAddress& remote,
         bool is_guest = false);
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;
    ~Slot();

    /// Judges the connection again by its headers, which name a trusted proxy's client and show a
    /// web page.
    void identify(const HttpRequest& request);

    /// Downloads have limits of their own, so that they leave room for players.
    void begin_download();

    const Peer& peer() const { return peer_; }
    const std::optional<Rejection>& rejection() const { return rejection_; }

    /// Too many are being rejected to send this one the reason.
    bool must_drop() const { return counts_ == nullptr; }

   private:
    /// In these counts, and no longer in any others.
    void count_address_in(Counts* counts);

    std::shared_ptr<ConnectionLimiter> limiter_;
    Peer peer_;
    bool is_proxied_;
    std::optional<Rejection> rejection_;
    Counts* counts_ = nullptr;
    Counts* address_counts_ = nullptr;
    bool is_download_ = false;
  };

  /// Gives what to tell an address, if it is banned.
  using BanNotice = std::function<std::optional<std::string>(const IpAddress&)>;

  explicit ConnectionLimiter(
      AdmissionLimits settings,
      BanNotice ban_notice = [](const IpAddress&) { return std::nullopt; })
      : settings_(std::move(settings)), ban_notice_(std::move(ban_notice)) {}

 private:
  std::optional<Rejection> rejection_for(const Peer& peer) const;

  AdmissionLimits settings_;
  BanNotice ban_notice_;
  Counts admitted_;
  Counts rejected_;
  Counts downloads_;  ///< These are also in the total of those admitted.
};

}  // namespace redoubt
