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

std::size_t DraftEditor::take(const Option& option) {
  if (option.replaces && option.commands.size() == 1) {
    const Command& fresh = option.commands[0];
    const auto leading = [&](const Command& command) {
      return std::span(command.numbers)
          .first(std::min<std::size_t>(*option.replaces, command.numbers.size()));
    };
    Commands list = commands();
    for (std::size_t index = list.size(); index-- > 0;) {
      Command& old = list[index];
      if (old.kind != fresh.kind || old.pieces != fresh.pieces || old.places != fresh.places ||
          !std::ranges::equal(leading(old), leading(fresh)))
        continue;
      old = fresh;
      replace(std::move(list));
      return index;
    }
  }
  append(option.commands);
  return commands().size() - 1;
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
