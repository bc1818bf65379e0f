#include "engine/replay/recording.hpp"

#include "engine/content/files.hpp"

#include <fmt/core.h>
#include <zlib.h>

namespace sandtable {
namespace {

/// Each holds at most some 12 MB of frames, or one frame of a very large fight.
constexpr std::size_t mostUnpacked = 16;

} // namespace

const std::string& buildId() {
    static const std::string id = []() -> std::string {
        try {
            const std::string program = readBytes("/proc/self/exe", 1024 * megabyte);
            return fmt::format("{}+{:08x}", SANDTABLE_VERSION,
                               crc32_z(0, reinterpret_cast<const Bytef*>(program.data()), program.size()));
        } catch (const InputError&) {
            return SANDTABLE_VERSION;
        }
    }();
    return id;
}

Recording::Recording(LevelPtr level, const FightOptions& options, std::string build, std::size_t budget)
    : cast_(std::move(level)), options_(options), build_(std::move(build)), budget_(budget) {}

void Recording::add(Frame frame) {
    chronicle_.note(frame);
    loose_.push_back(std::move(frame));
    if (const ReelPtr reel = winder_.add(loose_.back())) {
        tidy();
        unpacked_.push_back({reel, Detail::Whole, std::exchange(loose_, {}), ++uses_});
        shelve(reel);
    }
}

void Recording::add(ReelPtr reel) {
    if (reel->count < 1 || reel->count > longestStoredReel || reel->first < 0 ||
        reel->first > INT32_MAX / 2 || (!empty() && reel->first != last() + 1)) {
        throw Unsound("its frames are out of order");
    }
    for (const Frame& frame : unwind(*reel, cast_, Detail::Outline)) {
        chronicle_.note(frame);
    }
    shelve(std::move(reel));
}

void Recording::shelve(ReelPtr reel) {
    bytes_ += reel->packed.size();
    reels_.push_back(std::move(reel));
    while (bytes_ > budget_ && reels_.size() > 1) {
        bytes_ -= reels_.front()->packed.size();
        reels_.pop_front();
    }
}

void Recording::add(const Change& change) {
    changes_.push_back(change);
    if (const auto* spawn = std::get_if<SpawnSoldier>(&change.what)) {
        cast_.enlist(*spawn);
    } else if (const auto* rule = std::get_if<SetRule>(&change.what)) {
        earlier_.emplace_back(change.tick, cast_);
        cast_.tryToRevise(*rule);
    }
}

Recording Recording::until(Tick tick, const FightOptions& options) const {
    Recording part(cast_.sharedLevel(), options, buildId(), budget_);
    for (const Change& change : changes_) {
        if (change.tick < tick) {
            part.add(change);
        }
    }
    std::copy_if(bookmarks.begin(), bookmarks.end(), std::back_inserter(part.bookmarks),
                 [&](const Bookmark& mark) { return mark.tick <= tick; });
    Tick next = first();
    for (const ReelPtr& reel : reels_) {
        if (reel->end() <= tick) {
            part.shelve(reel);
            next = reel->end();
        }
    }
    part.chronicle_ = chronicle_;
    part.chronicle_.forgetAfter(next - 1);
    for (; next <= std::min(tick, last()); ++next) {
        Frame frame = at(next);
        if (frame.result && frame.result->outcome == Outcome::Timeout && next < options.timeLimit) {
            frame.result.reset();
        }
        part.add(std::move(frame));
    }
    return part;
}

const Frame& Recording::at(Tick tick, Detail detail) const {
    tick = std::clamp(tick, first(), last());
    if (!loose_.empty() && tick >= loose_.front().tick) {
        return loose_[static_cast<std::size_t>(tick - loose_.front().tick)];
    }
    const ReelPtr& reel = *std::partition_point(reels_.begin(), reels_.end(),
                                                [&](const ReelPtr& r) { return r->end() <= tick; });
    auto found = std::find_if(unpacked_.begin(), unpacked_.end(), [&](const Unpacked& u) {
        return u.reel == reel && (u.detail == detail || u.detail == Detail::Whole);
    });
    if (found == unpacked_.end()) {
        found = unpacked_.insert(found, {reel, detail, {}, 0});
        try {
            found->frames = unwind(*reel, cast_, detail);
        } catch (const Unsound& fault) {
            for (Tick each = reel->first; each < reel->end(); ++each) {
                found->frames.emplace_back().tick = each;
                found->frames.back().scriptErrors = {
                    fmt::format("This part of the replay is damaged: {}.", fault.what())};
            }
        }
    }
    found->used = ++uses_;
    return found->frames[static_cast<std::size_t>(tick - reel->first)];
}

void Recording::tidy() const {
    while (unpacked_.size() > mostUnpacked) {
        unpacked_.erase(
            std::min_element(unpacked_.begin(), unpacked_.end(),
                             [](const Unpacked& a, const Unpacked& b) { return a.used < b.used; }));
    }
}

const Cast& Recording::castAt(Tick tick) const {
    const auto found = std::partition_point(earlier_.begin(), earlier_.end(),
                                            [&](const auto& entry) { return entry.first < tick; });
    return found != earlier_.end() ? found->second : cast_;
}

ReelPtr Recording::lastReel() const {
    ReelWinder winder;
    for (const Frame& frame : loose_) {
        winder.add(frame);
    }
    return winder.finish();
}

} // namespace sandtable
