#include "engine/replay/capture_file.hpp"

#include "engine/replay/capture_frames.hpp"
#include "engine/replay/capture_survey.hpp"
#include "engine/replay/chunks.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

constexpr std::size_t mostStepsInAChunk = 1000;

/// Takes a capture apart. Everything throws `CorruptData`.
class CaptureReader {
public:
    explicit CaptureReader(std::string_view bytes)
        : rest(bytes.substr(ai::captureMagic.size() + wordSize)),
          vocabulary_(record<ai::CaptureWords>("WORD", *Vocabulary::current()).enums),
          head_(record<ai::CaptureHead>("HEAD", vocabulary_)) {}

    template <class Visit>
    void forEachStep(std::string_view payload, Visit visit) const {
        const std::size_t count = wordAt(payload, 0);
        if (count > mostStepsInAChunk) {
            throw CorruptData("a chunk has too many steps");
        }
        ColumnReader reader(payload.substr(wordSize), vocabulary_, limitsFor(payload, head_.zones.size()));
        for (std::size_t i = 0; i < count; ++i) {
            visit(reader.next<ai::CapturedStep>());
        }
    }

    const ai::CaptureHead& head() const { return head_; }

    std::string_view rest;

private:
    static ReadLimits limitsFor(std::string_view payload, std::size_t zones) {
        return {UINT32_MAX,
                UINT32_MAX,
                UINT32_MAX,
                zones,
                std::min(32 * megabyte + 1000 * payload.size(), 512 * megabyte),
                UINT32_MAX};
    }

    template <class T>
    T record(std::string_view tag, const Vocabulary& vocabulary) {
        const Chunk chunk = takeChunk(rest);
        if (chunk.tag != tag) {
            throw CorruptData("its header is missing");
        }
        return ColumnReader(chunk.payload, vocabulary, limitsFor(chunk.payload, 0)).next<T>();
    }

    Vocabulary vocabulary_;
    ai::CaptureHead head_;
};

/// The chunks of a capture, as far as they are sound.
struct Contents {
    std::vector<std::string_view> steps;
    std::vector<Bookmark> bookmarks;
    std::size_t unread = 0; ///< The bytes after the last of `steps`.
    std::string damage;
};

Contents surveyed(CaptureReader& reader, CaptureSurvey& survey) {
    Contents contents{{}, {}, reader.rest.size(), {}};
    try {
        for (Chunk chunk = takeChunk(reader.rest); chunk.tag != "DONE"; chunk = takeChunk(reader.rest)) {
            if (chunk.tag == "STEP") {
                CaptureSurvey further = survey;
                reader.forEachStep(chunk.payload, [&](ai::CapturedStep step) { further.note(step); });
                survey = std::move(further);
                contents.steps.push_back(chunk.payload);
                contents.unread = reader.rest.size();
            } else if (chunk.tag == "MARK") {
                contents.bookmarks = bookmarksIn(chunk.payload);
            }
        }
    } catch (const CorruptData& fault) {
        contents.damage = fault.what();
    }
    return contents;
}

Replay replayOf(std::string_view bytes, const Place& place, const Progress& progress) {
    CaptureReader reader(bytes);
    CaptureSurvey survey;
    Contents contents = surveyed(reader, survey);
    const auto level = std::make_shared<const Level>(
        survey.mapFor(reader.head(), place, std::string(bytes.substr(0, bytes.size() - contents.unread))),
        progress);
    Replay replay{{level, {reader.head().seed, 0, true}, "another game", SIZE_MAX}, {}};
    replay.recording.bookmarks = std::move(contents.bookmarks);
    CaptureFrames frames(replay.recording);
    try {
        for (std::size_t i = 0; i < contents.steps.size(); ++i) {
            reader.forEachStep(contents.steps[i], [&](ai::CapturedStep step) {
                survey.translate(step, level->map);
                frames.add(std::move(step));
            });
            if (progress) {
                progress(static_cast<float>(i) / static_cast<float>(contents.steps.size()));
            }
        }
    } catch (const CorruptData& fault) {
        contents.damage = fault.what();
    }
    frames.finish();
    if (replay.recording.empty()) {
        throw CorruptData(contents.damage.empty() ? "it has no steps" : contents.damage);
    }
    if (!contents.damage.empty()) {
        replay.damage = fmt::format("the capture is damaged or unfinished ({}), and plays only to {:.1f} s",
                                    contents.damage, secondsAt(replay.recording.last()));
    }
    return replay;
}

} // namespace

bool startsLikeCapture(std::string_view bytes) {
    return bytes.starts_with(ai::captureMagic);
}

Replay readCapture(std::string_view bytes, const Place& place, const Progress& progress) {
    try {
        if (const std::uint32_t version = wordAt(bytes, ai::captureMagic.size());
            version > ai::captureVersion) {
            throw InputError(
                place,
                fmt::format(
                    "this capture is version {}, and this Sandtable reads up to version {}; use a newer one",
                    version, ai::captureVersion));
        }
        return replayOf(bytes, place, progress);
    } catch (const CorruptData& fault) {
        throw InputError(place, fmt::format("this capture is damaged before its first step: {}; check that "
                                            "the game wrote it in binary mode, and called stopCapture",
                                            fault.what()));
    }
}

} // namespace sandtable
