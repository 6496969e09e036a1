// The SVG files of games' own pictures, by hash, so that each travels once.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "client/link/boards.hpp"
#include "client/platform/storage.hpp"

namespace redoubt {

class PictureCache {
 public:
  /// The storage must outlive this.
  PictureCache(const Storage& storage, std::function<void()> on_change)
      : storage_(storage), on_change_(std::move(on_change)) {}
  PictureCache(const PictureCache&) = delete;
  PictureCache& operator=(const PictureCache&) = delete;

  /// Asks for those of the catalogue's pictures that are not on this device.
  void fetch(const pb::Catalogue& catalogue, const Boards::Ask& ask);

  /// Null until it has arrived.
  const std::string* find(const std::string& hash) const;

 private:
  bool load(const std::string& hash);
  void download(const std::vector<std::string>& hashes, const Boards::Ask& ask);
  void keep(const std::string& hash, const std::string& file);

  const Storage& storage_;
  std::function<void()> on_change_;
  std::map<std::string, std::string> files_;
};

}  // namespace redoubt
