// Storage in the browser's own, under names that start with a prefix.
#pragma once

#include <string>

#include "client/platform/storage.hpp"
#include "client/platform/web/page.hpp"

namespace redoubt {

class BrowserStorage final : public Storage {
 public:
  /// What is not `lasting` goes with the tab, and so cannot use up the room that seats need.
  BrowserStorage(const std::string& folder, bool is_lasting);

  std::vector<std::string> names() const override;
  std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view text) const override;
  void remove(const std::string& name) const override;
  std::string describe(const std::string& name) const override;
  void exclusively(const std::function<void()>& work) const override { work(); }
  std::future<void> in_background(std::function<void()> work) const override;

 private:
  JsValue store_;
};

}  // namespace redoubt
