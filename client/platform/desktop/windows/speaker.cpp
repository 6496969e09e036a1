#include "client/platform/desktop/speaker.hpp"

#include <windows.h>
// It needs windows.h first.
#include <mmsystem.h>

#include "client/platform/application.hpp"

namespace redoubt {

struct Speaker::Voice {
  explicit Voice(std::vector<std::int16_t> given) : samples(std::move(given)) {
    const WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, kSamplesPerSecond, 2 * kSamplesPerSecond, 2, 16};
    if (waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) return;
    header = {reinterpret_cast<char*>(samples.data()), static_cast<DWORD>(2 * samples.size())};
    waveOutPrepareHeader(device, &header, sizeof header);
    waveOutWrite(device, &header, sizeof header);
  }
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice() {
    if (device == nullptr) return;
    waveOutReset(device);
    waveOutUnprepareHeader(device, &header, sizeof header);
    waveOutClose(device);
  }

  std::vector<std::int16_t> samples;
  HWAVEOUT device = nullptr;
  WAVEHDR header{};
};

Speaker::Speaker() = default;
Speaker::~Speaker() = default;

void Speaker::play(const std::vector<std::int16_t>& samples) {
  if (samples.empty()) return;
  voices_.emplace_back(samples);
  if (voices_.size() > kMostAtOnce) voices_.pop_front();
}

}  // namespace redoubt
