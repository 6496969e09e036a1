#include "client/link/draft_editor.hpp"

#include <algorithm>

namespace redoubt {
namespace {

auto involving(PieceId piece) {
  return [piece](const Command& command) {
    return std::ranges::find(command.pieces, piece) != command.pieces.end();
  };
}

}  // namespace

void DraftEditor::replace(Commands commands) {
  if (commands == versions_[current_]) return;
  versions_.resize(++current_);
  versions_.push_back(std::move(commands));
}

void DraftEditor::append(Draft more) {
  Commands longer = commands();
  longer.insert(longer.end(), more.begin(), more.end());
  replace(std::move(longer));
}

void DraftEditor::erase(std::size_t index) {
  Commands shorter = commands();
  if (index < shorter.size()) shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(index));
  replace(std::move(shorter));
}

void DraftEditor::take_back(PieceId piece) {
  Commands shorter = commands();
  std::erase_if(shorter, involving(piece));
  replace(std::move(shorter));
}

bool DraftEditor::involves(PieceId piece) const {
  return std::ranges::any_of(commands(), involving(piece));
}

}  // namespace redoubt
