#include "engine/content/io/file_guard.hpp"
#include "engine/content/io/files.hpp"
#include "engine/content/io/system.hpp"
#include <cerrno>
#include <fmt/core.h>
#include <random>
#include <utility>

namespace sandtable {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), target_(linkTarget(path_)) {
    FileGuard::claimOutput(path_);
    if (!isStream(path_)) {
        std::random_device dice;
        temporary_ = target_.parent_path() / fmt::format(".sandtable-{:08x}{:08x}.tmp", dice(), dice());
    }
    file_ = system::openOutput(path_, temporary_);
    if (file_ == nullptr) {
        fail();
    }
}

OutputFile::~OutputFile() {
    if (file_ != nullptr) {
        static_cast<void>(std::fclose(file_));
    }
    if (std::error_code ignored; !temporary_.empty()) {
        fs::remove(temporary_, ignored);
    }
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) {
        fail();
    }
}

void OutputFile::publish() {
    if (std::fflush(file_) != 0 || (!temporary_.empty() && !system::putInPlace(file_, temporary_, target_))) {
        fail();
    }
    temporary_.clear();
}

void OutputFile::commit() {
    publish();
    if (std::fclose(std::exchange(file_, nullptr)) != 0) {
        fail();
    }
}

void OutputFile::fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw InputError(Place::startOf(path_.string()), "cannot write the file: " + cause);
}

void writeFile(const fs::path& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace sandtable
