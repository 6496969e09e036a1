#include "server/rules/lookahead.hpp"

namespace redoubt {

Dice imagined_dice(std::uint64_t luck) {
  return Dice([luck](const Stream& stream, std::uint32_t index, std::uint32_t sides) {
    const std::uint64_t when = std::uint64_t{stream.round} << 32U |
                               std::uint64_t{stream.purpose} << 8U | index_of(stream.seat);
    const std::uint64_t where = std::uint64_t{index_of(stream.place)} << 32U | index;
    return static_cast<std::uint32_t>(Random(Random(luck + when).next() ^ where).below(sides)) + 1;
  });
}

int varied(int value, int percent, Random& random) {
  const auto change = static_cast<int>(random.below(2 * static_cast<std::size_t>(percent) + 1));
  return value * (100 - percent + change) / 100;
}

}  // namespace redoubt
