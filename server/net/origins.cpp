#include "server/net/origins.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/protocol/address.hpp"

namespace redoubt {
namespace {

/// One spelling for each origin. Throws InputError.
std::string canonical_origin(std::string_view origin) {
  const HttpUrl url = HttpUrl::parse(name_key(origin));
  if (url.target != "/") throw InputError("An origin has no path.");
  return (url.secure ? "https://" : "http://") + url.endpoint.text();
}

}  // namespace

void AllowedOrigins::add(std::string_view typed) try {
  if (name_key(typed) == "own") {
    own_ = true;
  } else {
    listed_.push_back(canonical_origin(typed));
  }
} catch (const InputError&) {
  throw InputError(fmt::format("'{}' is neither own nor an origin such as https://example.org.",
                               printable(typed)));
}

bool AllowedOrigins::allows(std::string_view origin, std::string_view host) const try {
  if (!own_ && listed_.empty()) return true;
  const std::string given = canonical_origin(origin);
  if (std::ranges::find(listed_, given) != listed_.end()) return true;
  // Behind a proxy the server cannot tell which scheme its own page has.
  const std::string scheme = given.substr(0, given.find(':'));
  return own_ && given == canonical_origin(fmt::format("{}://{}", scheme, host));
} catch (const InputError&) {
  return false;
}

}  // namespace redoubt
