#include "server/library/pictures.hpp"

#include <array>

#include <fmt/format.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/layout/artwork.hpp"

namespace redoubt {
namespace {

constexpr std::array<std::string_view, 4> kPictureGroups{"emblems", "lights", "marks", "pieces"};

/// By "GROUP/KEY". An SVG file that no client would look for is a fault, not passed over.
std::map<std::string, std::filesystem::path> picture_files(const std::filesystem::path& folder) {
  std::map<std::string, std::filesystem::path> files;
  for (std::filesystem::recursive_directory_iterator each(
           folder, std::filesystem::directory_options::follow_directory_symlink);
       each != end(each); ++each) {
    const std::filesystem::path& file = each->path();
    if (file.filename().string().starts_with('.')) {
      each.disable_recursion_pending();
      continue;
    }
    if (name_key(file.extension().string()) != ".svg") continue;
    const std::string group = file.parent_path().filename().string();
    const std::string key = file.stem().string();
    if (each.depth() != 1 || std::ranges::count(kPictureGroups, group) == 0 ||
        file.extension() != ".svg" || !is_printable(key)) {
      throw InputError(fmt::format("{}: A picture is art/GROUP/KEY.svg, where GROUP is one of: {}.",
                                   printable(file.string()), fmt::join(kPictureGroups, ", ")));
    }
    files[fmt::format("{}/{}", group, key)] = file;
  }
  return files;
}

class RulesWithPictures final : public Rules {
 public:
  RulesWithPictures(std::shared_ptr<const Rules> rules, const PictureList& pictures)
      : rules_(std::move(rules)), catalogue_(rules_->catalogue()) {
    *catalogue_.mutable_pictures() = pictures;
  }

  const pb::Catalogue& catalogue() const override { return catalogue_; }
  Step setup(Dice& dice) const override { return rules_->setup(dice); }
  std::shared_ptr<const Position> decode(const Save& save) const override {
    return rules_->decode(save);
  }

 private:
  std::shared_ptr<const Rules> rules_;
  pb::Catalogue catalogue_;
};

}  // namespace

PictureList PictureFiles::read(const std::filesystem::path& folder) {
  PictureList pictures;
  if (!exists(folder)) return pictures;
  const auto files = picture_files(folder);
  if (files.size() > kMostPicturesAGame) {
    throw InputError(fmt::format("{} has {} pictures; the limit is {}.", folder.string(),
                                 files.size(), kMostPicturesAGame));
  }
  for (const auto& [key, file] : files) {
    std::string text = read_file(file, kLargestPicture);
    pb::Picture& picture = *pictures.Add();
    picture.set_key(key);
    picture.set_hash(to_hex(sha256(text)));
    by_hash_[picture.hash()] = std::move(text);
  }
  load_artwork(folder, 1);  // It throws for what a client could not draw.
  return pictures;
}

pb::Artwork PictureFiles::find(const pb::GetArtwork& request) const {
  pb::Artwork reply;
  std::size_t bytes = 0;
  for (const std::string& hash : request.hashes()) {
    const auto found = by_hash_.find(hash);
    if (found == by_hash_.end() || reply.files().contains(hash)) continue;
    bytes += found->second.size();
    if (bytes > kMostPictureBytesAReply || reply.files().size() == kMostPicturesAReply) break;
    (*reply.mutable_files())[hash] = found->second;
  }
  return reply;
}

std::shared_ptr<const Ruleset> with_pictures(Ruleset ruleset, const PictureList& pictures) {
  if (!pictures.empty())
    ruleset.rules = std::make_shared<RulesWithPictures>(ruleset.rules, pictures);
  return std::make_shared<const Ruleset>(std::move(ruleset));
}

}  // namespace redoubt
