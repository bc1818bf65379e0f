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
    /// Opens the dialog as it was last left, with the reason why its file could not be used.
    void refuse(const std::string& reason);
    /// The file, on the frame that it is chosen.
    std::optional<std::filesystem::path> draw();

    bool open() const { return open_; }
    /// The file that was chosen, until the dialog is next shown.
    const std::filesystem::path& chosen() const { return chosen_; }
    /// All the names on show, so that the fonts can cover them.
    std::string names() const;

private:
    void enter(const std::filesystem::path& folder);
    std::optional<std::filesystem::path> drawList();

    std::string title_;
    std::string extension_;        ///< Empty unless it is saving.
    std::filesystem::path doomed_; ///< The file that the user has been warned he would replace.
    std::filesystem::path chosen_;
    std::string refusal_;
    bool importing_ = false;
    bool open_ = false;
    bool wantsFocus_ = false;
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> folders_;
    std::vector<std::filesystem::path> files_;
    std::array<char, 4096> typed_{};
};

} // namespace sandtable
