#pragma once

#include "app/panels/common/file_dialog.hpp"
#include "app/workspace/app_state.hpp"

namespace sandtable {

/// Asks the user for a file to read or to write, and then runs the action that wanted it.
class FilePrompt {
public:
    using Action = std::function<void(const std::filesystem::path&)>;

    FilePrompt(AppState& app, const Session& session) : app_(app), session_(session) {}

    void askToOpen(Action open);
    /// As `askToOpen`, for the formats that can be imported.
    void askToImport(Action open);
    /// If `write` throws `InputError`, the dialog comes back with the reason.
    void askToSave(const std::string& title, const std::filesystem::path& suggested, Action write);
    /// Writes to `path` at once, and asks for another place only if that fails.
    void saveOrAsk(const std::string& title, const std::filesystem::path& path, const Action& write);
    /// Brings the dialog back with the reason why a file was not written.
    void refuse(const std::string& reason) { dialog_.refuse(reason); }
    /// Whether the action that is running was started by the user's choice of this file.
    bool answering(const std::filesystem::path& path) const { return answering_ && dialog_.chosen() == path; }
    /// Makes the file's folder the usual one.
    void rememberFolderOf(const std::filesystem::path& path) { lastFolder_ = path.parent_path(); }
    /// Remembers the file's folder, and tells the user in the top bar that it was written.
    void noteWritten(const std::filesystem::path& path);
    /// Where a dialog starts: the last folder written to, else the open file's if that is the user's own,
    /// else `userFolder`.
    std::filesystem::path usualFolder() const;

    void draw();
    void close() { dialog_ = {}; }
    bool open() const { return dialog_.open(); }
    /// The names on show, for the fonts to cover.
    std::string text() const { return dialog_.open() ? dialog_.names() : ""; }

private:
    /// Throws `InputError` if the fight is being recorded to this file.
    void checkNotRecording(const std::filesystem::path& path) const;

    AppState& app_;
    const Session& session_;
    FileDialog dialog_;
    Action action_;
    bool answering_ = false;
    std::filesystem::path lastFolder_;
};

/// A command's label as the title of its dialog.
std::string dialogTitle(Command command);

} // namespace sandtable
