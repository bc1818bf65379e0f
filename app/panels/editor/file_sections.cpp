#include "app/editor/map_files.hpp"
#include "app/editor/storeys.hpp"
#include "app/editor/tools/backdrop.hpp"
#include "app/panels/editor/property_sections.hpp"
#include "app/view/image.hpp"
#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/override.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

constexpr std::array<std::string_view, 3> pictureExtensions{".png", ".jpg", ".jpeg"};
constexpr std::array<std::string_view, 3> meshExtensions{".obj", ".gltf", ".glb"};

bool isFolder(const std::filesystem::directory_entry& entry) {
    std::error_code ignored;
    return entry.is_directory(ignored);
}

void browseTo(const EditorContext& context, FileBrowsing& browsing, const std::filesystem::path& folder,
              std::span<const std::string_view> extensions) {
    std::error_code error;
    browsing = {true, std::filesystem::weakly_canonical(folder, error), {}, {}};
    for (std::filesystem::directory_iterator entry(browsing.folder, error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.') &&
            (isFolder(*entry) || findName(entry->path().extension().string(), extensions))) {
            browsing.entries.push_back(*entry);
            context.state.newText += validUtf8(name);
        }
    }
    std::ranges::sort(browsing.entries, {}, [](const auto& entry) {
        return std::pair{!isFolder(entry), entry.path()};
    });
    if (browsing.folder.has_relative_path()) {
        browsing.entries.emplace(browsing.entries.begin(), browsing.folder / "..", error);
    }
    context.state.newText += validUtf8(browsing.folder.string());
}

/// The map's own folder, or for a map that has none, the user's.
std::filesystem::path firstFolder(const Editor& editor) {
    const std::filesystem::path& map = editor.document().path();
    if (!map.empty() && !isInstalled(map)) {
        return folderOfMap(map);
    }
    std::error_code ignored;
    return std::filesystem::is_directory(userFolder(), ignored) ? userFolder() : userFolder().parent_path();
}

/// A button that opens a list of files in the panel, so that the map stays in view. Returns one on the frame
/// that it is chosen.
std::optional<std::filesystem::path> chooseFile(const EditorContext& context, FileBrowsing& browsing,
                                                const char* label, const char* help,
                                                std::span<const std::string_view> extensions) {
    if (ui::button(label, help, ui::shareOfWidth(1), browsing.open)) {
        if (browsing.open) {
            browsing.open = false;
        } else {
            browseTo(context, browsing,
                     browsing.folder.empty() ? firstFolder(context.editor) : browsing.folder, extensions);
        }
    }
    if (!browsing.open) {
        return std::nullopt;
    }
    std::optional<std::filesystem::path> picked;
    if (ui::input("##file", "Click a file, or type a path", browsing.typed) && browsing.typed[0] != '\0') {
        picked = browsing.folder / browsing.typed.data();
    }
    ui::row({validUtf8(browsing.folder.string()), colour::muted, Font::Small}, {});
    ImGui::BeginChild("files", {0, px(200)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < browsing.entries.size(); ++i) {
        const std::filesystem::directory_entry& entry = browsing.entries[i];
        Box row;
        picked = ui::pickable(static_cast<int>(i), false, px(20), row) ? entry.path() : picked;
        ui::textIn(row, 0,
                   {validUtf8(entry.path().filename().string()) + (isFolder(entry) ? "/" : ""),
                    isFolder(entry) ? colour::blue : colour::text, Font::Small});
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (std::error_code ignored; picked && std::filesystem::is_directory(*picked, ignored)) {
        browseTo(context, browsing, *picked, extensions);
        return std::nullopt;
    }
    browsing.open = !picked;
    return picked;
}

/// In pixels. Throws `InputError`.
Vec2 sizeOfPicture(const std::filesystem::path& file) {
    try {
        const ImagePtr image = loadImage(file)->levelFor(std::numeric_limits<float>::max());
        return {static_cast<float>(image->width), static_cast<float>(image->height)};
    } catch (const InputError& error) {
        const Diagnostic& first = error.diagnostics()[0];
        throw InputError(first.place, inQuotes(file.filename().string()) + ": " + first.message);
    }
}

std::optional<float> lengthControl(const EditorContext& context, const char* key, float value, Range range,
                                   const char* help) {
    const Field field = numberField(key, std::round(value * 100) / 100, range, "m", help);
    const std::optional<Node> typed = ui::control(context.state.activeControl, field, field.fallback, false);
    return typed ? std::optional(static_cast<float>(parseNumber(typed->text).value_or(value))) : std::nullopt;
}

void backdropPlaceRows(const EditorContext& context, const Box& rect) {
    for (const bool across : {true, false}) {
        const float old = across ? rect.min.x : rect.min.y;
        if (const std::optional<float> value = lengthControl(context, across ? "x" : "y", old,
                                                             {-10'000, 10'000}, "Of its top left corner.")) {
            const Vec2 shift = across ? Vec2{*value - old, 0} : Vec2{0, *value - old};
            context.apply("Move the backdrop", [rect, shift](Node& root, Items& /*selection*/) {
                placeBackdrop(root, {rect.min + shift, rect.max + shift});
            });
        }
    }
    if (const std::optional<float> width =
            lengthControl(context, "width", rect.size().x, {1, 8000}, "Its depth follows.")) {
        context.apply("Resize the backdrop",
                      [factor = *width / rect.size().x](Node& root, Items& /*selection*/) {
                          scaleBackdrop(root, factor);
                      });
    }
}

void backdropScaleRows(const EditorContext& context) {
    GestureHandler& gestures = context.gestures;
    const bool marking = gestures.brush().tool == Tool::BackdropScale;
    ui::heading("Scale", "");
    if (ui::button("Mark a known length",
                   "Drag along a wall or a scale bar of the picture, and say how long it really is.",
                   ui::shareOfWidth(1), marking)) {
        gestures.setBrush({marking ? Tool::Backdrop : Tool::BackdropScale});
    }
    const Metres marked =
        marking && gestures.stretch() ? distance(gestures.stretch()->first, gestures.stretch()->second) : 0;
    if (marked < 0.01F) {
        return;
    }
    if (const std::optional<float> real =
            lengthControl(context, "real_length", marked, {0.01, 8000}, "How long the mark really is.")) {
        context.apply("Scale the backdrop", [factor = *real / marked](Node& root, Items& /*selection*/) {
            scaleBackdrop(root, factor);
        });
        gestures.setBrush({Tool::Backdrop});
    }
}

} // namespace

void backdropSection(const EditorContext& context) {
    const std::optional<Box> rect = backdropOf(context.editor.shown());
    ui::row({"Backdrop", colour::text, Font::Title}, {});
    ui::paragraph({rect ? textIn(*context.editor.shown().field("backdrop"), "file")
                        : "A floor plan or an aerial picture to trace over. It is no part of the fight.",
                   colour::muted, Font::Small});
    if (const std::optional<Diagnostic>& warning = context.scene.scenery.backdropWarning; warning && rect) {
        ui::paragraph({warning->message, colour::yellow, Font::Small});
    }
    if (const std::optional<std::filesystem::path> file = chooseFile(
            context, context.state.pictures, rect ? "Choose another picture…" : "Choose a picture…",
            "A PNG or JPEG file. The map keeps its path, and no copy of it.", pictureExtensions)) {
        context.apply("Choose a backdrop", [file, folder = folderOfMap(context.editor.document().path())](
                                               Node& root, Items& /*selection*/) {
            setBackdrop(root, pathFromFolder(*file, folder), sizeOfPicture(*file));
        });
    }
    if (!rect) {
        return;
    }
    backdropPlaceRows(context, *rect);
    backdropScaleRows(context);
    ui::gap(10);
    const float width = ui::shareOfWidth(2);
    if (ui::button("Fit the map to it", "Makes the map end where the picture does.", width)) {
        context.apply("Resize the map", [](Node& root, Items& /*selection*/) { fitMapToBackdrop(root); });
    }
    ImGui::SameLine();
    if (ui::button("Remove", "The picture's file stays.", width)) {
        context.apply("Remove the backdrop",
                      [](Node& root, Items& /*selection*/) { removeField(root, "backdrop"); });
    }
}

void meshSection(const EditorContext& context) {
    if (const std::optional<std::filesystem::path> file =
            chooseFile(context, context.state.meshes, "Add a mesh…",
                       "An OBJ or glTF file, as one obstacle. To make a whole map of one, import it instead.",
                       meshExtensions)) {
        context.gestures.setBrush({});
        context.apply("Add a mesh",
                      [path = pathFromFolder(*file, folderOfMap(context.editor.document().path())),
                       storey = context.editor.storey()](Node& root, Items& selection) {
                          selection = {addEntry(root, Section::Obstacles,
                                                mapOf({{"kind", scalar("mesh")}, {"file", scalar(path)}}))};
                          moveToStorey(root, *selection.begin(), storey);
                      });
    }
}

void includeSection(const EditorContext& context) {
    const Node* written = context.editor.shown().field("include");
    const std::vector<Node> names =
        written == nullptr ? std::vector<Node>()
                           : (written->is(Node::Kind::Scalar) ? std::vector{*written} : written->items);
    const auto commit = [&](const char* label, std::vector<Node> list) {
        context.apply(label, [list = std::move(list)](Node& root, Items& /*selection*/) {
            setValueAt(root, KeyPath{"include"}, list.empty() ? Node{} : listOf(list));
        });
    };
    if (const std::optional<std::filesystem::path> file =
            chooseFile(context, context.state.includes, "Share another file's factions…",
                       "Includes a file or another map, for its factions, archetypes and weapons. A change "
                       "there then holds here too.",
                       std::array<std::string_view, 2>{".yaml", ".yml"})) {
        std::vector<Node> more = names;
        more.push_back(scalar(pathFromFolder(*file, folderOfMap(context.editor.document().path()))));
        commit("Include a file", std::move(more));
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        Box row;
        ui::pickable(0, false, px(20), row);
        const ImVec2 next = ImGui::GetCursorScreenPos();
        if (ui::glyphButton("×", "Stop including it", row)) {
            std::vector<Node> fewer = names;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
            commit("Stop including a file", std::move(fewer));
        }
        ui::textIn(row, 0, {"Includes " + names[i].text, colour::muted, Font::Small});
        ImGui::SetCursorScreenPos(next);
        ImGui::PopID();
    }
}

} // namespace sandtable
