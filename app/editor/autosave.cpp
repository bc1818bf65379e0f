#include "app/editor/autosave.hpp"

#include <fmt/format.h>
#include <fstream>

#include "engine/content/io/files.hpp"
#include "engine/content/io/system.hpp"

namespace sandtable {
namespace {

std::filesystem::path withSuffix(std::filesystem::path stem, const char* suffix) {
    return stem += suffix;
}

} // namespace

bool Autosave::lock(const std::filesystem::path& stem) {
    lock_ = system::lockFile(withSuffix(stem, ".origin"));
    stem_ = stem;
    return lock_ >= 0;
}

void Autosave::release() {
    if (lock_ >= 0) {
        system::unlockFile(lock_);
    }
    lock_ = -1;
    kept_.reset();
}

void Autosave::keep(const Document& document) {
    if (!document.dirty()) {
        discard();
    }
    if (!document.dirty() || folder_.empty() || kept_ == document.text()) {
        return;
    }
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    constexpr int mostCopies = 1000;
    for (int n = 1; lock_ < 0 && n < mostCopies; ++n) {
        const std::filesystem::path stem = folder_ / fmt::format("map-{}", n);
        if (!std::filesystem::exists(withSuffix(stem, ".yaml"), ignored)) {
            lock(stem);
        }
    }
    kept_ = document.text(); // So that a failure is told once for each edit.
    if (lock_ < 0) {
        throw InputError(Place::startOf(folder_.string()), "cannot write in this folder");
    }
    std::ofstream(withSuffix(stem_, ".origin"), std::ios::binary)
        << (document.path().empty() ? "" : std::filesystem::absolute(document.path(), ignored).string());
    writeFile(withSuffix(stem_, ".yaml"), document.text());
}

void Autosave::discard() {
    if (std::error_code ignored; lock_ >= 0) {
        std::filesystem::remove(withSuffix(stem_, ".yaml"), ignored);
        std::filesystem::remove(withSuffix(stem_, ".origin"), ignored);
    }
    release();
}

std::optional<Document> Autosave::recover() {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error);
         lock_ < 0 && !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        if (entry->path().extension() != ".yaml" ||
            !lock(std::filesystem::path(entry->path()).replace_extension())) {
            continue;
        }
        try {
            return Document::recovered(readText(entry->path(), largestYamlFile),
                                       readBytes(withSuffix(stem_, ".origin"), megabyte),
                                       entry->last_write_time(error));
        } catch (const InputError&) {
            release();
        }
    }
    return std::nullopt;
}

} // namespace sandtable
