#pragma once

#include "engine/content/io/files.hpp"
#include "engine/replay/recording.hpp"

namespace sandtable {

inline constexpr std::uint32_t replayVersion = 1;

/// Writes a recording to a file while it grows. Failures throw `InputError`.
class ReplayWriter {
public:
    explicit ReplayWriter(const std::filesystem::path& path) : file_(path) {}

    /// Writes what the recording has gained. From the first frames on, the file plays even if the program is
    /// killed.
    void follow(const Recording& recording);
    void finish(const Recording& recording);

private:
    void writeHead(const Recording& recording);
    void catchUp(const Recording& recording);
    void writeBlock(const FrameBlock& block);
    void writeChunk(std::string_view tag, std::string_view payload);

    OutputFile file_;
    bool begun_ = false;
    Tick next_ = 0;
    std::size_t changes_ = 0;
    std::vector<Bookmark> bookmarks_;
    std::shared_ptr<const Vocabulary> vocabulary_;
};

/// Replaces any old file only once the new one is whole. A capture stays a capture, and gains the bookmarks.
void saveReplay(const std::filesystem::path& path, const Recording& recording);

struct Replay {
    Recording recording; ///< Never empty.
    std::string damage;  ///< Why it stops short, if it does.
};

/// Those of a "MARK" chunk. Throws `CorruptData`.
std::vector<Bookmark> bookmarksIn(std::string_view payload);
/// Whether a file is meant to be a replay or a capture, by its start or its name.
bool isReplay(const std::filesystem::path& path);
/// Reads as much as is sound. Throws `InputError` if that is not even one frame, or the file is foreign or
/// too new.
Replay readReplay(std::string_view bytes, const Place& place, const Progress& progress = {});
Replay loadReplay(const std::filesystem::path& path, const Progress& progress = {});

} // namespace sandtable
