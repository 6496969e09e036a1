// Frames for a match of Invasion: see trial.hpp. The rules make it slow.
#include "common/system/installation.hpp"
#include "server/games/invasion/game.hpp"
#include "tests/fuzz/trial.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace redoubt;
  static const Recording recording([] {
    Library library({invasion::entry()});
    library.load_shipped(shipped_data());
    return library;
  }());
  run_trial(recording, {reinterpret_cast<const char*>(data), size});
  return 0;
}
