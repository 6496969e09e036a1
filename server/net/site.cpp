#include "server/net/site.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <span>

#include <fmt/core.h>

#include "common/base/digest.hpp"
#include "common/base/files.hpp"

namespace redoubt {
namespace {

using TextPair = std::pair<std::string_view, std::string_view>;

constexpr std::string_view kManifest = "manifest.webmanifest";
constexpr std::string_view kAssets = "assets";
constexpr std::size_t kLargestAsset = std::size_t{256} << 20;

/// By the ending of the file, the best first.
constexpr auto kEncodings = std::to_array<TextPair>({{".br", "br"}, {".gz", "gzip"}});

constexpr auto kContentTypes =
    std::to_array<TextPair>({{".css", "text/css; charset=utf-8"},
                             {".ico", "image/x-icon"},
                             {".js", "text/javascript; charset=utf-8"},
                             {".json", "application/json"},
                             {".mjs", "text/javascript; charset=utf-8"},
                             {".otf", "font/otf"},
                             {".png", "image/png"},
                             {".svg", "image/svg+xml"},
                             {".ttf", "font/ttf"},
                             {".txt", "text/plain; charset=utf-8"},
                             {".wasm", "application/wasm"},
                             {".wav", "audio/wav"},
                             {".webmanifest", "application/manifest+json"},
                             {".woff2", "font/woff2"}});

constexpr auto kHtmlEscapes = std::to_array<TextPair>(
    {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});

std::optional<std::string_view> look_up(std::span<const TextPair> table, std::string_view key) {
  const auto found = std::ranges::find(table, key, &TextPair::first);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

/// In one pass, so that a value which looks like a placeholder stays as it is.
std::string filled_in(std::string_view html, std::span<const TextPair> values) {
  std::string page;
  for (auto start = html.find("{{"); start != html.npos; start = html.find("{{")) {
    page += html.substr(0, start);
    html.remove_prefix(start);
    const auto found = std::ranges::find_if(
        values, [&](const TextPair& each) { return html.starts_with(each.first); });
    if (found == values.end()) {
      page += '{';
      html.remove_prefix(1);
      continue;
    }
    for (const char& letter : found->second)
      page += look_up(kHtmlEscapes, {&letter, 1}).value_or(std::string_view(&letter, 1));
    html.remove_prefix(found->first.size());
  }
  return page += html;
}

std::string security_policy(std::string_view host) {
  // Older browsers do not count a WebSocket as 'self'. A policy cannot name an IPv6 address.
  const bool is_nameable = !host.empty() && std::ranges::all_of(host, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '-' || letter == ':';
  });
  return fmt::format(
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'{}; "
      "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
      is_nameable ? fmt::format(" ws://{0} wss://{0}", host) : "");
}

/// What lies between a path's slashes, of which only the last may be empty. There are none if it
/// has "..", however that is spelt, or anything else that starts with a dot.
std::vector<std::string_view> segments_of(std::string_view path) {
  if (!path.starts_with('/') || path.find("//") != path.npos) return {};
  std::vector<std::string_view> segments;
  for (const auto each : std::views::split(path, '/') | std::views::drop(1)) {
    const std::string_view segment(each.begin(), each.end());
    if (segment.starts_with('.') || segment.starts_with("%2")) return {};
    segments.push_back(segment);
  }
  return segments;
}

HttpReply not_found() { return {404, "Not found.\n"}; }

}  // namespace

Site::Site(const std::filesystem::path& folder) {
  if (folder.empty()) return;
  index_ = read_file(folder / "index.html");
  const File& manifest = files_[std::string(kManifest)] = load(folder / kManifest, false);
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder / kAssets, error)) {
    const std::filesystem::path& path = entry.path();
    if (entry.is_regular_file() && !look_up(kEncodings, path.extension().string()))
      files_[(kAssets / path.filename()).generic_string()] = load(path, true);
  }
  if (error) {
    throw InputError(
        fmt::format("Cannot read {}: {}.", (folder / kAssets).string(), error.message()));
  }
  // An asset's name holds the hash of its bytes.
  std::string contents = index_ + *manifest.plain;
  for (const auto& [name, file] : files_) contents += '\n' + name;
  constexpr std::size_t kBuildDigits = 16;
  build_ = to_hex(sha256(contents)).substr(0, kBuildDigits);
}

Site::File Site::load(const std::filesystem::path& path, bool is_immutable) {
  const auto bytes_in = [](const std::filesystem::path& file) {
    return std::make_shared<const std::string>(read_file(file, kLargestAsset));
  };
  const auto type = look_up(kContentTypes, path.extension().string());
  File file{std::string(type.value_or("application/octet-stream")), is_immutable, bytes_in(path)};
  for (const auto& [ending, encoding] : kEncodings) {
    const auto beside = std::filesystem::path(path) += ending;
    if (std::filesystem::exists(beside)) file.encoded.emplace_back(encoding, bytes_in(beside));
  }
  return file;
}

HttpReply Site::answer(const HttpRequest& request, const Describe& describe) const {
  const auto segments = segments_of(request.path);
  if (segments.empty()) return not_found();
  // Whatever comes first is a proxy's prefix.
  const bool is_asset = std::ranges::find(segments, kAssets) != segments.end();
  if (is_asset || segments.back() == kManifest) {
    const auto start = request.path.find(fmt::format("/{}/", kAssets));
    const std::string_view path = request.path;
    const auto file = files_.find(start == path.npos ? segments.back() : path.substr(start + 1));
    return file == files_.end() ? not_found() : reply_with(file->second, request);
  }

  const bool ends_in_slash = segments.back().empty();
  const std::string code = match_in_path(request.path);
  if (code.empty() && !ends_in_slash) return not_found();
  if (!has_client()) {
    return {426,
            "This Redoubt server has no browser client. Open this address in the desktop "
            "client.\n"};
  }
  const std::string_view match_root = ends_in_slash ? "../../" : "../";
  return page(request, code.empty() ? "./" : match_root, describe(code));
}

HttpReply Site::reply_with(const File& file, const HttpRequest& request) {
  HttpReply reply{
      .content_type = file.content_type,
      .headers = {{"Cache-Control",
                   file.is_immutable ? "public, max-age=31536000, immutable" : "no-cache"},
                  {"Content-Security-Policy", security_policy("")},
                  {"Referrer-Policy", "no-referrer"},
                  {"Vary", "Accept-Encoding"}},
      .download = file.plain};
  for (const auto& [encoding, bytes] : file.encoded) {
    if (std::ranges::find(request.encodings, encoding) == request.encodings.end()) continue;
    reply.headers["Content-Encoding"] = encoding;
    reply.download = bytes;
    break;
  }
  return reply;
}

HttpReply Site::page(const HttpRequest& request, std::string_view root,
                     const LinkPreview& preview) const {
  const auto values = std::to_array<TextPair>({{"{{root}}", root},
                                               {"{{title}}", preview.title},
                                               {"{{description}}", preview.description},
                                               {"{{build}}", build_}});
  return {.content_type = "text/html; charset=utf-8",
          .headers = {{"Cache-Control", "no-cache"},
                      {"Content-Security-Policy", security_policy(request.host)},
                      {"Referrer-Policy", "no-referrer"},
                      {"X-Redoubt-Build", build_}},
          .download = std::make_shared<const std::string>(filled_in(index_, values))};
}

}  // namespace redoubt
