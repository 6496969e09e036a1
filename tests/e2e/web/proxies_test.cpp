#include "common/base/files.hpp"
#include "tests/e2e/web/web_support.hpp"
#include "tests/support/programs/two_nodes.hpp"

namespace redoubt {
namespace {

/// Opens a link as a browser does: the page, the script that it names, and a WebSocket.
void expect_to_play_at(const ServerUrl& link) {
  Fetch page(link.endpoint, link.path());
  ASSERT_THAT(page.body, HasSubstr("Invasion on Redoubt"));
  EXPECT_THAT(page.headers["content-security-policy"], HasSubstr(" ws://" + link.endpoint.text()));
  const std::string source = text_after(page.body, "src=\"../", '"');
  // More than once, since a proxy may choose another node each time.
  for (int count = 0; count < 3; ++count) {
    const Fetch script(link.endpoint, link.prefix + "/" + source, {"-H", "Accept-Encoding: br"});
    EXPECT_EQ(script.body, "brotli script");
  }
  const auto upgrade_from = [&](const std::string& origin) {
    const BareSocket socket(link.endpoint.port);
    socket.write(fmt::format(
        "GET {} HTTP/1.1\r\nHost: {}\r\nOrigin: {}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
        link.path(), link.endpoint.text(), origin));
    return socket.read_until("\r\n");
  };
  EXPECT_THAT(upgrade_from("http://" + link.endpoint.text()), HasSubstr(" 101 "));
  EXPECT_THAT(upgrade_from("http://elsewhere.example"), HasSubstr(" 403 "));
  RawClient player(link);
  take_open_seat(player);
  EXPECT_TRUE(play_first_list(player).has_accepted());
}

/// The manual's own lines, for the root and for a prefix.
std::string nginx_settings(const Endpoint& proxy, const Endpoint& server) {
  std::string lines = text_after(read_file(checkout() / "docs/hosting.md"), "location / {", '}');
  constexpr std::string_view kUsualServer = "127.0.0.1:7420";
  lines.replace(lines.find(kUsualServer), kUsualServer.size(), server.text());
  std::string folders;
  for (const char* use : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
    folders += fmt::format("{0}_temp_path {0};\n", use);
  return fmt::format(
      "daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}\n"
      "http {{ access_log off; {0} server {{ listen {1};\n"
      "location / {{ {2} }} location /games/ {{ {2} }} }} }}\n",
      folders, proxy.text(), lines);
}

TEST(Proxies, ALinkWorksThroughNginxWithOrWithoutAPrefix) {
  const TestSite site;
  const TestServer server(
      site.flags({"--trusted-proxies", "127.0.0.1", "--allowed-origins", "own"}));
  const Endpoint proxy = free_endpoint();
  const ScratchFolder folder;
  Program nginx({system_program("nginx"), "-e", "stderr", "-p", folder.path(), "-c",
                 folder.write("nginx.conf", nginx_settings(proxy, server.url().endpoint))});
  eventually([&] { return Fetch(proxy, "/healthz").status == 200 || nginx.process().wait(); });
  ASSERT_EQ(Fetch(proxy, "/healthz").status, 200) << nginx.errors();
  expect_to_play_at({proxy, "", create_match(server, 0).match});
  expect_to_play_at({proxy, "/games", create_match(server, 1).match});
}

TEST(Proxies, ALinkWorksThroughHaproxyEvenWhileTheNodesHaveDifferentBuilds) {
  const TestSite older;
  const TestSite newer("app.5e.js");
  TwoNodes nodes(
      {older.flags({"--allowed-origins", "own"}), newer.flags({"--allowed-origins", "own"})});
  expect_to_play_at(nodes.url().with_match(create_match(nodes[0]).match));
  expect_to_play_at(nodes.url().with_match(create_match(nodes[1]).match));
  expect_to_play_at(at_node(nodes.url(), 1).with_match(create_match(nodes[1], 1).match));
  EXPECT_EQ(nodes.get("/assets/gone.9z.js"), "Not found.\n404");
  EXPECT_THAT(nodes.get("/"), HasSubstr("src=\"./assets/"));
}

}  // namespace
}  // namespace redoubt
