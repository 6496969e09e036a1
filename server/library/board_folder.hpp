// The boards that a host has put in a folder. They may come, change and go while the server runs.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "server/library/library.hpp"

namespace redoubt {

/// The board in this TOML file, with the data that `shipped` has for its game. Throws InputError.
Library::Offer load_offer(const std::filesystem::path& file,
                          std::span<const Library::Offer> shipped);

/// One thread at a time may use it, and that need not be the library's.
class BoardFolder {
 public:
  /// What became of one board's files.
  struct Entry {
    std::filesystem::path file;
    std::optional<Library::Offer> offer;
    std::string fault;   ///< Why there is no offer: a line for each error.
    bool is_new = true;  ///< Whether this scan is the first to see the files as they are.
  };

  /// `shipped` gives each game's data, and the keys that are taken.
  BoardFolder(std::filesystem::path folder, std::vector<Library::Offer> shipped)
      : folder_(std::move(folder)), shipped_(std::move(shipped)) {}

  /// In order of file name. It reads only the boards whose files have changed, and never throws.
  std::vector<Entry> scan();

 private:
  struct Known {
    std::string stamp;
    Entry entry;
  };

  std::vector<std::filesystem::path> boards() const;

  std::filesystem::path folder_;
  std::vector<Library::Offer> shipped_;
  std::map<std::filesystem::path, Known> known_;
};

}  // namespace redoubt
