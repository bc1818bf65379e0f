#include "app/workspace/capture_follower.hpp"
#include "engine/replay/columns.hpp"
#include <fstream>
#include <sandtable/core/capture_format.hpp>

namespace sandtable {

namespace {

constexpr std::size_t largestFollowed = 2048 * megabyte;
/// So many bytes before the new ones show whether the file is still the same run. They hold a checksum.
constexpr std::size_t overlap = 16;

} // namespace

CaptureFollower::CaptureFollower(AppState& app, FightView& view, std::filesystem::path path,
                                 OpenOptions opening)
    : app_(app), view_(view), path_(std::move(path)), opening_(std::move(opening)) {
    app_.file.path = path_;
    app_.messages.newText += path_.string();
}

CaptureFollower::Reading CaptureFollower::readWhole(const std::filesystem::path& path) {
    Reading reading;
    try {
        const std::string bytes = readBytes(path, largestFollowed);
        if (bytes.size() >= ai::captureMagic.size() && !startsLikeCapture(bytes)) {
            throw InputError(Place::startOf(path.string()),
                             "this is not a capture; a game writes one with startCapture");
        }
        if (bytes.size() > overlap) {
            reading.replay = reading.feed.begin(bytes, Place::startOf(path.string()));
        }
    } catch (const CorruptData&) {
        reading.replay.reset(); // The game is part of the way through the head.
    } catch (const InputError& error) {
        reading.error = error.what();
    }
    return reading;
}

void CaptureFollower::readAgain() {
    std::error_code missing;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(path_, missing);
    if (!missing && std::exchange(tried_, written) != written) {
        reading_ = std::async(std::launch::async, readWhole, path_);
    }
}

bool CaptureFollower::keepingUp() const {
    const Session& session = view_.session();
    return !session.paused() && !session.reversed() &&
           session.tick() > session.recording().last() - 4 * ticksPerSecond;
}

void CaptureFollower::catchUp() {
    // A game writes about once a second, so a little more than that in hand keeps the picture smooth.
    constexpr Tick inHand = 3 * ticksPerSecond / 2;
    Session& session = view_.session();
    if (session.recording().last() - session.tick() > 2 * inHand) {
        session.seek(session.recording().last() - inHand);
    }
}

void CaptureFollower::show(Reading reading) {
    if (!reading.error.empty() && reading.error != app_.messages.notice.text) {
        app_.messages.notify("Cannot follow " + path_.filename().string(), reading.error);
    }
    if (!reading.replay || reading.replay->recording.empty()) {
        return;
    }
    const Session& before = view_.session();
    const bool sameRun = feed_ && !restarted_;
    const bool live = !sameRun || keepingUp();
    OpenOptions opening = opening_;
    if (sameRun) {
        opening = {.paused = before.paused(),
                   .at = before.tick(),
                   .selected = before.level().map.shown(before.selected())};
        reading.replay->recording.bookmarks = before.recording().bookmarks;
    }
    reading.replay->damage.clear();
    view_.show(std::move(*reading.replay), path_, opening);
    // Bookmarks are not written into a file that the game is writing.
    app_.file.isWholeReplay = false;
    feed_ = std::move(reading.feed);
    restarted_ = false;
    tried_.reset();
    grown_ = std::chrono::steady_clock::now();
    if (live && !opening_.at) {
        catchUp();
    }
    opening_ = {};
}

void CaptureFollower::takeNewBytes(std::uintmax_t size) {
    const std::string& known = view_.session().level().map.host->bytes;
    std::string bytes(
        std::clamp<std::uintmax_t>(size, known.size(), largestFollowed) - known.size() + overlap, 0);
    std::ifstream file(path_, std::ios::binary);
    file.seekg(static_cast<std::streamoff>(known.size() - overlap)).read(bytes.data(), std::ssize(bytes));
    restarted_ =
        file.gcount() < std::ssize(bytes) || !known.ends_with(std::string_view(bytes).substr(0, overlap));
    if (restarted_ || !feed_ || feed_->ended() || bytes.size() == overlap) {
        return;
    }
    const bool live = keepingUp();
    const std::size_t before = feed_->taken();
    if (!feed_->extend(std::string_view(bytes).substr(overlap), view_.session().branch().growingCapture())) {
        readAgain();
    } else if (feed_->taken() > before) {
        grown_ = std::chrono::steady_clock::now();
        live ? catchUp() : void();
    }
}

std::string CaptureFollower::status() const {
    if (!feed_) {
        return "waiting for the game";
    }
    if (restarted_) {
        return view_.session().paused() ? "the game has restarted; play to follow it"
                                        : "the game has restarted";
    }
    if (feed_->ended()) {
        return "the game has ended";
    }
    return std::chrono::steady_clock::now() - grown_ > std::chrono::seconds(3)
               ? "the game has stopped writing"
               : "live";
}

bool CaptureFollower::poll() {
    Session& session = view_.session();
    const Tick last = session.recording().last();
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(path_, missing);
    if (reading_.valid()) {
        if (reading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            show(reading_.get());
        }
    } else if (feed_ && !restarted_ && !missing) {
        takeNewBytes(size);
    } else if (!feed_ || (restarted_ && !session.paused())) {
        // One who has paused the old run is studying it, so the new one waits for him.
        readAgain();
    }
    session.expectMore(true);
    const std::string before = std::exchange(app_.messages.receipt, status());
    return before != app_.messages.receipt || session.recording().last() != last;
}

} // namespace sandtable
