#include "app/session/file_watch.hpp"

#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"

#include <utility>

namespace sandtable {

namespace fs = std::filesystem;

FileWatch::FileWatch(const fs::path& file, const Map& map) : files_{file} {
    for (const SelectorDef& selector : map.rules.selectors) {
        if (const Script* script = selector.file()) {
            files_.emplace_back(script->file);
        }
    }
    files_.insert(files_.end(), map.meshFiles.begin(), map.meshFiles.end());
    files_.insert(files_.end(), map.includedFiles.begin(), map.includedFiles.end());
    if (map.backdrop) {
        files_.push_back(map.backdrop->file);
    }
    known_ = latest_ = look();
}

FileWatch::Stamps FileWatch::look() const {
    Stamps stamps;
    std::error_code ignored;
    for (const fs::path& file : files_) {
        stamps[file] = fs::last_write_time(file, ignored);
    }
    std::error_code error;
    for (fs::recursive_directory_iterator entry(dataFolder() / "assets", error);
         !files_.empty() && !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (entry->path().extension() == ".yaml") {
            stamps[entry->path()] = entry->last_write_time(ignored);
        }
    }
    return stamps;
}

bool FileWatch::changed() {
    const Stamps before = std::exchange(latest_, look());
    return before == latest_ && std::exchange(known_, latest_) != latest_;
}

} // namespace sandtable
