// The browser client's files, held in memory, and the replies to requests for them. No request
// reaches the file system.
#pragma once

#include <filesystem>

#include "common/socket/http.hpp"

namespace redoubt {

/// What a chat program shows for a link. It is plain text.
struct LinkPreview {
  std::string title;
  std::string description;
};

class Site {
 public:
  /// Gets a match's code, which may be anything, or "" for the front page.
  using Describe = std::function<LinkPreview(const std::string& code)>;

  /// With an empty path there is no client, and a page says so. Throws InputError.
  explicit Site(const std::filesystem::path& folder);

  bool has_client() const { return !build_.empty(); }

  HttpReply answer(const HttpRequest& request, const Describe& describe) const;

 private:
  struct File {
    std::string content_type;
    bool is_immutable = false;
    SharedBytes plain;
    std::vector<std::pair<std::string, SharedBytes>> encoded;  ///< The best first.
  };

  static File load(const std::filesystem::path& path, bool is_immutable);
  static HttpReply reply_with(const File& file, const HttpRequest& request);
  HttpReply page(const HttpRequest& request, std::string_view root,
                 const LinkPreview& preview) const;

  std::string index_;
  std::map<std::string, File, std::less<>> files_;  ///< By their paths within the folder.
  std::string build_;
};

}  // namespace redoubt
