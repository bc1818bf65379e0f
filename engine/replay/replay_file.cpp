#include "engine/replay/replay_file.hpp"

#include "engine/content/text.hpp"

#include "engine/fight/change_fields.hpp"
#include <fmt/core.h>
#include <fstream>
#include <zlib.h>

namespace sandtable {

/// The first chunk of a file.
struct ReplayHeader {
    std::string build;
    std::uint64_t seed = 1;
    Tick timeLimit = 0;
    MapSource source;
};

template <class L>
void fields(Walker<L>& w, Script& v) {
    w("file", v.file);
    w("source", v.source);
}

template <class L>
void fields(Walker<L>& w, ReplayHeader& v) {
    w("build", v.build);
    w("seed", v.seed);
    w("time_limit", v.timeLimit);
    w("file", v.source.file);
    w("map", v.source.map);
    w("assets", v.source.assets);
    w("scripts", v.source.scripts);
}

template <class L>
void fields(Walker<L>& w, Words& v) {
    w("of", v.of);
    w("names", v.names);
}

template <class L>
void fields(Walker<L>& w, Bookmark& v) {
    w("tick", v.tick);
    w("note", v.note);
}

namespace {

constexpr std::string_view magic = "\x89SANDRP\n";
constexpr std::size_t wordSize = 4;
constexpr std::size_t chunkOverhead = 3 * wordSize;
constexpr std::size_t largestReplay = 2048 * megabyte;

std::string word(std::uint64_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8U), static_cast<char>(value >> 16U),
            static_cast<char>(value >> 24U)};
}

std::uint32_t wordAt(std::string_view bytes, std::size_t at) {
    if (bytes.size() < at + wordSize) {
        throw Unsound("it is cut short");
    }
    std::uint32_t value = 0;
    for (std::size_t i = wordSize; i-- > 0;) {
        value = value << 8U | static_cast<unsigned char>(bytes[at + i]);
    }
    return value;
}

std::uint64_t checksum(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

template <class T>
std::string pack(const T& value) {
    ColumnWriter columns;
    columns.add(value);
    return compress(columns.bytes());
}

/// So that a list can be a record.
template <class T>
struct Listing {
    std::vector<T> items;
};

template <class L, class T>
void fields(Walker<L>& walker, Listing<T>& listing) {
    walker("items", listing.items);
}

template <class T>
T unpack(std::string_view packed) {
    const std::string bytes = expand(packed);
    // Only runs of equal numbers take less than a byte each.
    return ColumnReader(bytes, *Vocabulary::current(),
                        {.weapons = INT32_MAX, .zones = INT32_MAX, .weight = 200 * bytes.size() + megabyte})
        .next<T>();
}

struct Chunk {
    std::string_view tag;
    std::string_view payload;
};

Chunk takeChunk(std::string_view& bytes) {
    const std::size_t size = wordAt(bytes, wordSize);
    if (wordAt(bytes, 2 * wordSize + size) != checksum(bytes.substr(0, 2 * wordSize + size))) {
        throw Unsound("a checksum is wrong");
    }
    const Chunk chunk{bytes.substr(0, wordSize), bytes.substr(2 * wordSize, size)};
    bytes.remove_prefix(chunkOverhead + size);
    return chunk;
}

void takeIn(const Chunk& chunk, Recording& recording, std::shared_ptr<const Vocabulary>& vocabulary) {
    if (chunk.tag == "WORD") {
        vocabulary = std::make_shared<const Vocabulary>(unpack<Listing<Words>>(chunk.payload).items);
    } else if (chunk.tag == "REEL") {
        const auto first = static_cast<Tick>(wordAt(chunk.payload, 0));
        const auto count = static_cast<Tick>(wordAt(chunk.payload, wordSize));
        recording.add(std::make_shared<const Reel>(
            Reel{first, count, std::string(chunk.payload.substr(2 * wordSize)), vocabulary}));
    } else if (chunk.tag == "CHNG") {
        for (const Change& change : unpack<Listing<Change>>(chunk.payload).items) {
            if (change.tick < (recording.changes().empty() ? 0 : recording.changes().back().tick)) {
                throw Unsound("its changes are out of order");
            }
            recording.add(change);
        }
    } else if (chunk.tag == "MARK") {
        recording.bookmarks = unpack<Listing<Bookmark>>(chunk.payload).items;
        for (Bookmark& mark : recording.bookmarks) {
            mark = {std::clamp(mark.tick, 0, INT32_MAX / 20), validUtf8(mark.note)};
        }
    }
    // Any other chunk is a later build's addition, which playback can do without.
}

Recording readHeader(std::string_view& bytes, const Place& place, const Progress& progress) {
    if (!bytes.starts_with(magic)) {
        throw InputError(place,
                         "this is not a Sandtable replay; record one with 'sandtable sim MAP --record FILE'");
    }
    if (const std::uint32_t version = wordAt(bytes, magic.size()); version > replayVersion) {
        throw InputError(
            place,
            fmt::format(
                "this replay is version {}, and this Sandtable reads up to version {}; use a newer one",
                version, replayVersion));
    }
    bytes.remove_prefix(magic.size() + wordSize);
    const auto header = unpack<ReplayHeader>(takeChunk(bytes).payload);
    try {
        return {std::make_shared<const Level>(readMap(header.source), progress),
                {header.seed, header.timeLimit, true},
                validUtf8(header.build),
                largestReplay};
    } catch (const InputError& error) {
        throw Unsound(fmt::format("its map does not load ({})", error.what()));
    }
}

} // namespace

ReplayWriter::ReplayWriter(const std::filesystem::path& path, const Recording& recording) : file_(path) {
    file_.write(std::string(magic) + word(replayVersion));
    writeChunk("HEAD", pack(ReplayHeader{recording.build(), recording.options().seed,
                                         recording.options().timeLimit, recording.level().map.source}));
}

void ReplayWriter::writeChunk(std::string_view tag, std::string_view payload) {
    const std::string chunk = std::string(tag) + word(payload.size()) + std::string(payload);
    file_.write(chunk + word(checksum(chunk)));
}

void ReplayWriter::writeReel(const Reel& reel) {
    if (std::exchange(vocabulary_, reel.vocabulary) != reel.vocabulary) {
        writeChunk("WORD", pack(Listing<Words>{vocabulary_->words()}));
    }
    writeChunk("REEL", word(static_cast<std::uint64_t>(reel.first)) +
                           word(static_cast<std::uint64_t>(reel.count)) + reel.packed);
    next_ = reel.end();
}

void ReplayWriter::catchUp(const Recording& recording) {
    if (const std::span<const Change> fresh = recording.changes().subspan(changes_); !fresh.empty()) {
        writeChunk("CHNG", pack(Listing<Change>{{fresh.begin(), fresh.end()}}));
        changes_ += fresh.size();
    }
    if (recording.bookmarks != bookmarks_) {
        bookmarks_ = recording.bookmarks;
        writeChunk("MARK", pack(Listing<Bookmark>{bookmarks_}));
    }
    const std::deque<ReelPtr>& reels = recording.reels();
    for (auto reel = std::partition_point(reels.begin(), reels.end(),
                                          [&](const ReelPtr& r) { return r->first < next_; });
         reel != reels.end(); ++reel) {
        writeReel(**reel);
    }
}

void ReplayWriter::follow(const Recording& recording) {
    // A player makes a change on most ticks, and they pack far better a reel's worth at a time.
    if (recording.bookmarks == bookmarks_ &&
        (recording.reels().empty() || recording.reels().back()->end() <= next_)) {
        return;
    }
    catchUp(recording);
    if (next_ > 0) {
        file_.publish();
    }
}

void ReplayWriter::finish(const Recording& recording) {
    catchUp(recording);
    if (const ReelPtr rest = recording.lastReel()) {
        writeReel(*rest);
    }
    writeChunk("DONE", {});
    file_.commit();
}

void saveReplay(const std::filesystem::path& path, const Recording& recording) {
    ReplayWriter(path, recording).finish(recording);
}

bool isReplay(const std::filesystem::path& path) {
    std::string start(magic.size(), 0);
    // Reading from a pipe would take the start off a map.
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
        std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
    }
    return start == magic || sameWord(path.extension().string(), ".replay");
}

Replay readReplay(std::string_view bytes, const Place& place, const Progress& progress) {
    std::optional<Replay> replay;
    try {
        replay.emplace(Replay{readHeader(bytes, place, progress), {}});
        std::shared_ptr<const Vocabulary> vocabulary = Vocabulary::current();
        const auto total = static_cast<float>(bytes.size());
        for (Chunk chunk = takeChunk(bytes); chunk.tag != "DONE"; chunk = takeChunk(bytes)) {
            takeIn(chunk, replay->recording, vocabulary);
            if (progress) {
                progress(1 - static_cast<float>(bytes.size()) / total);
            }
        }
        if (replay->recording.empty()) {
            throw Unsound("it has no frames");
        }
    } catch (const Unsound& fault) {
        if (!replay || replay->recording.empty()) {
            throw InputError(place,
                             fmt::format("this replay is damaged before its first frame: {}", fault.what()));
        }
        replay->damage =
            fmt::format("the replay is damaged or unfinished ({}), and plays only to tick {} ({:.1f} s)",
                        fault.what(), replay->recording.last(), secondsAt(replay->recording.last()));
    }
    return std::move(*replay);
}

Replay loadReplay(const std::filesystem::path& path, const Progress& progress) {
    return readReplay(readBytes(path, largestReplay), Place::startOf(path.string()), progress);
}

} // namespace sandtable
