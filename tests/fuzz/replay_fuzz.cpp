// Feeds the replay reader. Checksums and compression would stop nearly every mutation at the door, so an
// input that is not a whole file is taken for the contents of one chunk, and sealed into the frozen sample.
// With SANDTABLE_FUZZ_SEEDS naming a folder, it first writes a starting corpus there.

#include "engine/content/io/folders.hpp"
#include "engine/fight/trace.hpp"
#include "engine/replay/replay_file.hpp"

#include <cstring>

namespace sandtable {
namespace {

constexpr std::size_t preamble = 12;

void play(const Recording& recording) {
    Trace trace(recording.level().map, 1);
    for (Tick tick = recording.first(); tick <= recording.last(); ++tick) {
        recording.at(tick, Detail::Aims);
        trace.addEvents(tick, recording.at(tick).events);
        trace.line(recording.at(tick));
    }
}

struct Sample {
    Sample() {
        const char* folder = std::getenv("SANDTABLE_FUZZ_SEEDS"); // NOLINT(concurrency-mt-unsafe): one thread
        if (folder == nullptr) {
            return;
        }
        Recording recording(replay.recording.roster().sharedLevel(), {});
        for (Tick tick = 0; tick < 3; ++tick) {
            Frame frame = replay.recording.at(replay.recording.last() - 2 + tick);
            frame.tick = tick;
            recording.add(frame);
        }
        recording.add(Change{1, SpawnSoldier{"gunner", {1}, {9, 9}}});
        recording.bookmarks = {{1, "note"}};
        const std::filesystem::path seeds(folder);
        saveReplay(seeds / "file", recording);
        const std::string bytes = readBytes(seeds / "file", megabyte);
        for (std::uint32_t at = preamble, size = 0; bytes.substr(at, 4) != "DONE"; at += size + 12) {
            std::memcpy(&size, &bytes[at + 4], sizeof size);
            const std::string tag = bytes.substr(at, 4);
            writeFile(seeds / tag,
                      tag +
                          expand(std::string_view(bytes).substr(at + 8, size).substr(tag == "REEL" ? 8 : 0)));
        }
    }

    std::string file = readBytes(dataFolder() / "tests/samples/replay_v1.replay", megabyte);
    Replay replay = readReplay(file, Place::startOf("sample"));
};

void feed(const std::string& input) {
    static const Sample sample;
    const std::string tag = input.substr(0, 4);
    if (tag == "REEL") {
        Recording recording(sample.replay.recording.roster().sharedLevel(), {});
        recording.add(std::make_shared<const FrameBlock>(
            FrameBlock{0, 3, compress(input.substr(4)), Vocabulary::current()}));
        play(recording);
        return;
    }
    std::string file = input;
    if (tag == "HEAD" || tag == "WORD" || tag == "CHNG" || tag == "MARK") {
        std::uint32_t headSize = 0;
        std::memcpy(&headSize, &sample.file[preamble + 4], sizeof headSize);
        const std::size_t rest = preamble + 12 + headSize;
        file = sample.file.substr(0, tag == "HEAD" ? preamble : rest) +
               ai::chunkOf(tag, compress(input.substr(4))) + sample.file.substr(rest, 6000);
    }
    play(readReplay(file, Place::startOf("fuzz")).recording);
}

} // namespace
} // namespace sandtable

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        sandtable::feed({reinterpret_cast<const char*>(data), size});
    } catch (const sandtable::InputError&) { // Refusing is the right answer to most inputs.
    } catch (const sandtable::CorruptData&) {
    }
    return 0;
}
