#include "engine/replay/recording.hpp"

#include "engine/content/io/files.hpp"

#include "engine/content/io/system.hpp"
#include <fmt/core.h>
#include <zlib.h>

namespace sandtable {
namespace {

/// Each holds at most some 12 MB of frames, or one frame of a very large fight.
constexpr std::size_t mostUnpacked = 16;
constexpr std::size_t soldierTicksABatch = 3000;
constexpr std::size_t framesToPackIn = 8;

} // namespace

const std::string& buildId() {
    static const std::string id = []() -> std::string {
        try {
            const std::string program = readBytes(system::programFile(), 1024 * megabyte);
            return fmt::format("{}+{:08x}", SANDTABLE_VERSION,
                               crc32_z(0, reinterpret_cast<const Bytef*>(program.data()), program.size()));
        } catch (const InputError&) {
            return SANDTABLE_VERSION;
        }
    }();
    return id;
}

Recording::Recording(LevelPtr level, const FightOptions& options, std::string build, std::size_t budget)
    : roster_(std::move(level)), options_(options), build_(std::move(build)), budget_(budget) {}

void Recording::add(Frame frame) {
    history_.note(frame);
    loose_.push_back(std::move(frame));
    const std::size_t batch =
        std::clamp<std::size_t>(soldierTicksABatch / (loose_.back().soldiers.size() + 1), 1, longestBlock);
    // The blocks are taken at a set frame, so that a recording never depends on how fast a thread ran.
    if (packing_.frames && loose_.size() >= std::min(batch, framesToPackIn)) {
        finishPacking();
    }
    if (loose_.size() >= batch) {
        packing_.frames = std::make_shared<std::vector<Frame>>(std::exchange(loose_, {}));
        packing_.blocks =
            std::async(std::launch::async, [frames = packing_.frames] { return packFrames(*frames); });
    }
}

void Recording::finishPacking() {
    const Packing packed = std::exchange(packing_, {});
    auto next = std::make_move_iterator(packed.frames->begin());
    tidy();
    for (const FrameBlockPtr& block : packed.blocks.get()) {
        unpacked_.push_back({block, Detail::Whole, {next, next + block->count}, ++uses_});
        next += block->count;
        shelve(block, packed.blocks.get().size());
    }
}

Tick Recording::first() const {
    return !blocks_.empty() ? blocks_.front()->first
                            : (packing_.frames ? *packing_.frames : loose_).front().tick;
}

void Recording::add(FrameBlockPtr block) {
    if (block->count < 1 || block->count > longestStoredBlock || block->first < 0 ||
        block->first > INT32_MAX / 2 || (!empty() && block->first != last() + 1)) {
        throw CorruptData("its frames are out of order");
    }
    for (const Frame& frame : unpackFrames(*block, roster_, Detail::Outline)) {
        history_.note(frame);
    }
    shelve(std::move(block));
}

void Recording::shelve(FrameBlockPtr block, std::size_t kept) {
    bytes_ += block->packed.size();
    blocks_.push_back(std::move(block));
    while (bytes_ > budget_ && blocks_.size() > kept) {
        bytes_ -= blocks_.front()->packed.size();
        blocks_.pop_front();
    }
}

void Recording::add(const Change& change) {
    changes_.push_back(change);
    if (const auto* spawn = std::get_if<SpawnSoldier>(&change.what)) {
        roster_.enlist(*spawn);
    } else if (const auto* rule = std::get_if<SetRule>(&change.what)) {
        earlier_.emplace_back(change.tick, roster_);
        roster_.tryToRevise(*rule);
    }
}

Recording Recording::until(Tick tick, const FightOptions& options) const {
    Recording part(roster_.sharedLevel(), options, buildId(), budget_);
    for (const Change& change : changes_) {
        if (change.tick < tick) {
            part.add(change);
        }
    }
    std::copy_if(bookmarks.begin(), bookmarks.end(), std::back_inserter(part.bookmarks),
                 [&](const Bookmark& mark) { return mark.tick <= tick; });
    part.snapshots_ = snapshots_;
    part.snapshots_.forgetAfter(tick);
    Tick next = first();
    for (const FrameBlockPtr& block : blocks_) {
        if (block->end() <= tick) {
            part.shelve(block);
            next = block->end();
        }
    }
    part.history_ = history_;
    part.history_.forgetAfter(next - 1);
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
    for (const std::vector<Frame>* newest :
         {&loose_, static_cast<const std::vector<Frame>*>(packing_.frames.get())}) {
        if (newest != nullptr && !newest->empty() && tick >= newest->front().tick) {
            return (*newest)[static_cast<std::size_t>(tick - newest->front().tick)];
        }
    }
    const FrameBlockPtr& block = *std::partition_point(
        blocks_.begin(), blocks_.end(), [&](const FrameBlockPtr& r) { return r->end() <= tick; });
    auto found = std::find_if(unpacked_.begin(), unpacked_.end(), [&](const Unpacked& u) {
        return u.block == block && (u.detail == detail || u.detail == Detail::Whole);
    });
    if (found == unpacked_.end()) {
        found = unpacked_.insert(found, {block, detail, {}, 0});
        try {
            found->frames = unpackFrames(*block, roster_, detail);
        } catch (const CorruptData& fault) {
            for (Tick each = block->first; each < block->end(); ++each) {
                found->frames.emplace_back().tick = each;
                found->frames.back().scriptErrors = {
                    fmt::format("This part of the replay is damaged: {}.", fault.what())};
            }
        }
    }
    found->used = ++uses_;
    return found->frames[static_cast<std::size_t>(tick - block->first)];
}

const AimSample& Recording::aimAt(Tick tick, SoldierId soldier) const {
    aims_.resize(std::size_t{10} * ticksPerSecond);
    AimSample& sample = aims_[static_cast<std::size_t>(tick) % aims_.size()];
    if (sample.tick != tick || sample.soldier != soldier) {
        const ai::SoldierSnapshot* mind = at(tick, Detail::Aims).mind(soldier);
        sample = mind != nullptr
                     ? AimSample{tick, soldier, mind->aim.active, mind->aim.error, mind->aim.firesBelow}
                     : AimSample{tick, soldier};
    }
    return sample;
}

void Recording::tidy() const {
    while (unpacked_.size() > mostUnpacked) {
        unpacked_.erase(
            std::min_element(unpacked_.begin(), unpacked_.end(),
                             [](const Unpacked& a, const Unpacked& b) { return a.used < b.used; }));
    }
}

const Roster& Recording::rosterAt(Tick tick) const {
    const auto found = std::partition_point(earlier_.begin(), earlier_.end(),
                                            [&](const auto& entry) { return entry.first < tick; });
    return found != earlier_.end() ? found->second : roster_;
}

std::vector<FrameBlockPtr> Recording::lastBlocks() const {
    std::vector<FrameBlockPtr> blocks =
        packing_.frames ? packing_.blocks.get() : std::vector<FrameBlockPtr>();
    std::ranges::copy(packFrames(loose_), std::back_inserter(blocks));
    return blocks;
}

} // namespace sandtable
