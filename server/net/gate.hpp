// Counts connections, in all and by address, and says who may come in.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "server/net/gate_settings.hpp"

namespace redoubt {

/// Whose a connection is, as far as the server can tell.
struct Caller {
  IpAddress address;
  bool is_exempt = false;  ///< From the rates and the per-address limits.
};

/// Why a connection may not become a WebSocket.
struct TurnedAway {
  unsigned status = 0;
  std::string code;
  std::string reason;
};

class Gate {
  struct Tally {
    std::size_t total = 0;
    std::map<IpRange, std::size_t> by_client;

    std::size_t of(const IpAddress& address) const;
  };

 public:
  /// Connections past a limit that may be kept a moment, to be told so.
  static constexpr std::size_t kMostBeingRefused = 64;
  static constexpr std::size_t kMostBeingRefusedPerAddress = 8;

  /// One connection's place in the counts, from before its first byte.
  class Pass {
   public:
    Pass(std::shared_ptr<Gate> gate, const IpAddress& peer);
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;
    ~Pass();

    /// Behind a trusted proxy, counts the connection against the client that the header names.
    void identify(std::string_view forwarded_for);

    const Caller& caller() const { return caller_; }
    const std::optional<TurnedAway>& refusal() const { return refusal_; }

    /// There is no room even to tell it why.
    bool must_drop() const { return tally_ == nullptr; }

   private:
    void count_against_address();

    std::shared_ptr<Gate> gate_;
    Caller caller_;
    bool is_proxied_;
    std::optional<TurnedAway> refusal_;
    Tally* tally_ = nullptr;
    bool is_counted_by_address_ = false;
  };

  Gate(GateSettings settings, std::function<bool(const IpAddress&)> is_banned)
      : settings_(std::move(settings)), is_banned_(std::move(is_banned)) {}

 private:
  std::optional<TurnedAway> refusal_for(const Caller& caller) const;

  GateSettings settings_;
  std::function<bool(const IpAddress&)> is_banned_;
  Tally admitted_;
  Tally being_refused_;
};

}  // namespace redoubt
