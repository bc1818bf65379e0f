#include "engine/content/io/file_guard.hpp"
#include "engine/content/io/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <utility>

// An output has no name until it is put in place, so nothing is left of it however the program ends.
namespace sandtable {
namespace {

namespace fs = std::filesystem;

constexpr mode_t usualMode = 0666;

/// Puts off the signals of this thread, for the moment in which a file has its temporary name.
class SignalsHeld {
public:
    SignalsHeld() {
        sigset_t all;
        sigfillset(&all);
        pthread_sigmask(SIG_BLOCK, &all, &before_);
    }
    SignalsHeld(const SignalsHeld&) = delete;
    SignalsHeld& operator=(const SignalsHeld&) = delete;
    ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t before_{};
};

int createFile(const fs::path& path) {
    return open(path.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, usualMode);
}

int openStream(const fs::path& path) {
    // If /dev/stdout leads to a file, opening it afresh would write over what is printed there.
    for (const int standard : {STDOUT_FILENO, STDERR_FILENO}) {
        if (isOpenAs(path, standard)) {
            return dup(standard);
        }
    }
    return open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC);
}

/// A file with no name, in the folder of `temporary`.
int openUnnamed(const fs::path& temporary) {
    int descriptor = open(temporary.parent_path().c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, usualMode);
    // NFS and FAT have no unnamed files, but keep an open one that has lost its name.
    if (descriptor < 0 && (errno == EOPNOTSUPP || errno == EISDIR)) {
        const SignalsHeld held;
        descriptor = createFile(temporary);
        if (descriptor >= 0) {
            unlink(temporary.c_str());
        }
    }
    return descriptor;
}

/// For a file that cannot be given a name: copies it to `path`, and makes the descriptor that of the copy.
bool moveToCopy(int descriptor, const fs::path& path) {
    const int copy = createFile(path);
    if (copy < 0) {
        return false;
    }
    off_t offset = 0;
    ssize_t sent = 1;
    while (sent > 0) {
        sent = sendfile(copy, descriptor, &offset, 64 * megabyte);
    }
    const bool moved = sent == 0 && fsync(copy) == 0 && dup3(copy, descriptor, O_CLOEXEC) >= 0;
    close(copy);
    return moved;
}

/// Makes an unnamed file the `target`, with the permissions of any old one. Sets `errno` on failure.
bool putInPlace(int descriptor, const fs::path& temporary, const fs::path& target) {
    const auto linkAs = [self = fmt::format("/proc/self/fd/{}", descriptor)](const fs::path& name) {
        return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
    };
    if (fsync(descriptor) != 0) {
        return false;
    }
    if (linkAs(target)) {
        return true;
    }
    // Only a rename replaces a file in one step, and that needs a name to start from.
    const SignalsHeld held;
    if (linkAs(temporary) || moveToCopy(descriptor, temporary)) {
        if (struct stat old{}; stat(target.c_str(), &old) == 0) {
            fchmod(descriptor, old.st_mode);
        }
        if (std::rename(temporary.c_str(), target.c_str()) == 0) {
            return true;
        }
    }
    const int cause = errno;
    unlink(temporary.c_str());
    errno = cause;
    return false;
}

} // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), target_(linkTarget(path_)) {
    FileGuard::claimOutput(path_);
    const bool stream = isStream(path_);
    if (!stream && access(path_.c_str(), W_OK) != 0 && (errno != ENOENT || path_.empty())) {
        fail();
    }
    if (!stream) {
        temporary_ = target_.parent_path() /
                     fmt::format(".sandtable-{}-{}.tmp", getpid(), static_cast<const void*>(this));
    }
    const int descriptor = stream ? openStream(path_) : openUnnamed(temporary_);
    file_ = descriptor >= 0 ? fdopen(descriptor, "wb") : nullptr;
    if (file_ == nullptr) {
        fail();
    }
}

OutputFile::~OutputFile() {
    if (file_ != nullptr) {
        static_cast<void>(std::fclose(file_));
    }
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) {
        fail();
    }
}

void OutputFile::publish() {
    if (std::fflush(file_) != 0 || (!temporary_.empty() && !putInPlace(fileno(file_), temporary_, target_))) {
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
