#ifndef _WIN32

#include "engine/content/io/system.hpp"

#include "engine/content/io/file_guard.hpp"
#include "engine/content/io/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

// An output has no name until it is put in place, so nothing is left of it however the program ends.
namespace sandtable::system {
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

std::optional<FileId> idOf(int found, const struct stat& status) {
    return found == 0 ? std::optional(FileId{status.st_dev, status.st_ino}) : std::nullopt;
}

bool isOpenOn(const fs::path& path, int descriptor) {
    struct stat status {};
    const int found = fstat(descriptor, &status);
    return found == 0 && fileIdOf(path) == idOf(found, status);
}

int createFile(const fs::path& path) {
    return open(path.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, usualMode);
}

int openStream(const fs::path& path) {
    // If /dev/stdout leads to a file, opening it afresh would write over what is printed there.
    for (const int standard : {STDOUT_FILENO, STDERR_FILENO}) {
        if (isOpenOn(path, standard)) {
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

} // namespace

bool putInPlace(std::FILE*& file, const fs::path& temporary, const fs::path& target) {
    const int descriptor = fileno(file);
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

std::FILE* openOutput(const fs::path& path, const fs::path& temporary) {
    if (!temporary.empty() && access(path.c_str(), W_OK) != 0 && (errno != ENOENT || path.empty())) {
        return nullptr;
    }
    const int descriptor = temporary.empty() ? openStream(path) : openUnnamed(temporary);
    return descriptor >= 0 ? fdopen(descriptor, "wb") : nullptr;
}

std::optional<FileId> fileIdOf(const fs::path& path) {
    struct stat status {};
    const int found = stat(path.c_str(), &status);
    return idOf(found, status);
}

bool isStandardOutput(const fs::path& path) {
    return isOpenOn(path, STDOUT_FILENO);
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

fs::path programFile() {
    return "/proc/self/exe";
}

int lockFile(const fs::path& path) {
    const int lock = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return -1;
    }
    return lock;
}

void unlockFile(int lock) {
    close(lock);
}

} // namespace sandtable::system

#endif
