#include "engine/replay/capture_file.hpp"

#include "engine/replay/capture_frames.hpp"
#include "engine/replay/capture_survey.hpp"
#include "engine/replay/chunks.hpp"

#include "engine/replay/capture_reader.hpp"
#include <fmt/core.h>

namespace sandtable {
namespace {

/// The chunks of a capture, as far as they are sound.
struct Contents {
    std::vector<std::string_view> steps;
    std::vector<Bookmark> bookmarks;
    std::size_t unread = 0; ///< The bytes after the last of `steps`.
    std::string damage;
    bool ended = false; ///< The game has written its end mark.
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
        contents.ended = true;
    } catch (const CorruptData& fault) {
        contents.damage = fault.what();
    }
    return contents;
}

void checkCaptureVersion(std::string_view bytes, const Place& place) {
    if (const std::uint32_t version = wordAt(bytes, ai::captureMagic.size()); version > ai::captureVersion) {
        throw InputError(
            place,
            fmt::format(
                "this capture is version {}, and this Sandtable reads up to version {}; use a newer one",
                version, ai::captureVersion));
    }
}

} // namespace

struct CaptureFeed::State {
    CaptureReader reader;
    CaptureSurvey survey{};
    LevelPtr level{};
    std::optional<CaptureFrames> frames{};

    void addFrames(Contents& contents, const Progress& progress) {
        try {
            for (std::size_t i = 0; i < contents.steps.size() && frames; ++i) {
                reader.forEachStep(contents.steps[i], [&](ai::CapturedStep step) {
                    survey.translate(step, level->map);
                    frames->add(std::move(step));
                });
                if (progress) {
                    progress(static_cast<float>(i) / static_cast<float>(contents.steps.size()));
                }
            }
        } catch (const CorruptData& fault) {
            contents.damage = fault.what();
            contents.ended = true;
        }
    }
};

CaptureFeed::CaptureFeed() = default;
CaptureFeed::CaptureFeed(CaptureFeed&&) noexcept = default;
CaptureFeed& CaptureFeed::operator=(CaptureFeed&&) noexcept = default;
CaptureFeed::~CaptureFeed() = default;

Replay CaptureFeed::begin(std::string_view bytes, const Place& place, const Progress& progress) {
    checkCaptureVersion(bytes, place);
    state_ = std::make_unique<State>(State{CaptureReader(bytes)});
    Contents contents = surveyed(state_->reader, state_->survey);
    taken_ = bytes.size() - contents.unread;
    state_->level = std::make_shared<const Level>(
        state_->survey.mapFor(state_->reader.head(), place, std::string(bytes.substr(0, taken_))), progress);
    Replay replay{{state_->level, {state_->reader.head().seed, 0, true}, "another game", SIZE_MAX}, {}};
    replay.recording.bookmarks = std::move(contents.bookmarks);
    state_->frames.emplace(replay.recording);
    state_->addFrames(contents, progress);
    replay.damage = contents.damage;
    ended_ = contents.ended;
    return replay;
}

bool CaptureFeed::extend(std::string_view more, Recording& recording) {
    CaptureSurvey further = state_->survey;
    state_->reader.rest = more;
    Contents contents = surveyed(state_->reader, further);
    if (!further.fits(state_->survey, state_->level->map) || !state_->frames) {
        return false;
    }
    state_->survey = std::move(further);
    state_->frames->rebind(recording);
    state_->addFrames(contents, {});
    // The level was made here, and keeps the bytes only so that the capture can be saved.
    const std::string_view sound = more.substr(0, more.size() - contents.unread);
    std::const_pointer_cast<HostFight>(state_->level->map.host)->bytes += sound;
    taken_ += sound.size();
    ended_ = contents.ended;
    return true;
}

void CaptureFeed::finish(Recording& recording) {
    if (state_->frames) {
        state_->frames->rebind(recording);
        state_->frames->finish();
    }
}

bool startsLikeCapture(std::string_view bytes) {
    return bytes.starts_with(ai::captureMagic);
}

Replay readCapture(std::string_view bytes, const Place& place, const Progress& progress) {
    try {
        CaptureFeed feed;
        Replay replay = feed.begin(bytes, place, progress);
        feed.finish(replay.recording);
        if (replay.recording.empty()) {
            throw CorruptData(replay.damage.empty() ? "it has no steps" : replay.damage);
        }
        if (!replay.damage.empty()) {
            replay.damage =
                fmt::format("the capture is damaged or unfinished ({}), and plays only to {:.1f} s",
                            replay.damage, secondsAt(replay.recording.last()));
        }
        return replay;
    } catch (const CorruptData& fault) {
        throw InputError(place, fmt::format("this capture is damaged before its first step: {}; check that "
                                            "the game wrote it in binary mode, and called stopCapture",
                                            fault.what()));
    }
}

} // namespace sandtable
