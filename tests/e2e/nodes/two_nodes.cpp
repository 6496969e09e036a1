#include "tests/e2e/nodes/two_nodes.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

namespace redoubt {
namespace {

/// HAProxy cannot take any free port and say which.
Endpoint free_endpoint() {
  const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* any = reinterpret_cast<sockaddr*>(&address);
  if (descriptor < 0) throw std::runtime_error("No socket.");
  const bool is_bound =
      bind(descriptor, any, size) == 0 && getsockname(descriptor, any, &size) == 0;
  close(descriptor);
  if (!is_bound) throw std::runtime_error("No port is free.");
  return {"127.0.0.1", ntohs(address.sin_port)};
}

TestServer started_node(const char* name) {
  return TestServer({"--node", name, "--nodes", "2", "--trusted-proxies", "127.0.0.1",
                     "--max-messages-per-second", "10000"});
}

/// Debian's is not on an ordinary user's PATH.
std::string haproxy_program() {
  return std::filesystem::exists("/usr/sbin/haproxy") ? "/usr/sbin/haproxy" : "haproxy";
}

}  // namespace

TwoNodes::TwoNodes()
    : nodes_{started_node("0"), started_node("redoubt-1")},
      url_{free_endpoint()},
      proxy_({haproxy_program(), "-db", "-f", checkout() / "docker/haproxy.cfg"},
             {{"PROXY_LISTEN", url_.endpoint.text()},
              // There is no name to look up, and this keeps the machine's resolver out of it.
              {"PROXY_NAMESERVER", url_.endpoint.text()},
              {"NODE_0", nodes_[0].url().endpoint.text()},
              {"NODE_1", nodes_[1].url().endpoint.text()}}) {
  const auto is_up = [this] { return get("/n/0/healthz") == "ok\n200"; };
  eventually([&] { return is_up() || proxy_.process().wait(); });
  if (!is_up()) throw std::runtime_error("No HAProxy:\n" + proxy_.errors());
}

std::string TwoNodes::get(const std::string& path,
                          const std::vector<std::string>& curl_flags) const {
  std::vector<std::string> command{"curl", "-q",          "--silent",    "--noproxy",
                                   "*",    "--write-out", "%{http_code}"};
  command.insert(command.end(), curl_flags.begin(), curl_flags.end());
  command.push_back("http://" + url_.endpoint.text() + path);
  Program curl(command);
  curl.finish();
  return curl.output();
}

bool TwoNodes::proxy_says(std::string_view text) const {
  return eventually([&] { return proxy_.output().find(text) != std::string::npos; });
}

}  // namespace redoubt
