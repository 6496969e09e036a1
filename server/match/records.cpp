#include "server/match/records.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

namespace redoubt {
namespace {

constexpr std::array<std::string_view, 5> kPhaseNames{"lobby", "running", "finished", "set_aside",
                                                      "expired"};
constexpr std::array<std::string_view, 9> kInputNames{
    "setup", "list", "timeout", "takeover", "reclaim", "resign", "reopen", "end", "rewind"};

template <class Enum>
Enum named(std::span<const std::string_view> names, std::string_view name, std::string_view what) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw DamagedSave(fmt::format("{} is not a known one.", what));
  return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::string_view phase_name(Phase phase) { return kPhaseNames.at(index_of(phase)); }
Phase phase_named(std::string_view name) {
  return named<Phase>(kPhaseNames, name, "The match's status");
}

std::string_view input_name(Input input) { return kInputNames.at(index_of(input)); }
Input input_named(std::string_view name) {
  return named<Input>(kInputNames, name, "A step's input");
}

bool Header::has_person() const {
  return std::ranges::any_of(
      seats, [](const SeatRecord& seat) { return seat.token_hash && seat.bot.empty(); });
}

std::vector<Digest> Header::nonces() const {
  std::vector<Digest> given;
  for (const SeatRecord& seat : seats) {
    if (seat.nonce) given.push_back(*seat.nonce);
  }
  return given;
}

std::uint32_t Header::rewinds_by(std::uint32_t step) const {
  return static_cast<std::uint32_t>(
      std::ranges::count_if(rewinds, [&](const Rewind& each) { return each.step <= step; }));
}

const Digest& Header::seed_at(std::uint32_t step) const {
  const std::uint32_t count = rewinds_by(step);
  return count == 0 ? seed : rewinds[count - 1].seed;
}

Digest chain_start(const Header& header) {
  std::string text = fmt::format("{}\n{}\n{}\n", header.code, to_hex(header.edition),
                                 to_hex(dice_key(header.seed, header.nonces())));
  for (const auto& [key, value] : header.settings) text += fmt::format("{}={}\n", key, value);
  return sha256(text);
}

Digest chain_link(const Digest& previous, const StepRecord& step) {
  // No field holds a line break, so the lines cannot be read in two ways.
  return sha256(fmt::format(
      "{}\n{} {} {} {} {} {:d} {} {} {} {}\n{}\n{}\n{}\n{}\n{}\n{}", to_hex(previous), step.number,
      step.at, input_name(step.input), index_of(step.seat), step.decision, step.checkpoint,
      step.round, step.waiting, step.rules_version, step.state_version, step.submission_id,
      step.commands, step.outcomes, step.rolls, step.events, step.changes));
}

StepReader reader_of(std::span<const StepRecord> steps) {
  return [steps](std::uint32_t from, const StepVisitor& visit) {
    std::size_t first = 0;
    for (std::size_t i = 0; i < steps.size() && i <= from; ++i) {
      if (steps[i].checkpoint) first = i;
    }
    for (std::size_t i = first; i < steps.size() && visit(steps[i]); ++i) {
    }
  };
}

}  // namespace redoubt
