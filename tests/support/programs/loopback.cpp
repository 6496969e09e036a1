#include "tests/support/programs/loopback.hpp"

#include <array>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/socket.h>
#include <unistd.h>

namespace redoubt {
namespace {

sockaddr_in socket_address(const char* host, std::uint16_t port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {inet_addr(host)}};
}

int bound_socket(const char* host) {
  const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const sockaddr_in own = socket_address(host, 0);
  if (descriptor < 0 || bind(descriptor, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0)
    throw std::runtime_error("No socket.");
  const timeval patience{kPatience.count(), 0};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(descriptor, SOL_SOCKET, option, &patience, sizeof patience);
  return descriptor;
}

std::uint16_t port_of(int descriptor) {
  sockaddr_in own{};
  socklen_t length = sizeof own;
  getsockname(descriptor, reinterpret_cast<sockaddr*>(&own), &length);
  return ntohs(own.sin_port);
}

std::string receive_until(int descriptor, std::string_view mark) {
  std::string bytes;
  char byte = 0;
  while (!bytes.ends_with(mark)) {
    const ssize_t count = recv(descriptor, &byte, 1, 0);
    if (count < 0 && errno == EAGAIN) throw std::runtime_error("Nothing more came after: " + bytes);
    if (count <= 0) break;
    bytes += byte;
  }
  return bytes;
}

}  // namespace

BareSocket::BareSocket(std::uint16_t port, const char* from) : descriptor_(bound_socket(from)) {
  const sockaddr_in peer = socket_address("127.0.0.1", port);
  if (connect(descriptor_, reinterpret_cast<const sockaddr*>(&peer), sizeof peer) != 0)
    throw std::runtime_error("No connection.");
}

BareSocket::~BareSocket() { close(descriptor_); }

bool BareSocket::write(std::string_view bytes) const {
  return send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

void BareSocket::offer(std::string_view bytes) const {
  send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

std::string BareSocket::read_until(std::string_view mark) const {
  return receive_until(descriptor_, mark);
}

std::string BareSocket::read(std::size_t bytes) const {
  std::string received(bytes, '\0');
  const ssize_t count = recv(descriptor_, received.data(), bytes, MSG_WAITALL);
  received.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  return received;
}

std::string BareSocket::upgrade(const std::string& forwarded_for, const std::string& origin,
                                const std::string& path) const {
  write("GET " + path +
        " HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
        (forwarded_for.empty() ? "" : "X-Forwarded-For: " + forwarded_for + "\r\n") +
        (origin.empty() ? "" : "Origin: " + origin + "\r\n") + "\r\n");
  const std::string head = read_until("\r\n\r\n");
  return head.starts_with("HTTP/1.1 101") ? head : head + read_until();
}

Endpoint free_endpoint() {
  const int descriptor = bound_socket("127.0.0.1");
  // The socket is never closed, and this lets a server bind its port all the same.
  const int on = 1;
  setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  return {"127.0.0.1", port_of(descriptor)};
}

std::string system_program(const std::string& name) {
  return std::filesystem::exists("/usr/sbin/" + name) ? "/usr/sbin/" + name : name;
}

std::string client_message(std::string_view bytes, int opcode) {
  std::string frame{static_cast<char>(0x80 | opcode)};
  if (bytes.size() < 126) {
    frame += static_cast<char>(0x80 | bytes.size());
  } else {
    frame += {'\xFE', static_cast<char>(bytes.size() >> 8), static_cast<char>(bytes.size())};
  }
  return frame.append(4, '\0').append(bytes);  // A mask of zeros changes nothing.
}

MockWebhook::MockWebhook(std::vector<int> statuses, std::string headers)
    : headers_(std::move(headers)),
      descriptor_(bound_socket("127.0.0.1")),
      port_(port_of(descriptor_)) {
  listen(descriptor_, 16);
  thread_ = std::thread(&MockWebhook::serve, this, std::move(statuses));
}

MockWebhook::~MockWebhook() {
  shutdown(descriptor_, SHUT_RDWR);
  thread_.join();
  close(descriptor_);
}

std::string MockWebhook::url() const {
  return fmt::format("http://127.0.0.1:{}/hooks/s3cret?x=1", port_);
}

std::vector<std::string> MockWebhook::requests() const {
  const std::scoped_lock lock(mutex_);
  return requests_;
}

void MockWebhook::serve(const std::vector<int>& statuses) {
  std::vector<int> peers;
  for (int peer = 0; (peer = accept4(descriptor_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
    std::string request = receive_until(peer, "\r\n\r\n");
    constexpr std::string_view kLength = "Content-Length: ";
    if (const auto found = request.find(kLength); found != request.npos) {
      std::string body(std::stoul(request.substr(found + kLength.size())), ' ');
      recv(peer, body.data(), body.size(), MSG_WAITALL);
      request += body;
    }
    const int status = statuses[std::min(peers.size(), statuses.size() - 1)];
    peers.push_back(peer);
    const std::scoped_lock lock(mutex_);
    requests_.push_back(request);
    const std::string reply =
        fmt::format("HTTP/1.1 {} X\r\n{}Content-Length: 2\r\n\r\nok", status, headers_);
    if (status != 0) send(peer, reply.data(), reply.size(), MSG_NOSIGNAL);
  }
  for (const int peer : peers) close(peer);
}

}  // namespace redoubt
