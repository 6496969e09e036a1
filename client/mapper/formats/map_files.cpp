#include "client/mapper/formats/map_files.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <minizip/unzip.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostEntries = 100'000;
constexpr std::size_t kMostFilesRead = 200;
constexpr std::size_t kMostBytesRead = 4 * kLargestFile;
constexpr std::ptrdiff_t kDeepestFolder = 16;

/// Lists a map's files and checks them against the limits, before any is read.
class FileList {
 public:
  FileList(const fs::path& source, const std::function<bool(std::string_view)>& is_wanted)
      : source_(source.string()), is_wanted_(is_wanted) {}

  [[noreturn]] void refuse(std::string_view why) const {
    throw InputError(printable(fmt::format("{}: {}", source_, why)));
  }

  void check_count(std::size_t entries) const {
    if (entries > kMostEntries)
      refuse(fmt::format("It has more than the limit of {} files.", kMostEntries));
  }

  static bool is_hidden(const std::string& name) {
    const std::string path = "/" + name;
    for (auto dot = path.find("/."); dot != path.npos; dot = path.find("/.", dot + 1)) {
      if (path.substr(dot, 3) != "/./") return true;
    }
    return path.find("/__MACOSX") != path.npos;
  }

  /// Returns whether the file is to be read.
  bool add(const std::string& name, std::uint64_t size) {
    if (std::ranges::count(name, '/') > kDeepestFolder)
      refuse(fmt::format("Its folders are nested past the limit of {} levels.", kDeepestFolder));
    if (is_hidden(name) || !is_wanted_(name.substr(name.rfind('/') + 1))) return false;
    if (size > kLargestFile)
      refuse(fmt::format("{} has {} bytes; the limit is {}.", name, size, kLargestFile));
    if (files.size() == kMostFilesRead)
      refuse(fmt::format("It has more than the limit of {} files to read.", kMostFilesRead));
    if (bytes_ += size; bytes_ > kMostBytesRead)
      refuse(
          fmt::format("The files to read have more than the limit of {} bytes.", kMostBytesRead));
    files.push_back({name, printable(fmt::format("{}/{}", source_, name))});
    return true;
  }

  std::vector<MapFile> files;

 private:
  std::string source_;
  const std::function<bool(std::string_view)>& is_wanted_;
  std::uint64_t bytes_ = 0;
};

void read_folder(const fs::path& folder, FileList& listing) {
  std::size_t entries = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator each(folder, fs::directory_options::skip_permission_denied,
                                             error);
       !error && each != fs::end(each); each.increment(error)) {
    listing.check_count(++entries);
    const std::string name = each->path().lexically_relative(folder).generic_string();
    if (FileList::is_hidden(name)) each.disable_recursion_pending();
    if (fs::is_regular_file(each->symlink_status())) listing.add(name, each->file_size());
  }
  if (error) listing.refuse(fmt::format("It cannot be read: {}.", error.message()));
  for (MapFile& file : listing.files) file.bytes = read_file(folder / file.name);
}

void read_zip(const fs::path& path, FileList& listing) {
  if (std::error_code error; fs::file_size(path, error) == 0 || error)
    listing.refuse(error ? fmt::format("It cannot be read: {}.", error.message()) : "It is empty.");
  const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen64(path.string().c_str()), unzClose);
  unz_global_info64 whole{};
  if (!zip || unzGetGlobalInfo64(zip.get(), &whole) != UNZ_OK)
    listing.refuse("This is not a zip file, or it is cut short.");
  listing.check_count(whole.number_entry);

  std::vector<std::pair<unz64_file_pos, std::size_t>> wanted;
  std::string name(UINT16_MAX + 1, '\0');
  std::size_t entries = 0;
  for (int next = unzGoToFirstFile(zip.get()); next == UNZ_OK; next = unzGoToNextFile(zip.get())) {
    listing.check_count(++entries);
    unz_file_info64 info{};
    unz64_file_pos position{};
    if (unzGetCurrentFileInfo64(zip.get(), &info, name.data(), name.size(), nullptr, 0, nullptr,
                                0) != UNZ_OK ||
        unzGetFilePos64(zip.get(), &position) != UNZ_OK)
      break;
    std::string entry = name.substr(0, info.size_filename);
    std::ranges::replace(entry, '\\', '/');
    if (!listing.add(entry, info.uncompressed_size)) continue;
    if ((info.flag & 1U) != 0) listing.refuse(fmt::format("{} needs a password.", entry));
    wanted.emplace_back(position, info.uncompressed_size);
  }
  if (entries < whole.number_entry) listing.refuse("Its list of files is damaged.");

  for (std::size_t at = 0; MapFile & file : listing.files) {
    const auto& [position, size] = wanted[at++];
    // No more is read than the list of files promised.
    file.bytes.resize(size);
    const bool is_whole =
        unzGoToFilePos64(zip.get(), &position) == UNZ_OK &&
        unzOpenCurrentFile(zip.get()) == UNZ_OK &&
        unzReadCurrentFile(zip.get(), file.bytes.data(), static_cast<unsigned>(size)) ==
            static_cast<int>(size) &&
        unzCloseCurrentFile(zip.get()) == UNZ_OK;
    if (!is_whole)
      listing.refuse(fmt::format("{} is damaged, or is not packed with Deflate.", file.name));
  }
}

}  // namespace

std::vector<MapFile> read_map_files(const fs::path& folder_or_zip,
                                    const std::function<bool(std::string_view)>& is_wanted) {
  FileList listing(folder_or_zip, is_wanted);
  std::error_code absent;
  fs::is_directory(folder_or_zip, absent) ? read_folder(folder_or_zip, listing)
                                          : read_zip(folder_or_zip, listing);
  std::ranges::sort(listing.files, {}, &MapFile::name);
  return std::move(listing.files);
}

}  // namespace redoubt
