// Two real servers behind a real HAProxy with the shipped configuration, all on loopback.
#pragma once

#include <array>

#include "common/protocol/nodes.hpp"
#include "tests/support/programs/programs.hpp"

namespace redoubt {

class TwoNodes {
 public:
  /// With further flags for each node.
  explicit TwoNodes(const std::array<std::vector<std::string>, 2>& flags = {});

  /// The proxy's.
  const ServerUrl& url() const { return url_; }
  TestServer& operator[](NodeNumber node) { return nodes_.at(node); }

  /// The body of a GET through the proxy, and then its status.
  std::string get(const std::string& path, const std::vector<std::string>& curl_flags = {}) const;

  /// Waits until the proxy has logged the text.
  bool proxy_says(std::string_view text) const;

 private:
  std::array<TestServer, 2> nodes_;
  ServerUrl url_;
  Program proxy_;
};

}  // namespace redoubt
