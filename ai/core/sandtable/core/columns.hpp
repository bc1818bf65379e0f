#pragma once

#include <sandtable/core/inlining.hpp>
#include <sandtable/core/walker.hpp>

#include <deque>
#include <map>
#include <utility>

namespace sandtable::ai {

/// Records stored field by field: a column for each path of names, holding each number's difference from the
/// record before, with runs of zeros counted. Little changes in a tick, so little is left.
class Columns {
public:
    struct Column;

    Columns();
    Columns(const Columns&) = delete;
    Columns& operator=(const Columns&) = delete;
    virtual ~Columns() = default;

    void nextRecord() {
        ++record_;
        keyBy(0);
    }
    /// The memory that the lists so far take up.
    std::size_t weight() const { return weight_; }

    SANDTABLE_HOT Column* enter(const char* name) {
        Column* parent = at_;
        Column* likely = latest_->follower;
        latest_ = at_ = likely->name == name && likely->parent == parent ? likely : find(name);
        return parent;
    }
    void leave(Column* parent) { at_ = parent; }
    void keyBy(std::uint32_t key);

    struct Column {
        const char* name = "";
        std::string path;
        std::vector<Column*> children;
        Column* parent = nullptr;
        Column* follower = this; ///< Entered after this one last time, and so most likely again.
        std::size_t index = 0;
        std::string written;
        std::optional<std::string_view> unread; ///< Nothing if the file has no such column.
        std::uint64_t zeros = 0;
    };

protected:
    SANDTABLE_HOT std::uint64_t& previous() {
        History& history = *history_;
        Track& track = history.tracks[at_->index];
        std::uint32_t& link =
            std::exchange(track.record, record_) == record_ ? history.cells[track.last].next : track.first;
        if (link == noCell) {
            return addCell(track, link);
        }
        track.last = link;
        return history.cells[link].value;
    }

    Column& column() const { return *at_; }
    std::deque<Column>& all() { return all_; }
    void addWeight(std::size_t bytes) { weight_ += bytes; }
    /// Each column that is entered from now on reads from these.
    void offer(std::map<std::string_view, std::string_view> stored) { stored_ = std::move(stored); }

private:
    static constexpr std::uint32_t noCell = UINT32_MAX;

    struct Cell {
        std::uint64_t value = 0;
        std::uint32_t next = noCell;
    };
    /// One column's chain of cells.
    struct Track {
        std::uint32_t record = 0; ///< The last that used it.
        std::uint32_t first = noCell;
        std::uint32_t last = noCell;
    };
    /// The numbers that one key had in the record before. They lie in the order of use, for the cache's sake.
    struct History {
        std::vector<Track> tracks; ///< By column.
        std::vector<Cell> cells;
    };

    Column* find(const char* name);
    std::uint64_t& addCell(Track& track, std::uint32_t& link);

    std::deque<Column> all_;
    std::vector<History> histories_; ///< By key.
    std::map<std::string_view, std::string_view> stored_;
    Column* at_;
    std::uint32_t record_ = 1;
    Column* latest_;
    History* history_ = nullptr; ///< It has a track for every column.
    std::size_t weight_ = 0;
};

class ColumnWriter : public Columns {
public:
    static constexpr bool fills = false;

    template <class T>
    void add(const T& record) {
        Walker<ColumnWriter>{*this}(
            "", const_cast<T&>(record)); // A walker changes nothing for a leaf that does not fill.
        nextRecord();
    }
    /// Call once, at the end.
    std::string bytes();

    void real(float value, double steps) { put(static_cast<std::uint64_t>(toSteps(value, steps))); }
    template <class T>
    void whole(T value) {
        put(static_cast<std::uint64_t>(value));
    }
    /// Whether a `char` has a sign differs between platforms.
    void whole(char letter) { put(static_cast<std::uint64_t>(static_cast<signed char>(letter))); }
    template <class Tag>
    void whole(Id<Tag> id) {
        put(id.value);
    }
    void length(std::size_t count, std::size_t itemSize, std::size_t /*most*/) {
        addWeight(count * itemSize);
        put(count);
    }

private:
    SANDTABLE_HOT void put(std::uint64_t value) {
        const std::uint64_t difference = value - std::exchange(previous(), value);
        difference == 0 ? void(++column().zeros) : putDifference(difference);
    }
    void putDifference(std::uint64_t difference);
};

/// Takes numbers back out of what a `ColumnWriter` wrote. A leaf that knows their types builds on it.
class ColumnSource : public Columns {
public:
    static constexpr bool fills = true;

    /// Told when the bytes make no sense. If it returns, reading goes on with numbers that are harmless.
    virtual void fail(std::string_view why) = 0;

    void length(std::size_t& count, std::size_t itemSize, std::size_t most);

protected:
    /// `bytes` must outlive the source. Its lists may take up `heaviest` bytes of memory in all.
    void open(std::string_view bytes, std::size_t heaviest);
    /// Whether the bytes have the column that is being walked.
    bool stored() const { return column().unread.has_value(); }
    std::uint64_t take() {
        std::uint64_t& value = previous();
        if (column().zeros > 0) {
            --column().zeros;
            return value;
        }
        return value += takeDifference();
    }
    std::uint64_t takeUpTo(std::uint64_t most);

private:
    std::uint64_t takeDifference();
    std::uint64_t takeNumber(std::string_view& in);
    std::string_view takeBytes(std::string_view& in);

    std::size_t heaviest_ = 0;
};

/// Four bytes, the lowest first.
std::string wordOf(std::uint64_t value);
/// A tag of four letters, the payload's size, the payload, and the CRC-32 of all three.
std::string chunkOf(std::string_view tag, std::string_view payload);

} // namespace sandtable::ai
