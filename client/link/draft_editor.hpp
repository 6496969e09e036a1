// The list of commands being planned, with undo and redo. Only the client has it.
#pragma once

#include <cstddef>
#include <vector>

#include "common/view/command.hpp"

namespace redoubt {

class DraftEditor {
 public:
  const Commands& commands() const { return versions_[current_]; }

  // Each of these is one step to undo, unless it changes nothing.
  void append(Draft more);
  /// Adds the option's commands, in place of any that it replaces. Returns where its last one is.
  std::size_t take(const Option& option);
  void replace(Commands commands);
  void erase(std::size_t index);
  /// Removes every command that the piece takes part in.
  void take_back(PieceId piece);
  void clear() { replace({}); }

  bool can_undo() const { return current_ > 0; }
  bool can_redo() const { return current_ + 1 < versions_.size(); }
  void undo() { current_ -= can_undo() ? 1 : 0; }
  void redo() { current_ += can_redo() ? 1 : 0; }

  bool involves(PieceId piece) const;

 private:
  std::vector<Commands> versions_{Commands{}};
  std::size_t current_ = 0;
};

}  // namespace redoubt
