// Whatever a file holds, import either refuses it with an InputError, or takes a match that can be
// written again unchanged, looked back on and played on.
#include <array>
#include <cstdint>
#include <cstdlib>

#include <google/protobuf/stubs/logging.h>

#include "common/base/files.hpp"
#include "common/base/random.hpp"
#include "server/games/games.hpp"
#include "server/match/advance.hpp"
#include "server/match/history.hpp"
#include "server/match/replay.hpp"
#include "server/transfer/match_check.hpp"

// Only libFuzzer has this, and only libFuzzer calls what uses it.
extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size,
                                                      std::size_t most);

namespace redoubt {
namespace {

/// The hashes are not keyed, so a forger can mend them. The fuzzer alone never would.
void mend_hashes(WholeMatch& match) {
  match.header.edition = match.edition->hash;
  Digest chain = chain_start(match.header);
  for (StepRecord& step : match.steps) chain = step.chain = chain_link(chain, step);
}

void use(const Ruleset& ruleset, const WholeMatch& match) {
  const WholeMatch again = read_match_file(write_match_file(match));
  if (again.header != match.header || again.steps != match.steps || again.chat != match.chat) {
    std::abort();
  }
  try {
    const MatchState state = match.steps.empty() ? set_up(ruleset, match.header, 0).state
                                                 : load_match(ruleset, reader_of(match.steps));
    history_page(ruleset, reader_of(match.steps), {Seat{1}});
    if (state.progress.result) return;
    const Seat seat = state.progress.pending.at(0).seat;
    const Submission list{seat, state.position->outlook(seat)->default_orders()};
    (void)advance(ruleset, match.header, state, {list, state.open_decision(seat)});
  } catch (const DamagedSave&) {
    return;  // A server sets such a match aside,
  } catch (const BrokenInvariant&) {
    return;  // and such a one too.
  }
}

void mutate_bytes(std::string& bytes) {
  const std::size_t size = bytes.size();
  bytes.resize(size + 64);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
}

void change_a_number(std::string& text, Random& random) {
  constexpr std::array kNumbers{"0",   "1",     "2",          "3",          "-1",
                                "12",  "64",    "255",        "256",        "999",
                                "1e9", "65536", "2147483647", "4294967295", "9223372036854775807"};
  constexpr auto kDigits = "0123456789";
  const std::size_t at = text.find_first_of(kDigits, random.below(text.size() + 1));
  if (at == text.npos) return;
  text.replace(at, text.find_first_not_of(kDigits, at) - at, random.pick(kNumbers));
}

/// Changes one part inside its wrapping, since nearly any change to the bytes only breaks the JSON.
std::string with_a_part_changed(WholeMatch match, Random& random) {
  std::string data = match.edition->data;
  std::string board = match.edition->board_bytes;
  std::vector<std::string*> parts{&data, &board};
  if (!match.steps.empty()) {
    StepRecord& step = match.steps[random.below(match.steps.size())];
    parts.insert(parts.end(),
                 {&step.commands, &step.outcomes, &step.rolls, &step.events, &step.changes});
  }
  std::string& part = *parts[random.below(parts.size())];
  if (&part == &board || random.below(4) == 0) {
    mutate_bytes(part);
  } else {
    change_a_number(part, random);
  }
  match.edition = std::make_shared<const Edition>(match.edition->game, data, board);
  return write_match_file(match);
}

std::string mutated(std::string text, Random random) try {
  if (random.below(3) != 0) return with_a_part_changed(read_match_file(text), random);
  if (random.below(2) == 0) {
    change_a_number(text, random);
  } else {
    mutate_bytes(text);
  }
  return text;
} catch (const std::exception&) {
  mutate_bytes(text);
  return text;
}

}  // namespace
}  // namespace redoubt

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  const google::protobuf::LogSilencer quiet;
  char* const bytes = reinterpret_cast<char*>(data);
  return redoubt::mutated({bytes, size}, redoubt::Random(seed)).copy(bytes, most);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace redoubt;
  const google::protobuf::LogSilencer quiet;
  WholeMatch match;
  std::shared_ptr<const Ruleset> ruleset;
  try {
    match = read_match_file({reinterpret_cast<const char*>(data), size});
    mend_hashes(match);
    ruleset = ruleset_of(match, built_in_games());
    check_match(*ruleset, match);
  } catch (const InputError&) {
    return 0;
  }
  use(*ruleset, match);
  return 0;
}
