// A small site for a test server, a browser's requests for it, and players who have keys.
#pragma once

#include "common/base/text.hpp"
#include "tests/support/programs/exchanges.hpp"

namespace redoubt {

struct TestSite {
  explicit TestSite(const std::string& script = "app.1a.js") {
    folder.write("index.html",
                 "<title>{{title}}</title><meta content=\"{{description}}\">"
                 "<script src=\"{{root}}assets/" +
                     script + "\"></script>{{{build}}}{{other}}");
    folder.write("manifest.webmanifest", "{}");
    folder.write("assets/" + script, "plain script");
    folder.write("assets/" + script + ".gz", "gzip script");
    folder.write("assets/" + script + ".br", "brotli script");
    folder.write("assets/app.2b.wasm", std::string("\0asm", 4));
    folder.write("private.txt", "not a part of the site");
  }

  std::vector<std::string> flags(std::vector<std::string> more = {}) const {
    more.insert(more.end(), {"--web-dir", folder.path()});
    return more;
  }

  ScratchFolder folder;
};

/// A reply as curl gets it.
struct Fetch {
  Fetch(const Endpoint& server, const std::string& path, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"curl", "-q", "--silent", "--include", "--noproxy", "*",
                                 "--path-as-is", "http://" + server.text() + path});
    Program curl(flags);
    if (curl.finish() != 0) return;
    const std::string reply = curl.output();
    const auto end = reply.find("\r\n\r\n");
    status = std::stoi(text_after(reply, " "));
    body = reply.substr(end + 4);
    std::istringstream head(reply.substr(0, end));
    for (std::string line; std::getline(head, line);) {
      const auto colon = line.find(':');
      headers[name_key(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
    }
  }

  int status = 0;  ///< 0 if nothing answered.
  std::map<std::string, std::string> headers;
  std::string body;
};

/// A connection that has said hello.
struct Visitor : RawClient {
  explicit Visitor(const ServerUrl& url) : RawClient(url) { hello(); }

  /// `fields` are those of a Join but for its token, in JSON.
  pb::ServerFrame join(int token, const std::string& fields) {
    return ask_json(fmt::format(R"({{"request":1,"join":{{"token":"{}","nonce":"{}",{}}}}})",
                                numbered_token(token), numbered_token(1), fields));
  }

  pb::ServerFrame list(const std::string& key) {
    return ask_json(R"({"request":1,"list_matches":{"player_key":")" + key + R"("}})");
  }

  std::vector<std::string> codes_of(const std::string& key) {
    const pb::ServerFrame reply = list(key);
    EXPECT_TRUE(reply.has_matches()) << reply.DebugString();
    std::vector<std::string> codes;
    for (const pb::MatchInfo& match : reply.matches().matches()) codes.push_back(match.code());
    return codes;
  }

  /// Against bots this ends the match.
  void resign() {
    ASSERT_TRUE(ask_json(R"({"request":1,"change_seat":{"action":"RESIGN"}})").has_done());
  }
};

inline std::string with_key(const std::string& key, const std::string& fields) {
  return fmt::format(R"("player_key":"{}",{})", key, fields);
}

/// Takes the open seat of a match from `create_match`, and waits for it to start.
inline void sit_with_key(Visitor& visitor, const std::string& key) {
  ASSERT_TRUE(visitor.join(0, with_key(key, R"("name":"Ada")")).has_joined());
  visitor.await(pb::ServerFrame::kSnapshot);
}

}  // namespace redoubt
