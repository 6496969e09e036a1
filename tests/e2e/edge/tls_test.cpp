#include "common/base/files.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {
namespace {

class Certificates : public testing::Test {
 protected:
  Certificates() { issue("server", "IP:127.0.0.1"); }

  std::string file(const std::string& name) const { return folder.path() / name; }

  /// Self-signed, as NAME.pem and NAME.key.
  void issue(const std::string& name, const std::string& subject) const {
    Program openssl({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                     "ec_paramgen_curve:P-256", "-noenc", "-days", "2", "-subj", "/O=" + name,
                     "-addext", "subjectAltName=" + subject, "-out", file(name + ".pem"), "-keyout",
                     file(name + ".key")});
    if (openssl.finish() != 0) throw std::runtime_error(openssl.errors());
  }

  std::vector<std::string> flags() const {
    return {"--tls-cert", file("server.pem"), "--tls-key", file("server.key")};
  }

  std::string dial_failure(const ServerUrl& url, const std::string& trusted) const {
    const ScopedVariable trust("SSL_CERT_FILE", file(trusted + ".pem"));
    return error_of([&] { RawClient(url).hello(); });
  }

  ScratchFolder folder;
};

TEST_F(Certificates, AWholeMatchIsPlayedOverTlsWithAPassword) {
  const ScopedVariable password("REDOUBT_PASSWORD", "Işıl's 2");
  const TestServer server(flags());
  ASSERT_THAT(server.url().text(), StartsWith("wss://"));
  Program bot({"redoubt-bot", "play", "--server", server.url().text(), "--game", "invasion",
               "--password", "Işıl's 2"},
              {{"SSL_CERT_FILE", file("server.pem")}});
  EXPECT_EQ(bot.finish(), 0) << bot.errors();
  EXPECT_THAT(bot.output() + bot.errors(),
              AllOf(HasSubstr("Hashes agree"), Not(HasSubstr("Işıl"))));
}

TEST_F(Certificates, TheBrowserClientIsServedWholeOverTls) {
  std::string code;
  for (int number = 0; number < 200'000; ++number) code += std::to_string(number);
  folder.write("index.html", "");
  folder.write("manifest.webmanifest", "{}");
  folder.write("assets/app.1a.wasm", code);
  const ScopedVariable site("REDOUBT_WEB_DIR", folder.path());
  const TestServer server(flags());
  Program curl({"curl", "-q", "--silent", "--noproxy", "*", "--cacert", file("server.pem"),
                server.url().link() + "assets/app.1a.wasm"});
  EXPECT_EQ(curl.finish(), 0);
  EXPECT_TRUE(curl.output() == code);
}

TEST_F(Certificates, TheClientChecksTheChainAndTheNameAndSaysWhatIsWrong) {
  issue("other", "IP:127.0.0.1");
  TestServer server(flags());
  ServerUrl url = server.url();
  EXPECT_EQ(dial_failure(url, "server"), "(no error)");
  EXPECT_THAT(dial_failure(url, "other"), HasSubstr("certificate is not trusted"));
  url.endpoint.host = "localhost";
  EXPECT_EQ(dial_failure(url, "server"), "The server's certificate is not for localhost.");

  issue("server", "DNS:localhost");
  server.stop(SIGTERM);
  server.start();
  EXPECT_EQ(dial_failure(url, "server"), "(no error)");
  EXPECT_EQ(dial_failure(server.url(), "server"), "The server's certificate is not for 127.0.0.1.");
}

TEST_F(Certificates, TheWrongSchemeGetsAHint) {
  const TestServer secure(flags());
  const TestServer plain;
  EXPECT_THAT(dial_failure({secure.url().endpoint}, "server"), HasSubstr("wss://"));
  EXPECT_THAT(dial_failure({.endpoint = plain.url().endpoint, .secure = true}, "server"),
              HasSubstr("may not use TLS"));
}

TEST_F(Certificates, SighupReloadsThemAndABadPairLeavesTheOldOneInUse) {
  TestServer server(flags());
  folder.write("first.pem", read_file(file("server.pem")));
  const ScopedVariable trust("SSL_CERT_FILE", file("first.pem"));
  RawClient early(server.url());
  early.hello();

  issue("server", "IP:127.0.0.1");
  server.program().process().signal(SIGHUP);
  ASSERT_TRUE(eventually_logs(server, "certificate was reloaded"));
  EXPECT_THAT(dial_failure(server.url(), "first"), HasSubstr("not trusted"));
  EXPECT_TRUE(early.ask_json(R"({"request":1,"list_games":{}})").has_games());

  issue("other", "IP:127.0.0.1");
  folder.write("server.key", read_file(file("other.key")));
  server.program().process().signal(SIGHUP);
  ASSERT_TRUE(eventually_logs(server, "old certificate stays in use. tls-key: "));
  EXPECT_EQ(dial_failure(server.url(), "server"), "(no error)");
}

TEST_F(Certificates, AServerWithHalfAPairOrAMissingFileDoesNotStart) {
  EXPECT_THAT(start_failure({"--tls-cert", file("server.pem")}), HasSubstr("both"));
  EXPECT_THAT(start_failure({"--tls-cert", file("none.pem"), "--tls-key", file("server.key")}),
              AllOf(HasSubstr("none.pem"), HasSubstr("No such file")));
}

TEST_F(Certificates, TheHealthCheckAsksTheServerOfItsOwnSettings) {
  for (const std::vector<std::string>& settings : {flags(), {}}) {
    TestServer server(settings);
    std::vector<std::string> command{"redoubt-server", "--health-check", "--listen",
                                     fmt::format("0.0.0.0:{}", server.url().endpoint.port)};
    command.insert(command.end(), settings.begin(), settings.end());
    EXPECT_EQ(Program(command).finish(), 0);
    server.stop(SIGTERM);
    EXPECT_EQ(Program(command).finish(), 1);
  }
  const MockWebhook sick({503});
  EXPECT_EQ(Program({"redoubt-server", "--health-check", "--listen",
                     HttpUrl::parse(sick.url()).endpoint.text()})
                .finish(),
            1);
}

TEST_F(Certificates, AnHttpsWebhookIsPostedToOnlyIfItsCertificateIsTrusted) {
  issue("other", "IP:127.0.0.1");
  const TestServer receiver(flags());
  for (const auto& [trusted, outcome] :
       {std::pair{"server.pem", "HTTP status 405"}, {"other.pem", "certificate is not trusted"}}) {
    const ScopedVariable trust("SSL_CERT_FILE", file(trusted));
    TestServer server({"--webhook-url", "https://" + receiver.url().endpoint.text() + "/s3cret"});
    RawClient client(create_announced_match(server));
    take_open_seat(client);
    EXPECT_TRUE(eventually_logs(server, outcome));
    EXPECT_THAT(server.program().errors(), Not(HasSubstr("s3cret")));
  }
}

}  // namespace
}  // namespace redoubt
