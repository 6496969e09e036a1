#include "server/push/push_services.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {

PushServices PushServices::of_browsers() {
  PushServices services;
  for (const char* origin : {"https://fcm.googleapis.com", "https://*.push.services.mozilla.com",
                             "https://*.push.apple.com", "https://*.notify.windows.com"})
    services.add(origin);
  return services;
}

void PushServices::add(std::string_view typed) try {
  std::string origin = name_key(typed);
  const auto star = origin.find("://*.");
  if (star != origin.npos) origin.erase(star + 3, 2);
  const HttpUrl url = HttpUrl::parse(origin);
  if (url.target != "/") throw InputError("An origin has no path.");
  services_.push_back({url, star != origin.npos});
} catch (const InputError&) {
  throw InputError(fmt::format(
      "'{}' is not an origin such as https://push.example.org or https://*.example.org.",
      printable(typed)));
}

std::optional<HttpUrl> PushServices::find(std::string_view endpoint) const try {
  const HttpUrl url = HttpUrl::parse(endpoint);
  const auto has_it = [&](const Service& service) {
    const Endpoint& listed = service.origin.endpoint;
    return url.secure == service.origin.secure && url.endpoint.port == listed.port &&
           (service.is_parent ? url.endpoint.host.ends_with("." + listed.host)
                              : url.endpoint.host == listed.host);
  };
  return std::ranges::any_of(services_, has_it) ? std::optional(url) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace redoubt
