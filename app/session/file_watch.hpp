#pragma once

#include "engine/content/map/map.hpp"

#include <map>

namespace sandtable {

/// Notices when a map, a file that it names or the stock assets change on disk.
class FileWatch {
public:
    /// Watches nothing.
    FileWatch() = default;
    FileWatch(const std::filesystem::path& file, const Map& map);

    /// True once for each change, at the first call that finds it the same as the call before did, so that a
    /// file is not read while it is half written.
    bool changed();

private:
    using Stamps = std::map<std::filesystem::path, std::filesystem::file_time_type>;

    Stamps look() const;

    std::vector<std::filesystem::path> files_;
    Stamps known_;
    Stamps latest_;
};

} // namespace sandtable
