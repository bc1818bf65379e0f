#include "app/panels/file_dialog.hpp"

#include "app/panels/dialogs.hpp"
#include "app/panels/widgets.hpp"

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

} // namespace

std::vector<fs::path> openableIn(const fs::path& folder) {
    return listing(folder, [](const fs::path& path, bool isFolder) {
        return !isFolder && (path.extension() == ".yaml" || path.extension() == ".yml");
    });
}

void FileDialog::show(const fs::path& folder) {
    open_ = true;
    enter(folder);
}

void FileDialog::enter(const fs::path& folder) {
    std::error_code ignored;
    folder_ = fs::weakly_canonical(folder.empty() ? fs::current_path(ignored) : fs::absolute(folder, ignored),
                                   ignored);
    folders_ = listing(folder_, [](const fs::path&, bool isFolder) { return isFolder; });
    if (folder_.has_relative_path()) {
        folders_.insert(folders_.begin(), folder_ / "..");
    }
    files_ = openableIn(folder_);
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
    ImGui::BeginChild("files", {0, std::min(px(320), ImGui::GetIO().DisplaySize.y / 2)}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding);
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
    if (!beginDialog("open", "Open a map", 560, open_)) {
        return std::nullopt;
    }
    ui::row({folder_.string(), colour::muted, Font::Small}, {});
    std::optional<fs::path> picked = drawList();
    if (wantsFocus_ && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
        wantsFocus_ = false;
    }
    ImGui::SetNextItemWidth(-1);
    const bool entered = ImGui::InputTextWithHint("##path", "Click a file, or type a path", typed_.data(),
                                                  typed_.size(), ImGuiInputTextFlags_EnterReturnsTrue);
    ui::gap(4);
    if ((ui::button("Open", "", 90, true) || entered) && typed_[0] != '\0') {
        picked = folder_ / typed_.data();
    }
    ImGui::SameLine();
    open_ = !ui::button("Cancel", "", 90) && open_;

    if (std::error_code ignored; picked && fs::is_directory(*picked, ignored)) {
        enter(*picked);
        picked.reset();
    }
    open_ = open_ && !picked;
    endDialog(open_);
    return picked;
}

} // namespace sandtable
