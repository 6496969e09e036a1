#include "client/matches/picture_cache.hpp"

#include "common/base/digest.hpp"
#include "common/base/files.hpp"

namespace redoubt {
namespace {

bool has_hash(const std::string& file, const std::string& hash) {
  return to_hex(sha256(file)) == hash;
}

}  // namespace

void PictureCache::fetch(const pb::Catalogue& catalogue, const Boards::Ask& ask) {
  std::vector<std::string> missing;
  for (const pb::Picture& picture : catalogue.pictures()) {
    // The hash becomes a file's name, so nothing else may pass for one.
    if (from_hex(picture.hash()) && !load(picture.hash())) missing.push_back(picture.hash());
  }
  download(missing, ask);
}

const std::string* PictureCache::find(const std::string& hash) const {
  const auto found = files_.find(hash);
  return found == files_.end() ? nullptr : &found->second;
}

bool PictureCache::load(const std::string& hash) try {
  if (files_.contains(hash)) return true;
  const auto file = storage_.read(hash + ".svg");
  if (!file || !has_hash(*file, hash)) return false;
  files_[hash] = *file;
  return true;
} catch (const InputError&) {
  return false;
}

void PictureCache::download(const std::vector<std::string>& hashes, const Boards::Ask& ask) {
  if (hashes.empty()) return;
  pb::ClientFrame frame;
  frame.mutable_get_artwork()->mutable_hashes()->Add(hashes.begin(), hashes.end());
  ask(std::move(frame), [this, hashes, ask](const pb::ServerFrame& reply) {
    std::vector<std::string> rest;
    const auto& files = reply.artwork().files();
    for (const std::string& hash : hashes) {
      const auto file = files.find(hash);
      file != files.end() && has_hash(file->second, hash) ? keep(hash, file->second)
                                                          : rest.push_back(hash);
    }
    // A reply holds only so many.
    if (rest.size() < hashes.size()) download(rest, ask);
    on_change_();
  });
}

void PictureCache::keep(const std::string& hash, const std::string& file) try {
  files_[hash] = file;
  storage_.write(hash + ".svg", file);
} catch (const InputError&) {
  // It is fetched again in the next run.
  return;
}

}  // namespace redoubt
