// Adds maps by running `redoubt-map`. The client loads only a board that this has imported.
#pragma once

#include <functional>

#include "client/platform/local_boards.hpp"
#include "common/loop/event_loop.hpp"
#include "common/system/captured_run.hpp"

namespace redoubt {

class DesktopBoards final : public LocalBoards {
 public:
  /// `folder` is the one whose boards the local server offers.
  DesktopBoards(EventLoop& loop, std::filesystem::path folder, std::function<void()> on_change)
      : folder_(std::move(folder)), on_change_(std::move(on_change)), timer_(loop) {}

  std::filesystem::path first_folder() const override;
  void begin_import(const std::filesystem::path& source, const std::string& game,
                    const std::optional<std::string>& layer) override;
  const std::optional<ImportedMap>& imported() const override { return imported_; }
  std::string keep_imported() override;
  void open_editor() override;

 private:
  std::filesystem::path trial_file(std::string_view ending) const;
  void await_import();
  ImportedMap read_import(int exit_code) const;

  std::filesystem::path folder_;
  std::function<void()> on_change_;
  Timer timer_;
  std::string name_;
  std::optional<TemporaryFolder> trial_;
  std::optional<CapturedRun> run_;
  std::optional<ImportedMap> imported_;
};

}  // namespace redoubt
