#include "app/panels/common/file_dialog.hpp"

#include "app/panels/common/dialogs.hpp"
#include "app/panels/common/widgets.hpp"
#include "engine/importer/importer.hpp"
#include <utility>

namespace sandtable {
namespace {

namespace fs = std::filesystem;

template <class Wanted>
std::vector<fs::path> listing(const fs::path& folder, Wanted wanted) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code ignored;
        if (!entry->path().filename().string().starts_with('.') &&
            wanted(entry->path(), entry->is_directory(ignored))) {
            paths.push_back(entry->path());
        }
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::vector<fs::path> openableIn(const fs::path& folder) {
    return listing(folder, [](const fs::path& path, bool isFolder) {
        return !isFolder &&
               (path.extension() == ".yaml" || path.extension() == ".yml" || path.extension() == ".replay" ||
                path.extension() == ".capture" || isForeignLevel(path));
    });
}

} // namespace

void FileDialog::show(const fs::path& folder, bool importing) {
    open_ = true;
    importing_ = importing;
    title_ = importing ? "Import a mesh, or a tabletop, Tiled or Moving AI map"
                       : "Open a map, a replay or a capture";
    extension_.clear();
    doomed_.clear();
    chosen_.clear();
    refusal_.clear();
    enter(folder);
}

void FileDialog::showSave(const std::string& title, const fs::path& suggested) {
    show(suggested.parent_path());
    title_ = title;
    extension_ = suggested.extension().string();
    enter(folder_);
    typed_ = {};
    suggested.filename().string().copy(typed_.data(), typed_.size() - 1);
}

void FileDialog::refuse(const std::string& reason) {
    refusal_ = reason;
    doomed_.clear();
    open_ = true;
    wantsFocus_ = true;
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(folder.empty() ? fs::current_path(ignored) : fs::absolute(folder, ignored),
                                   ignored);
    folders_ = listing(folder_, [](const fs::path&, bool isFolder) { return isFolder; });
    if (folder_.has_relative_path()) {
        folders_.insert(folders_.begin(), folder_ / "..");
    }
    files_ = extension_.empty() && !importing_
                 ? openableIn(folder_)
                 : listing(folder_, [&](const fs::path& path, bool isFolder) {
                       return !isFolder && (importing_ ? isImportable(path) : path.extension() == extension_);
                   });
    typed_[0] = '\0';
    wantsFocus_ = true;
}

std::string FileDialog::names() const {
    std::string text = folder_.string() + typed_.data();
    for (const std::vector<fs::path>* paths : {&folders_, &files_}) {
        for (const fs::path& path : *paths) {
            text += path.filename().string();
        }
    }
    return text;
}

std::optional<fs::path> FileDialog::drawList() {
    std::optional<fs::path> picked;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colour::bar);
    gui::beginPaddedChild("files", {0, std::min(px(320), ImGui::GetIO().DisplaySize.y / 2)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < folders_.size() + files_.size(); ++i) {
        const bool isFolder = i < folders_.size();
        const fs::path& path = isFolder ? folders_[i] : files_[i - folders_.size()];
        Box box;
        if (ui::pickable(static_cast<int>(i), false, px(24), box)) {
            picked = path;
        }
        ui::textIn(
            box, 0,
            {path.filename().string() + (isFolder ? "/" : ""), isFolder ? colour::blue : colour::text});
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleColor();
    return picked;
}

std::optional<fs::path> FileDialog::draw() {
    if (!beginDialog("open", title_, 560, open_)) {
        return std::nullopt;
    }
    ui::row({folder_.string(), colour::muted, Font::Small}, {});
    std::optional<fs::path> picked = drawList();
    if (wantsFocus_ && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        wantsFocus_ = false;
    }
    ImGui::SetNextItemWidth(-1);
    const bool entered =
        ImGui::InputTextWithHint("##path", "Click a file, or type a path", typed_.data(), typed_.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (!doomed_.empty()) {
        ui::paragraph(
            {doomed_.filename().string() + " exists. Choose it again to replace it.", colour::yellow});
    } else if (!refusal_.empty()) {
        ui::paragraph({refusal_, colour::red});
    }
    ui::gap(4);
    if ((ui::button(extension_.empty() ? "Open" : "Save", "", 90, true) || entered) && typed_[0] != '\0') {
        picked = folder_ / typed_.data();
    }
    ImGui::SameLine();
    open_ = !ui::button("Cancel", "", 90) && open_;

    if (std::error_code ignored; picked && fs::is_directory(*picked, ignored)) {
        enter(*picked);
        picked.reset();
    }
    if (picked && !extension_.empty()) {
        *picked += picked->has_extension() ? "" : extension_;
        if (std::error_code ignored;
            fs::exists(*picked, ignored) && std::exchange(doomed_, *picked) != *picked) {
            picked.reset();
            wantsFocus_ = true;
        }
    }
    chosen_ = picked.value_or(chosen_);
    open_ = open_ && !picked;
    endDialog(open_);
    return picked;
}

} // namespace sandtable
