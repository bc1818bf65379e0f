#pragma once

#include <filesystem>

#include "engine/content/yaml/yaml_patch.hpp"

namespace sandtable {

/// The text of a map file that is being edited, with every earlier version of it.
class Document {
public:
    /// An empty field.
    Document();
    /// Throws `InputError`.
    static Document open(const std::filesystem::path& path);
    /// Text that no file holds, which is to be saved at `path` if that is not empty. Throws `InputError`.
    static Document unsaved(std::string text, const std::filesystem::path& path);

    /// Unsaved text that dates from `edited`. A file that is newer than that counts as changed on disk.
    static Document recovered(std::string text, const std::filesystem::path& path,
                              std::filesystem::file_time_type edited);

    const Node& root() const { return yaml_.root; }
    const std::string& text() const { return yaml_.text; }
    /// Empty until it has a file.
    const std::filesystem::path& path() const { return path_; }
    std::string name() const { return path_.empty() ? "untitled.yaml" : path_.filename().string(); }
    bool dirty() const { return text() != savedText_; }

    /// One step, unless nothing changes; returns which. Throws `InputError` past the limits of a file.
    bool change(const Node& wanted);
    /// Each returns false if there is no such step.
    bool undo();
    bool redo();

    /// In the encoding that the file came in.
    std::string bytes() const;
    /// Whether something else has written the file since it was read or saved.
    bool changedOnDisk() const;
    /// In another folder, the paths of its backdrop and its meshes are rewritten, in every version. Throws
    /// `InputError`, and then the old file is whole.
    void saveAs(const std::filesystem::path& path);

private:
    /// Replaces `length` bytes at `at` with `text`.
    struct Splice {
        std::size_t at = 0;
        std::size_t length = 0;
        std::string text;
    };

    Place start() const { return Place::startOf(path_.empty() ? name() : path_.string()); }
    /// Takes new text, and returns the way back.
    Splice adopt(YamlText next);
    void moveFiles(const std::filesystem::path& folder);
    bool travel(std::vector<Splice>& from, std::vector<Splice>& to);

    std::filesystem::path path_;
    YamlText yaml_;
    std::string savedText_;
    std::string savedBytes_;
    std::vector<Splice> past_;
    std::vector<Splice> future_;
};

} // namespace sandtable
