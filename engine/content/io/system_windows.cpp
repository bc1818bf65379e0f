#ifdef _WIN32

#include "engine/content/io/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/locking.h>
#include <sys/stat.h>

#include <cstdlib>

// This is compiled by `./run ports`, and has never been run.
namespace sandtable::system {

namespace fs = std::filesystem;

std::FILE* openOutput(const fs::path& path, const fs::path& temporary) {
    return _wfopen((temporary.empty() ? path : temporary).c_str(), L"wb");
}

bool putInPlace(std::FILE*& file, const fs::path& temporary, const fs::path& target) {
    // Windows renames no file that is open.
    std::fclose(file);
    std::error_code error;
    fs::rename(temporary, target, error);
    file = _wfopen((error ? temporary : target).c_str(), L"ab");
    errno = error ? EACCES : errno;
    return !error && file != nullptr;
}

std::optional<FileId> fileIdOf(const fs::path& path) {
    std::error_code missing;
    const fs::path real = fs::canonical(path, missing);
    return missing ? std::nullopt : std::optional(FileId{fs::hash_value(real), 0});
}

bool isStandardOutput(const fs::path& /*path*/) {
    return false; // The shell keeps others from writing to it anyway.
}

bool errorsGoToTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

fs::path programFile() {
    return _pgmptr;
}

int lockFile(const fs::path& path) {
    // The byte that is locked lies far past the end, so that the file can still be written.
    constexpr long farOff = 1L << 30U;
    const int lock = _wopen(path.c_str(), _O_RDWR | _O_CREAT, _S_IREAD | _S_IWRITE);
    if (lock >= 0 && (_lseek(lock, farOff, SEEK_SET) < 0 || _locking(lock, _LK_NBLCK, 1) != 0)) {
        _close(lock);
        return -1;
    }
    return lock;
}

void unlockFile(int lock) {
    _close(lock);
}

} // namespace sandtable::system

#endif
