// Bare TCP on loopback, for clients that misbehave and for a stand-in webhook.
#pragma once

#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "tests/support/programs/programs.hpp"

namespace redoubt {

class BareSocket {
 public:
  /// Connects to that port of 127.0.0.1, from another loopback address if one is given.
  explicit BareSocket(std::uint16_t port, const char* from = "127.0.0.1");
  BareSocket(const BareSocket&) = delete;
  BareSocket& operator=(const BareSocket&) = delete;
  ~BareSocket();

  /// Returns false once the peer has gone.
  bool write(std::string_view bytes) const;
  /// Sends what fits without waiting.
  void offer(std::string_view bytes) const;

  /// Everything up to the mark, or up to the end of the connection.
  std::string read_until(std::string_view mark = "never sent") const;

  /// Waits for that many bytes. It gives fewer only at the end of the connection.
  std::string read(std::size_t bytes) const;

  /// Asks to become a WebSocket, and gives the reply's head, or all of a refusal. Its Host is "x".
  std::string upgrade(const std::string& forwarded_for = "", const std::string& origin = "",
                      const std::string& path = "/") const;

 private:
  int descriptor_;
};

/// Refuses connections until a server listens on it. The system gives it to no other process.
Endpoint free_endpoint();

/// Debian keeps servers in a folder that is not on an ordinary user's PATH.
std::string system_program(const std::string& name);

/// A short WebSocket message from a client. Opcode 1 is text, and 9 a ping.
std::string client_message(std::string_view bytes, int opcode = 1);

class MockWebhook {
 public:
  /// It answers with each status in turn, and then with the last. 0 is never to answer.
  /// `headers` are whole lines, which each reply has.
  explicit MockWebhook(std::vector<int> statuses, std::string headers = "");
  ~MockWebhook();

  std::string url() const;
  /// Whole requests, head and body.
  std::vector<std::string> requests() const;

 private:
  void serve(const std::vector<int>& statuses);

  std::string headers_;
  int descriptor_;
  std::uint16_t port_;
  mutable std::mutex mutex_;
  std::vector<std::string> requests_;
  std::thread thread_;
};

}  // namespace redoubt
