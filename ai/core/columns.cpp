#include <sandtable/core/columns.hpp>

#include <cstring>

namespace sandtable::ai {
namespace {

/// A host's ids may be of any size. Two that share a key only pack less well. Files depend on this number.
constexpr std::uint32_t mostKeys = 1U << 15U;

constexpr auto crcTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit) {
            table[byte] = table[byte] >> 1U ^ ((table[byte] & 1U) != 0 ? 0xEDB88320U : 0);
        }
    }
    return table;
}();

void putNumber(std::string& out, std::uint64_t value) {
    for (; value >= 0x80; value >>= 7U) {
        out.push_back(static_cast<char>(value | 0x80U));
    }
    out.push_back(static_cast<char>(value));
}

void flushZeros(Columns::Column& column) {
    if (column.zeros > 0) {
        column.written.push_back(0);
        putNumber(column.written, std::exchange(column.zeros, 0) - 1);
    }
}

} // namespace

Columns::Columns() : all_(1), at_(&all_.front()), latest_(at_) {
    keyBy(0);
}

void Columns::keyBy(std::uint32_t key) {
    key %= mostKeys;
    histories_.resize(std::max(histories_.size(), std::size_t{key} + 1));
    history_ = &histories_[key];
    history_->tracks.resize(all_.size());
}

Columns::Column* Columns::find(const char* name) {
    std::vector<Column*>& children = at_->children;
    for (Column* child : children) {
        if (child->name == name || (*child->name == *name && std::strcmp(child->name, name) == 0)) {
            child->name = name; // Equal literals may have different addresses.
            return latest_->follower = child;
        }
    }
    Column& child = all_.emplace_back();
    history_->tracks.resize(all_.size());
    child.parent = at_;
    child.name = name;
    child.index = all_.size() - 1;
    child.path = at_->path.empty() ? name : at_->path + "." + name;
    if (const auto found = stored_.find(child.path); found != stored_.end()) {
        child.unread = found->second;
    }
    children.push_back(&child);
    return latest_->follower = &child;
}

std::uint64_t& Columns::addCell(Track& track, std::uint32_t& link) {
    track.last = link = static_cast<std::uint32_t>(history_->cells.size());
    return history_->cells.emplace_back().value;
}

void ColumnWriter::putDifference(std::uint64_t difference) {
    flushZeros(column());
    putNumber(column().written,
              difference << 1U ^ (0 - (difference >> 63U))); // Small either side of zero stays small.
}

std::string ColumnWriter::bytes() {
    std::string names;
    std::string contents;
    std::size_t count = 0;
    for (Column& each : all()) {
        flushZeros(each);
        if (!each.written.empty()) {
            ++count;
            putNumber(names, each.path.size());
            names += each.path;
            putNumber(contents, each.written.size());
            contents += each.written;
        }
    }
    std::string out;
    putNumber(out, count);
    return out + names + contents;
}

std::uint64_t ColumnSource::takeNumber(std::string_view& in) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !in.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(in.front());
        in.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    fail("a number is cut short");
    return 0;
}

std::string_view ColumnSource::takeBytes(std::string_view& in) {
    const std::uint64_t size = takeNumber(in);
    if (size > in.size()) {
        fail("a column is cut short");
        return {};
    }
    const auto count = static_cast<std::size_t>(size);
    return std::exchange(in, in.substr(count)).substr(0, count);
}

void ColumnSource::open(std::string_view bytes, std::size_t heaviest) {
    constexpr std::size_t mostColumns = 10'000;
    heaviest_ = heaviest;
    const std::uint64_t count = takeNumber(bytes);
    if (count > mostColumns) {
        fail("there are too many columns");
        return;
    }
    std::vector<std::string_view> names(static_cast<std::size_t>(count));
    std::generate(names.begin(), names.end(), [&] { return takeBytes(bytes); });
    std::map<std::string_view, std::string_view> columns;
    for (const std::string_view name : names) {
        columns[name] = takeBytes(bytes);
    }
    offer(std::move(columns));
}

std::uint64_t ColumnSource::takeDifference() {
    std::string_view& unread = *column().unread;
    const std::uint64_t folded = takeNumber(unread);
    column().zeros = folded == 0 ? takeNumber(unread) : 0;
    return folded >> 1U ^ (0 - (folded & 1U));
}

std::uint64_t ColumnSource::takeUpTo(std::uint64_t most) {
    const std::uint64_t value = take();
    if (value > most) {
        fail("'" + column().path + "' is out of range");
        return 0;
    }
    return value;
}

void ColumnSource::length(std::size_t& count, std::size_t itemSize, std::size_t most) {
    count = stored()
                ? static_cast<std::size_t>(takeUpTo(itemSize > 0 ? (heaviest_ - weight()) / itemSize : most))
                : 0;
    addWeight(count * itemSize);
}

std::string wordOf(std::uint64_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8U), static_cast<char>(value >> 16U),
            static_cast<char>(value >> 24U)};
}

std::string chunkOf(std::string_view tag, std::string_view payload) {
    std::string chunk = std::string(tag) + wordOf(payload.size()) + std::string(payload);
    std::uint32_t crc = UINT32_MAX;
    for (const char byte : chunk) {
        crc = crc >> 8U ^ crcTable[(crc ^ static_cast<unsigned char>(byte)) & 0xFFU];
    }
    return chunk + wordOf(~crc);
}

} // namespace sandtable::ai
