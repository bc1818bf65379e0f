#include "engine/content/io/file_guard.hpp"

#include "engine/content/io/diagnostic.hpp"

#include <fmt/core.h>

#include "engine/content/io/system.hpp"
#include <utility>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

thread_local FileGuard* activeGuard = nullptr;

using system::FileId;
using system::fileIdOf;

/// Two files that do not exist yet are the same if they have one name in one folder.
bool sameFile(const fs::path& one, const fs::path& other) {
    if (const std::optional<FileId> id = fileIdOf(one)) {
        return id == fileIdOf(other);
    }
    const fs::path first = linkTarget(one);
    const fs::path second = linkTarget(other);
    return first.filename() == second.filename() &&
           fileIdOf(first.parent_path()) == fileIdOf(second.parent_path());
}

} // namespace

FileGuard::FileGuard() : outer_(std::exchange(activeGuard, this)) {}

FileGuard::~FileGuard() {
    activeGuard = outer_;
}

void FileGuard::noteInput(const fs::path& path) {
    if (std::error_code ignored; activeGuard != nullptr && fs::is_regular_file(path, ignored)) {
        activeGuard->inputs_.insert(path);
    }
}

void FileGuard::claimOutput(const fs::path& path) {
    // A terminal or /dev/null may take any number of outputs.
    if (std::error_code ignored; activeGuard == nullptr || fs::is_character_file(path, ignored)) {
        return;
    }
    const auto refuse = [&](const std::string& why) {
        throw InputError(Place::startOf(path.string()), why + "; name another file");
    };
    for (const fs::path& input : activeGuard->inputs_) {
        if (sameFile(input, path)) {
            refuse(fmt::format("this is the input '{}', and writing to it would destroy it", input.string()));
        }
    }
    for (const fs::path& output : activeGuard->outputs_) {
        if (sameFile(output, path)) {
            refuse(fmt::format("this and the output '{}' name the same file", output.string()));
        }
    }
    if (!isStream(path) && system::isStandardOutput(path)) {
        refuse("standard output goes to this file too, so what is printed would be lost");
    }
    activeGuard->outputs_.push_back(path);
}

bool isStream(const fs::path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    // Names under /dev stand for open streams, even when those lead to regular files.
    const bool device = path.string().starts_with("/dev/") && !path.string().starts_with("/dev/shm/");
    return fs::exists(status) && (device || !fs::is_regular_file(status));
}

fs::path linkTarget(fs::path path) {
    constexpr int longestChain = 40;
    std::error_code ignored;
    for (int i = 0; i < longestChain && fs::is_symlink(path, ignored); ++i) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return fs::absolute(path, ignored);
}

} // namespace sandtable
