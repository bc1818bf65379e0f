#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

namespace sandtable {

/// Lets the user browse to a file, or type its path.
class FileDialog {
public:
    /// With `importing`, it lists the files that can be imported instead of those that can be opened.
    void show(const std::filesystem::path& folder, bool importing = false);
    /// Asks where to write. The name that is typed gets the extension of `suggested` if it has none.
    void showSave(const std::string& title, const std::filesystem::path& suggested);
    /// The file, on the frame that it is chosen.
    std::optional<std::filesystem::path> draw();

    bool open() const { return open_; }
    /// All the names on show, so that the fonts can cover them.
    std::string names() const;

private:
    void enter(const std::filesystem::path& folder);
    std::optional<std::filesystem::path> drawList();

    std::string title_;
    std::string extension_;        ///< Empty unless it is saving.
    std::filesystem::path doomed_; ///< The file that the user has been warned he would replace.
    bool importing_ = false;
    bool open_ = false;
    bool wantsFocus_ = false;
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> folders_;
    std::vector<std::filesystem::path> files_;
    std::array<char, 4096> typed_{};
};

} // namespace sandtable
