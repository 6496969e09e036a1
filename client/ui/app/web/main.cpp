// The client in a browser.
#include "client/platform/web/browser_platform.hpp"
#include "client/platform/web/browser_window.hpp"
#include "client/ui/app/client.hpp"

namespace redoubt {
namespace {

struct WebClient {
  WebClient() {
    if (wants_landmarks()) ui.keep_landmarks();
    run_in_page(client.application());
  }

  BrowserPlatform platform;
  EventLoop loop;
  Ui ui{platform, 1};
  Client client{ui, loop, platform.device(), {.link = opening_link()}};
};

}  // namespace
}  // namespace redoubt

int main() {
  try {
    // It outlasts main, and ends with the page.
    new redoubt::WebClient();
  } catch (const std::exception& error) {
    redoubt::report_failure(error.what());
  }
}
