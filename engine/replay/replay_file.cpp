#include "engine/replay/replay_file.hpp"

#include "engine/content/io/text.hpp"

#include "engine/fight/change_fields.hpp"
#include "engine/replay/capture_file.hpp"
#include "engine/replay/chunks.hpp"
#include "engine/replay/mesh_chunk.hpp"
#include <fmt/core.h>
#include <fstream>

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
void fields(Walker<L>& w, Bookmark& v) {
    w("tick", v.tick);
    w("note", v.note);
}

namespace {

constexpr std::string_view magic = "\x89SANDRP\n";
constexpr std::size_t largestReplay = 2048 * megabyte;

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

void takeIn(const Chunk& chunk, Recording& recording, std::shared_ptr<const Vocabulary>& vocabulary) {
    if (chunk.tag == "WORD") {
        vocabulary = std::make_shared<const Vocabulary>(unpack<Listing<Words>>(chunk.payload).items);
    } else if (chunk.tag == "REEL") {
        const auto first = static_cast<Tick>(wordAt(chunk.payload, 0));
        const auto count = static_cast<Tick>(wordAt(chunk.payload, wordSize));
        recording.add(std::make_shared<const FrameBlock>(
            FrameBlock{first, count, std::string(chunk.payload.substr(2 * wordSize)), vocabulary}));
    } else if (chunk.tag == "CHNG") {
        for (const Change& change : unpack<Listing<Change>>(chunk.payload).items) {
            if (change.tick < (recording.changes().empty() ? 0 : recording.changes().back().tick)) {
                throw CorruptData("its changes are out of order");
            }
            recording.add(change);
        }
    } else if (chunk.tag == "MARK") {
        recording.bookmarks = bookmarksIn(chunk.payload);
    }
    // Any other chunk is a later build's addition, which playback can do without.
}

Recording readHeader(std::string_view& bytes, const Place& place, const Progress& progress) {
    if (!bytes.starts_with(magic)) {
        throw InputError(
            place,
            "this is not a Sandtable replay or capture; record one with 'sandtable sim MAP --record FILE'");
    }
    if (const std::uint32_t version = wordAt(bytes, magic.size()); version > replayVersion) {
        throw InputError(
            place,
            fmt::format(
                "this replay is version {}, and this Sandtable reads up to version {}; use a newer one",
                version, replayVersion));
    }
    bytes.remove_prefix(magic.size() + wordSize);
    auto header = unpack<ReplayHeader>(takeChunk(bytes).payload);
    for (std::size_t room = mostTriangles; bytes.starts_with("MESH");) {
        header.source.meshes.push_back(unpackMesh(takeChunk(bytes).payload, room));
        room -= header.source.meshes.back().mesh->faces.size();
    }
    try {
        Map map = readMap(header.source);
        // A backdrop is no part of the fight, and so is not saved. It shows if it is beside the replay.
        if (map.backdrop && place.file) {
            map.backdrop->file = std::filesystem::path(*place.file).parent_path() / map.backdrop->file;
        }
        return {std::make_shared<const Level>(std::move(map), progress),
                {header.seed, header.timeLimit, true},
                validUtf8(header.build),
                largestReplay};
    } catch (const InputError& error) {
        throw CorruptData(fmt::format("its map does not load ({})", error.what()));
    }
}

} // namespace

std::vector<Bookmark> bookmarksIn(std::string_view payload) {
    std::vector<Bookmark> bookmarks = unpack<Listing<Bookmark>>(payload).items;
    for (Bookmark& mark : bookmarks) {
        if (mark.tick < 0 || mark.tick > INT32_MAX / 20) {
            throw CorruptData("a bookmark's time is out of range");
        }
        mark.note = validUtf8(mark.note);
    }
    return bookmarks;
}

void ReplayWriter::writeHead(const Recording& recording) {
    file_.write(std::string(magic) + ai::wordOf(replayVersion));
    writeChunk("HEAD", pack(ReplayHeader{recording.build(), recording.options().seed,
                                         recording.options().timeLimit, recording.level().map.source}));
    for (const NamedMesh& mesh : recording.level().map.source.meshes) {
        writeChunk("MESH", packMesh(mesh));
    }
}

void ReplayWriter::writeChunk(std::string_view tag, std::string_view payload) {
    file_.write(ai::chunkOf(tag, payload));
}

void ReplayWriter::writeBlock(const FrameBlock& block) {
    if (std::exchange(vocabulary_, block.vocabulary) != block.vocabulary) {
        writeChunk("WORD", pack(Listing<Words>{vocabulary_->words()}));
    }
    writeChunk("REEL", ai::wordOf(static_cast<std::uint64_t>(block.first)) +
                           ai::wordOf(static_cast<std::uint64_t>(block.count)) + block.packed);
    next_ = block.end();
}

void ReplayWriter::catchUp(const Recording& recording) {
    if (!std::exchange(begun_, true)) {
        writeHead(recording);
    }
    if (const std::span<const Change> fresh = recording.changes().subspan(changes_); !fresh.empty()) {
        writeChunk("CHNG", pack(Listing<Change>{{fresh.begin(), fresh.end()}}));
        changes_ += fresh.size();
    }
    if (recording.bookmarks != bookmarks_) {
        bookmarks_ = recording.bookmarks;
        writeChunk("MARK", pack(Listing<Bookmark>{bookmarks_}));
    }
    const std::deque<FrameBlockPtr>& blocks = recording.blocks();
    for (auto block = std::partition_point(blocks.begin(), blocks.end(),
                                           [&](const FrameBlockPtr& r) { return r->first < next_; });
         block != blocks.end(); ++block) {
        writeBlock(**block);
    }
}

void ReplayWriter::follow(const Recording& recording) {
    // A player makes a change on most ticks, and they pack far better a block's worth at a time.
    if (recording.bookmarks == bookmarks_ &&
        (recording.blocks().empty() || recording.blocks().back()->end() <= next_)) {
        return;
    }
    catchUp(recording);
    if (next_ > 0) {
        file_.publish();
    }
}

void ReplayWriter::finish(const Recording& recording) {
    catchUp(recording);
    for (const FrameBlockPtr& rest : recording.lastBlocks()) {
        writeBlock(*rest);
    }
    writeChunk("DONE", {});
    file_.commit();
}

void saveReplay(const std::filesystem::path& path, const Recording& recording) {
    if (const std::shared_ptr<const HostFight>& host = recording.level().map.host) {
        writeFile(path, host->bytes + ai::chunkOf("MARK", pack(Listing<Bookmark>{recording.bookmarks})) +
                            ai::chunkOf("DONE", {}));
    } else {
        ReplayWriter(path).finish(recording);
    }
}

bool isReplay(const std::filesystem::path& path) {
    std::string start(magic.size(), 0);
    // Reading from a pipe would take the start off a map.
    if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
        std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
    }
    const std::string extension = path.extension().string();
    return start == magic || startsLikeCapture(start) || sameWord(extension, ".replay") ||
           sameWord(extension, ".capture");
}

Replay readReplay(std::string_view bytes, const Place& place, const Progress& progress) {
    if (startsLikeCapture(bytes)) {
        return readCapture(bytes, place, progress);
    }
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
            throw CorruptData("it has no frames");
        }
    } catch (const CorruptData& fault) {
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
