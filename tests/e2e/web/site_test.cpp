#include <csignal>

#include "tests/e2e/web/web_support.hpp"

namespace redoubt {
namespace {

class ServedSite : public testing::Test {
 protected:
  Fetch get(const std::string& path, std::vector<std::string> flags = {}) const {
    return {server.url().endpoint, path, std::move(flags)};
  }

  TestSite site;
  TestServer server{site.flags()};
};

TEST_F(ServedSite, ThePageLeadsToItsFilesFromEveryAddressThatAWebSocketHas) {
  for (const auto& [path, root] : {std::pair{"/", "./"},
                                   {"/?utm=1", "./"},
                                   {"/games/", "./"},
                                   {"/m/ABC", "../"},
                                   {"/M/abc.", "../"},
                                   {"/m/ABC/", "../../"},
                                   {"/games/n/1/m/1-ABC?a=/b", "../"}}) {
    EXPECT_THAT(get(path).body, HasSubstr(fmt::format("src=\"{}assets/app.1a.js\"", root))) << path;
  }
  EXPECT_EQ(get("/games/n/1/assets/app.1a.js").body, "plain script");
  EXPECT_EQ(get("/games/manifest.webmanifest").body, "{}");
}

TEST_F(ServedSite, ThePageIsNeverCachedAndMayUseNoOtherHost) {
  Fetch page = get("/", {"-H", "Host: play.example.org:8443"});
  EXPECT_EQ(page.headers["content-type"], "text/html; charset=utf-8");
  EXPECT_EQ(page.headers["cache-control"], "no-cache");
  EXPECT_EQ(page.headers["x-content-type-options"], "nosniff");
  EXPECT_EQ(page.headers["referrer-policy"], "no-referrer");
  EXPECT_EQ(page.headers["content-security-policy"],
            "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' "
            "ws://play.example.org:8443 wss://play.example.org:8443; object-src 'none'; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
  EXPECT_THAT(get("/", {"-H", "Host: x *; img-src *"}).headers["content-security-policy"],
              HasSubstr("connect-src 'self'; object-src"));
}

TEST_F(ServedSite, TheBuildIsOnThePageAndInItsHeadAndChangesOnlyWithTheSite) {
  const auto build = [&] { return get("/m/ABC", {"--head"}).headers["x-redoubt-build"]; };
  const std::string first = build();
  EXPECT_THAT(first, testing::MatchesRegex("[0-9a-f]{16}"));
  EXPECT_THAT(get("/").body, testing::EndsWith("{" + first + "}{{other}}"));
  server.stop(SIGTERM);
  server.start();
  site.folder.write("assets/app.3c.wasm", "newer");
  EXPECT_EQ(build(), first);
  server.stop(SIGTERM);
  server.start();
  EXPECT_NE(build(), first);
}

TEST_F(ServedSite, AnAssetIsCachedForGoodAndComesInTheBestEncodingThatIsAccepted) {
  for (const auto& [accepted, encoding, body] :
       {std::tuple{"gzip, deflate, br, zstd", "br", "brotli script"},
        {"GZIP;q=0.5, deflate", "gzip", "gzip script"},
        {"br;q=0, gzip", "gzip", "gzip script"},
        {"br; q=0.0, xgzip", "", "plain script"}}) {
    Fetch script = get("/assets/app.1a.js", {"-H", fmt::format("Accept-Encoding: {}", accepted)});
    EXPECT_EQ(script.body, body) << accepted;
    EXPECT_EQ(script.headers["content-encoding"], encoding);
    EXPECT_EQ(script.headers["content-type"], "text/javascript; charset=utf-8");
    EXPECT_EQ(script.headers["cache-control"], "public, max-age=31536000, immutable");
    EXPECT_EQ(script.headers["vary"], "Accept-Encoding");
  }
  Fetch code = get("/assets/app.2b.wasm", {"-H", "Accept-Encoding: br"});
  EXPECT_EQ(code.body, std::string("\0asm", 4));
  EXPECT_EQ(code.headers["content-type"], "application/wasm");
  EXPECT_EQ(get("/manifest.webmanifest").headers["cache-control"], "no-cache");

  const BareSocket socket(server.url().endpoint.port);
  socket.write("HEAD /assets/app.1a.js HTTP/1.1\r\nHost: x\r\n\r\n");
  EXPECT_THAT(socket.read_until(),
              AllOf(HasSubstr("Content-Length: 12\r\n"), testing::EndsWith("\r\n\r\n")));
}

TEST_F(ServedSite, EveryOtherPathIsRefused) {
  for (const char* path :
       {"/private.txt", "/index.html", "/redoubt.db", "/metrics", "/assets", "/assets/", "//",
        "/../", "/%2e%2e/", "/m/..", "/m/ABC/private.txt", "/assets/app.1a.js.gz",
        "/assets/app.1a.js/", "/assets/gone.9z.js", "/assets/../private.txt",
        "/assets/%2e%2e/private.txt", "/assets/..%2fprivate.txt", "/assets/manifest.webmanifest"}) {
    const Fetch reply = get(path);
    EXPECT_EQ(reply.status, 404) << path;
    EXPECT_EQ(reply.body, "Not found.\n") << path;
  }
  EXPECT_EQ(get("/", {"-X", "POST"}).status, 405);
  EXPECT_EQ(get("/healthz?now").body, "ok\n");
}

TEST_F(ServedSite, ALinkIsPreviewedWithoutLoadingTheMatchOrTakingASeat) {
  const ServerUrl match = create_match(server);
  EXPECT_THAT(get(match.path()).body,
              StartsWith("<title>Invasion on Redoubt</title><meta content=\"The United States. "
                         "1 of 4 seats is open."));
  EXPECT_THAT(get("/m/NOSUCH").body, StartsWith("<title>Redoubt</title>"));
  RawClient player(match);
  take_open_seat(player);
  EXPECT_THAT(get(match.path()).body, AllOf(HasSubstr("Round 1."), Not(HasSubstr("Ada"))));

  // With its board renamed, the match could not be loaded.
  server.stop(SIGTERM);
  server.sql("UPDATE editions SET board = '', board_name = '\"><b>&''{{build}}'", false);
  server.start();
  EXPECT_THAT(get(match.path()).body,
              HasSubstr("content=\"&quot;&gt;&lt;b&gt;&amp;&#39;{{build}}. Round 1."));
}

TEST_F(ServedSite, TheAddressToOpenIsLoggedAndStdoutKeepsItsOneLine) {
  EXPECT_EQ(server.program().output(), "Listening on " + server.url().text() + "\n");
  EXPECT_THAT(server.program().errors(),
              AllOf(HasSubstr("Open " + server.url().link() + " in a browser\n"),
                    HasSubstr("--listen 0.0.0.0:")));
}

TEST(Site, AServerWithAPasswordPreviewsNothing) {
  const TestSite site;
  const TestServer server(site.flags({"--password", "sesame"}));
  RawClient creator(server.url());
  creator.ask_json(R"({"request":1,"hello":{"protocol":1,"password":"sesame"}})");
  const std::string code = creator.ask_json(create_json(0)).created().code();
  ASSERT_NE(code, "");
  EXPECT_EQ(Fetch(server.url().endpoint, "/m/" + code).body,
            Fetch(server.url().endpoint, "/m/NOSUCH").body);
}

TEST(Site, ThatIsAbsentOrIncompleteIsNamed) {
  const TestServer server({"--web-dir", ""});
  const Fetch page(server.url().endpoint, "/");
  EXPECT_EQ(page.status, 426);
  EXPECT_THAT(page.body, HasSubstr("has no browser client"));
  const ScratchFolder empty;
  EXPECT_THAT(start_failure({"--web-dir", empty.path()}),
              HasSubstr((empty.path() / "index.html").string()));
}

}  // namespace
}  // namespace redoubt
