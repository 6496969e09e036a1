#include "server/rules/dice.hpp"

namespace redoubt {

Dice::Dice(const Digest& key, Drawn drawn)
    : source_([key](const Stream& stream, std::uint32_t index, std::uint32_t sides) {
        return roll_value(key, stream, index, sides);
      }),
      drawn_(std::move(drawn)) {}

Roll Dice::roll(const Stream& stream, std::uint32_t sides) {
  const std::uint32_t index = drawn_.try_emplace(stream, first_index_).first->second++;
  return rolls_.emplace_back(Roll{stream, index, sides, source_(stream, index, sides)});
}

}  // namespace redoubt
