// Storage as a folder with a file for each entry. The folder is made by the first write.
#pragma once

#include <filesystem>
#include <utility>

#include "client/platform/storage.hpp"

namespace redoubt {

class FolderStorage final : public Storage {
 public:
  explicit FolderStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::vector<std::string> names() const override;
  std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view text) const override;
  void remove(const std::string& name) const override;
  std::string describe(const std::string& name) const override { return (folder_ / name).string(); }
  void exclusively(const std::function<void()>& work) const override;
  std::future<void> in_background(std::function<void()> work) const override;

 private:
  std::filesystem::path folder_;
};

}  // namespace redoubt
