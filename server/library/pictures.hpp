// The games' own pictures, which clients fetch by hash. They are no part of a stored match.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "proto/protocol.pb.h"
#include "server/match/ruleset.hpp"

namespace redoubt {

inline constexpr std::size_t kLargestPicture = std::size_t{64} << 10;
inline constexpr std::size_t kMostPicturesAGame = 256;
inline constexpr std::size_t kMostPicturesAReply = 64;
inline constexpr std::size_t kMostPictureBytesAReply = std::size_t{128} << 10;

using PictureList = google::protobuf::RepeatedPtrField<pb::Picture>;

class PictureFiles {
 public:
  /// Keeps each FOLDER/GROUP/KEY.svg, and lists them by key. A missing folder has none.
  /// Throws InputError.
  PictureList read(const std::filesystem::path& folder);

  /// The known ones in the order asked, until the reply is full.
  pb::Artwork find(const pb::GetArtwork& request) const;

 private:
  std::map<std::string, std::string> by_hash_;
};

/// The ruleset, with the pictures listed in its catalogue.
std::shared_ptr<const Ruleset> with_pictures(Ruleset ruleset, const PictureList& pictures);

}  // namespace redoubt
