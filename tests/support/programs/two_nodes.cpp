#include "tests/support/programs/two_nodes.hpp"

#include "tests/support/programs/loopback.hpp"

namespace redoubt {
namespace {

TestServer started_node(const char* name, std::vector<std::string> flags) {
  flags.insert(flags.end(), {"--node", name, "--nodes", "2", "--trusted-proxies", "127.0.0.1",
                             "--max-messages-per-second", "10000"});
  return TestServer(std::move(flags));
}

}  // namespace

TwoNodes::TwoNodes(const std::array<std::vector<std::string>, 2>& flags)
    : nodes_{started_node("0", flags[0]), started_node("redoubt-1", flags[1])},
      url_{free_endpoint()},
      proxy_({system_program("haproxy"), "-db", "-f", checkout() / "docker/haproxy.cfg"},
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
