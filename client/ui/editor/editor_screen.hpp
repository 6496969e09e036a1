// The editor's window: the map between its panels, and making, opening and saving files.
#pragma once

#include <functional>
#include <memory>

#include "client/ui/editor/editor_canvas.hpp"
#include "client/ui/editor/editor_dialogs.hpp"

namespace redoubt {

class EditorScreen {
 public:
  /// `local_boards` is the folder whose boards are offered in games on this computer.
  EditorScreen(Ui& ui, MapDocument document, std::filesystem::path local_boards);

  const MapDocument& document() const { return canvas_->document(); }

  /// Returns whether the editor stays open.
  bool draw();

  void ask_to_close();

 private:
  bool is_asking() const { return is_asking_new_ || resizing_ || file_dialog_ || after_saving_; }

  void draw_file_bar(const Rect& where, bool takes_keys);
  void draw_dialog();
  Reply draw_question();
  void agree();
  void close_dialogs();

  /// Does it at once, or when the unsaved work has been saved or discarded.
  void unless_work_is_lost(std::function<void()> action);
  void ask_for_file(bool for_saving);
  void save_or_ask_where();
  void save_to(const std::filesystem::path& board);
  void make_new_map();
  void resize_map();
  /// A canvas is made for one size of map, which a resize, an undo or a redo can change.
  void follow_size();
  void play();
  void show(MapDocument document);

  Ui& ui_;
  std::filesystem::path local_boards_;
  std::unique_ptr<EditorCanvas> canvas_;
  Brush brush_;
  std::filesystem::path last_file_;
  bool is_open_ = true;

  NewMapDialog new_map_;
  bool is_asking_new_ = false;
  std::optional<ResizeDialog> resizing_;
  std::optional<FileDialog> file_dialog_;
  std::function<void()> after_saving_;
  std::string fault_;
  std::string notice_;
  std::string play_fault_;
};

}  // namespace redoubt
