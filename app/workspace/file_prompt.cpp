#include "app/workspace/file_prompt.hpp"

#include "engine/content/io/folders.hpp"

namespace sandtable {

std::string dialogTitle(Command command) {
    const std::string label = infoOf(command).label;
    return label.substr(0, label.find("…"));
}

void FilePrompt::askToOpen(Action open) {
    action_ = std::move(open);
    dialog_.show(usualFolder());
}

void FilePrompt::askToImport(Action open) {
    action_ = std::move(open);
    dialog_.show(usualFolder(), true);
}

void FilePrompt::askToSave(const std::string& title, const std::filesystem::path& suggested, Action write) {
    action_ = [this, write = std::move(write)](const std::filesystem::path& path) {
        try {
            checkNotRecording(path);
            write(path);
        } catch (const InputError& error) {
            refuse(error.what());
        }
    };
    dialog_.showSave(title, suggested);
}

void FilePrompt::saveOrAsk(const std::string& title, const std::filesystem::path& path, const Action& write) {
    try {
        checkNotRecording(path);
        write(path);
    } catch (const InputError& error) {
        askToSave(title, path, write);
        refuse(error.what());
    }
}

void FilePrompt::checkNotRecording(const std::filesystem::path& path) const {
    if (session_.branch().recordingTo(path)) {
        throw InputError(Place::startOf(path.string()),
                         "the fight is being recorded to this file; stop that first, or choose another name");
    }
}

void FilePrompt::noteWritten(const std::filesystem::path& path) {
    rememberFolderOf(path);
    app_.messages.receipt = "wrote " + path.filename().string();
}

std::filesystem::path FilePrompt::usualFolder() const {
    if (!lastFolder_.empty()) {
        return lastFolder_;
    }
    std::error_code ignored;
    std::filesystem::path beside = std::filesystem::absolute(app_.file.path, ignored).parent_path();
    if (std::filesystem::is_regular_file(app_.file.path, ignored) && !isInstalled(app_.file.path) &&
        !std::filesystem::equivalent(beside, dataFolder() / "maps", ignored)) {
        return beside;
    }
    std::filesystem::create_directories(userFolder(), ignored);
    return userFolder();
}

void FilePrompt::draw() {
    if (const std::optional<std::filesystem::path> picked = dialog_.draw()) {
        // The action is copied because it may ask for another file, which replaces `action_`.
        const Action action = action_;
        answering_ = true;
        action(*picked);
        answering_ = false;
    }
}

} // namespace sandtable
