// Feeds the capture reader. A checksum would stop nearly every mutation at the door, so the input is a
// capture whose checksums are put right first. Start it on tests/samples/capture_v1.capture.

#include "engine/fight/trace.hpp"
#include "engine/replay/capture_file.hpp"
#include "engine/replay/chunks.hpp"

#include <sandtable/core/capture_format.hpp>

namespace sandtable {
namespace {

std::string resealed(std::string_view input) {
    std::string file = std::string(ai::captureMagic) + ai::wordOf(ai::captureVersion);
    for (std::size_t at = file.size(); at + 2 * wordSize <= input.size(); at = file.size()) {
        file += ai::chunkOf(input.substr(at, wordSize),
                            input.substr(at + 2 * wordSize, wordAt(input, at + wordSize)));
    }
    return file;
}

void traceCapture(std::string_view input) {
    const Replay replay = readCapture(resealed(input), Place::startOf("fuzz"), {});
    Trace trace(replay.recording.level().map, 1);
    const Tick last = replay.recording.last();
    for (Tick tick = std::max(last - 10, replay.recording.first()); tick <= last; ++tick) {
        trace.addEvents(tick, replay.recording.at(tick).events);
        trace.line(replay.recording.at(tick));
    }
}

} // namespace
} // namespace sandtable

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        sandtable::traceCapture({reinterpret_cast<const char*>(data), size});
    } catch (const sandtable::InputError&) { // Refusing is the right answer to most inputs.
    }
    return 0;
}
