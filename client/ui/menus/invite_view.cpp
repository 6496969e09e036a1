#include "client/ui/menus/invite_view.hpp"

#include <algorithm>

namespace redoubt {
namespace {

bool is_loopback(const Endpoint& endpoint) {
  return endpoint.host.starts_with("127.") || endpoint.host == "localhost" ||
         endpoint.host == "::1";
}

}  // namespace

void InviteView::draw(Ui& ui, MatchSession& session) {
  if (!session.saved().host) return draw_sharing(ui, session);
  const ServerUrl& url = session.main_link()->channel().url();
  link_.draw(ui, url.link());
  const bool is_local = is_loopback(url.endpoint);
  text(ui,
       is_local
           ? "This address works only on this computer. For others to join, start the server with "
             "--listen 0.0.0.0:7420 and open the address that it prints."
           : "It opens in any browser. Anyone who has it can take a seat or watch.",
       Type::kSmall, is_local ? theme::kAccent : theme::kMuted);
}

void InviteView::draw_sharing(Ui& ui, MatchSession& session) {
  const std::vector<std::string>& links = session.shared_links();
  const bool is_joined = session.main_link()->seat().is_joined();
  if (links.empty()) {
    text(ui,
         "People on the same network as this computer can join from any browser, while Redoubt is "
         "open "
         "here. Only this match is shared.",
         Type::kSmall, theme::kMuted);
    if (button(ui, "Share on this network",
               {.tone = ButtonLook::kPrimary, .width = kFill, .height = 36, .enabled = is_joined}))
      session.share(pb::Share::START);
    return;
  }
  address_ = std::min(address_, links.size() - 1);
  link_.draw(ui, links[address_]);
  if (links.size() > 1) {
    text(ui, "This computer has several addresses. If one does not work, try another.",
         Type::kSmall, theme::kMuted);
    choice(ui, "Address", address_, links);
  }
  if (button(ui, "Stop sharing", {.width = kFill, .enabled = is_joined}))
    session.share(pb::Share::STOP);
}

}  // namespace redoubt
