#include "client/matches/picture_cache.hpp"

#include <gmock/gmock.h>

#include "client/platform/desktop/folder_storage.hpp"
#include "common/base/digest.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

class Pictures : public testing::Test {
 protected:
  std::string offer(const std::string& file) {
    const std::string hash = to_hex(sha256(file));
    catalogue.add_pictures()->set_hash(hash);
    served[hash] = file;
    return hash;
  }

  /// One file for each request, as when a reply is full.
  void fetch(PictureCache& cache) {
    cache.fetch(catalogue, [&](const pb::ClientFrame& frame, const Requests::Reply& on_reply) {
      ++requests;
      const std::string& hash = frame.get_artwork().hashes(0);
      pb::ServerFrame reply;
      (*reply.mutable_artwork()->mutable_files())[hash] = served[hash];
      on_reply(reply);
    });
  }

  ScratchFolder folder;
  FolderStorage storage{folder.path()};
  pb::Catalogue catalogue;
  std::map<std::string, std::string> served;
  int requests = 0;
};

TEST_F(Pictures, TravelOnceEvenAcrossRuns) {
  offer("<svg>owl</svg>");
  const std::string dragon = offer("<svg>dragon</svg>");
  for (int run = 0; run < 2; ++run) {
    PictureCache cache(storage, [] {});
    fetch(cache);
    EXPECT_THAT(cache.find(dragon), testing::Pointee(std::string("<svg>dragon</svg>")));
    EXPECT_EQ(requests, 2);
  }
}

TEST_F(Pictures, AreFetchedAgainIfTheKeptFileIsDamaged) {
  const std::string owl = offer("<svg>owl</svg>");
  folder.write(owl + ".svg", "<svg>ow");
  PictureCache cache(storage, [] {});
  fetch(cache);
  EXPECT_THAT(cache.find(owl), testing::Pointee(std::string("<svg>owl</svg>")));
}

TEST_F(Pictures, ThatDoNotMatchTheirHashAreNeitherShownNorKept) {
  const std::string owl = offer("<svg>owl</svg>");
  served[owl] = "<svg>crow</svg>";
  catalogue.add_pictures()->set_hash("../settings");
  PictureCache cache(storage, [] {});
  fetch(cache);
  EXPECT_EQ(cache.find(owl), nullptr);
  EXPECT_EQ(requests, 1);
  EXPECT_THAT(storage.names(), testing::IsEmpty());
}

}  // namespace
}  // namespace redoubt
