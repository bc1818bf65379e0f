#pragma once

#include "engine/fight/cast.hpp"
#include "engine/fight/fight.hpp"
#include "engine/replay/chronicle.hpp"
#include "engine/replay/reel.hpp"

namespace sandtable {

struct Bookmark {
    Tick tick = 0;
    std::string note;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// Tells one build of Sandtable from another.
const std::string& buildId();

/// A fight's frames, compressed as they come, with all that it takes to run the fight again.
class Recording {
public:
    static constexpr std::size_t defaultBudget = std::size_t{400} << 20U;

    /// The oldest frames go once the compressed ones pass `budget` bytes.
    Recording(LevelPtr level, const FightOptions& options, std::string build = buildId(),
              std::size_t budget = defaultBudget);

    /// Frames come in order of tick, with none left out.
    void add(Frame frame);
    /// Throws `Unsound`, and changes nothing, if the reel does not follow on or cannot be read.
    void add(ReelPtr reel);
    /// Changes come in order of tick, each before the frame that shows it.
    void add(const Change& change);
    /// The same fight up to a tick, with none of the changes or bookmarks from then on.
    Recording until(Tick tick, const FightOptions& options) const;

    bool empty() const { return reels_.empty() && loose_.empty(); }
    Tick first() const { return reels_.empty() ? loose_.front().tick : reels_.front()->first; }
    Tick last() const { return chronicle_.last(); }
    /// The nearest frame that is kept; an empty one if its reel is unsound. It lasts until `add` or `tidy`.
    /// It has at least the detail that is asked for.
    const Frame& at(Tick tick, Detail detail = Detail::Whole) const;
    /// Lets go of the unpacked frames that have not been asked for lately.
    void tidy() const;

    const Cast& cast() const { return cast_; }
    const Level& level() const { return cast_.level(); }
    const FightOptions& options() const { return options_; }
    const std::string& build() const { return build_; }
    const Chronicle& chronicle() const { return chronicle_; }
    std::span<const Change> changes() const { return changes_; }
    /// With the rules as the changes before that tick have left them. It may lack later recruits.
    const Cast& castAt(Tick tick) const;
    const std::deque<ReelPtr>& reels() const { return reels_; }
    /// The frames that do not yet fill a reel, as one; null if there are none.
    ReelPtr lastReel() const;

    std::vector<Bookmark> bookmarks; ///< In order of tick.

private:
    struct Unpacked {
        ReelPtr reel;
        Detail detail;
        std::vector<Frame> frames;
        std::uint64_t used = 0;
    };

    void shelve(ReelPtr reel);

    Cast cast_;
    std::vector<std::pair<Tick, Cast>> earlier_; ///< As it was before each change of a rule.
    FightOptions options_;
    std::string build_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    Chronicle chronicle_;
    std::vector<Change> changes_;
    std::deque<ReelPtr> reels_;
    ReelWinder winder_;
    std::vector<Frame> loose_;
    mutable std::vector<Unpacked> unpacked_;
    mutable std::uint64_t uses_ = 0;
};

} // namespace sandtable
