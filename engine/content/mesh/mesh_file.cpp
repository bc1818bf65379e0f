#include "engine/content/mesh/mesh_file.hpp"

#include "engine/content/io/file_guard.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/mesh/gltf.hpp"
#include "engine/content/mesh/obj.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <list>
#include <mutex>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

struct FileStamp {
    fs::path path;
    std::uintmax_t size = 0;
    fs::file_time_type written;

    static FileStamp of(const fs::path& path) {
        std::error_code ignored;
        return {fs::absolute(path, ignored), fs::file_size(path, ignored),
                fs::last_write_time(path, ignored)};
    }

    /// A file's time moves in steps, so one that was written this lately could change and keep its stamp.
    bool fresh() const {
        const fs::file_time_type now = fs::file_time_type::clock::now();
        constexpr std::chrono::milliseconds step(50);
        return written > now - step && written < now + step;
    }

    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

struct ReadMesh {
    MeshPtr mesh;
    std::vector<FileStamp> stamps; ///< From before each file was read.
    bool keepable = true;
};

class MeshCache {
public:
    std::optional<ReadMesh> find(const fs::path& path) {
        const FileStamp wanted = FileStamp::of(path);
        const std::lock_guard lock(mutex_);
        const auto found = std::ranges::find_if(
            latestFirst_, [&](const ReadMesh& each) { return each.stamps[0] == wanted; });
        if (found == latestFirst_.end() || !std::ranges::all_of(found->stamps, [](const FileStamp& s) {
                return s == FileStamp::of(s.path);
            })) {
            return std::nullopt;
        }
        latestFirst_.splice(latestFirst_.begin(), latestFirst_, found);
        return *found;
    }

    /// Keeps as many triangles as one map can have.
    void add(const ReadMesh& read) {
        constexpr std::size_t mostFiles = 1000;
        const std::lock_guard lock(mutex_);
        latestFirst_.remove_if(
            [&](const ReadMesh& each) { return each.stamps[0].path == read.stamps[0].path; });
        latestFirst_.push_front(read);
        std::size_t triangles = 0;
        std::size_t files = 0;
        latestFirst_.remove_if([&](const ReadMesh& each) {
            triangles += each.mesh->faces.size();
            return triangles > mostTriangles || ++files > mostFiles;
        });
    }

private:
    std::mutex mutex_;
    std::list<ReadMesh> latestFirst_;
};

ReadMesh readMeshFile(const fs::path& path) {
    const Place place = Place::startOf(path.string());
    ReadMesh read;
    const auto bytesOf = [&](const fs::path& file) {
        // Opening a pipe would wait for ever.
        if (std::error_code ignored; fs::exists(file, ignored) && !fs::is_regular_file(file, ignored)) {
            throw InputError(Place::startOf(file.string()), "cannot read this, as it is not a plain file");
        }
        read.stamps.push_back(FileStamp::of(file));
        read.keepable = read.keepable && !read.stamps.back().fresh();
        std::string bytes = readBytes(file, largestMeshFile);
        if (bytes.starts_with("version https://git-lfs")) {
            throw InputError(Place::startOf(file.string()),
                             "this is a Git LFS pointer, and not the file itself; run 'git lfs pull'");
        }
        return bytes;
    };
    const auto bufferOf = [&](const std::string& name) {
        const fs::path file = path.parent_path() / name;
        if (std::error_code ignored; !fs::exists(file, ignored)) {
            throw InputError(place,
                             fmt::format("cannot find {}, which holds this file's geometry; put it beside "
                                         "this one",
                                         inQuotes(name)));
        }
        return bytesOf(file);
    };
    read.mesh = std::make_shared<const Mesh>(sameWord(path.extension().string(), ".obj")
                                                 ? readObj(bytesOf(path), place)
                                                 : readGltf(bytesOf(path), place, bufferOf));
    return read;
}

} // namespace

bool isMeshFile(const fs::path& path) {
    const std::string extension = lowerCased(path.extension().string());
    return extension == ".obj" || extension == ".gltf" || extension == ".glb";
}

MeshFile loadMesh(const fs::path& path) {
    static MeshCache cache;
    std::optional<ReadMesh> read = cache.find(path);
    if (!read) {
        read = readMeshFile(path);
        if (read->keepable) {
            cache.add(*read);
        }
    }
    MeshFile file{read->mesh, {}};
    for (const FileStamp& stamp : read->stamps) {
        FileGuard::noteInput(stamp.path);
        file.files.push_back(stamp.path);
    }
    return file;
}

} // namespace sandtable
