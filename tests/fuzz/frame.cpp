// Frames for a match of a tiny game, so that the time goes to the frame handler: see trial.hpp.
// A record with the action h is instead the path of an HTTP request, then after a space its Origin.
#include "common/protocol/address.hpp"
#include "server/net/origins.hpp"
#include "server/net/site.hpp"
#include "tests/fuzz/trial.hpp"
#include "tests/support/match/spies.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

Site small_site() {
  const ScratchFolder folder;
  folder.write("index.html",
               "<title>{{title}}</title><script src=\"{{root}}assets/app.1a.js\"></script>");
  folder.write("manifest.webmanifest", "{}");
  folder.write("assets/app.1a.js", "script");
  folder.write("private.txt", "private");
  return Site(folder.path());
}

/// It fails if the reply has a file that is not the client's, or markup from the request.
void request_page(const Site& site, std::string_view line) {
  const std::size_t space = std::min(line.find(' '), line.size());
  const HttpRequest request{.path = std::string(line.substr(0, space)),
                            .host = "play.example.org",
                            .origin = std::string(line.substr(std::min(space + 1, line.size())))};
  AllowedOrigins origins;
  origins.add("own");
  origins.allows(*request.origin, request.host);
  const HttpReply reply =
      site.answer(request, [](const std::string& code) { return LinkPreview{code}; });
  const std::string& body = reply.download ? *reply.download : reply.body;
  const bool has_other_markup =
      reply.content_type.starts_with("text/html") && std::ranges::count(body, '<') != 4;
  if (has_other_markup || body == "private")
    throw std::logic_error("The reply has what it must not.");
}

}  // namespace
}  // namespace redoubt

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace redoubt;
  static const Site site = small_site();
  static const Recording recording([] {
    Library library({spies::entry()});
    library.offer("ring", spies::ruleset()->edition);
    return library;
  }());
  run_trial(recording, {reinterpret_cast<const char*>(data), size},
            [](char action, std::string_view bytes) {
              if (action == 'h') request_page(site, bytes);
              return action == 'h';
            });
  return 0;
}
