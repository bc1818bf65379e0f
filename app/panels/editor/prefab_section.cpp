#include "app/panels/editor/property_sections.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/format.h>

namespace sandtable {

void prefabSection(const EditorContext& context) {
    EditorPanelState& state = context.state;
    if (!state.prefabs) {
        state.prefabs = listPrefabs(prefabFolder());
        for (const PrefabFile& file : *state.prefabs) {
            state.newText += file.name;
        }
    }
    const Prefab* inHand = context.gestures.prefab();
    ui::row({"Prefabs", colour::text, Font::Title}, {});
    for (std::size_t i = 0; i < state.prefabs->size(); ++i) {
        const PrefabFile& file = (*state.prefabs)[i];
        if (!file.stock && (i == 0 || (*state.prefabs)[i - 1].stock)) {
            ui::heading("Your own", "They are files in " + prefabFolder().string());
        }
        Box row;
        if (ui::pickable(static_cast<int>(i), inHand != nullptr && inHand->path == file.path, px(20), row)) {
            context.attempt([&gestures = context.gestures, path = file.path](Editor& editor) {
                gestures.setPrefab(loadPrefab(path, editor));
            });
        }
        ui::textIn(row, 0, {file.stock ? asTitle(file.name) : file.name, colour::text, Font::Small});
    }
    ui::gap(6);
    if (inHand != nullptr && !inHand->description.empty()) {
        ui::paragraph({inHand->description, colour::text, Font::Small});
    }
    ui::paragraph(
        {"To make your own, select some things and give them a name at the foot of their properties.",
         colour::muted, Font::Small});
}

void savePrefabRow(const EditorContext& context) {
    EditorPanelState& state = context.state;
    const bool entered =
        ui::input("##prefab", "To save it as a prefab, type a name and Enter", state.prefabName);
    if (!entered) {
        return;
    }
    context.attempt([&state](Editor& editor) {
        const std::filesystem::path path = prefabPath(prefabFolder(), state.prefabName.data());
        const std::string name = inQuotes(path.stem().string());
        editor.refuse({});
        if (std::error_code ignored;
            std::filesystem::exists(path, ignored) && std::exchange(state.doomedPrefab, path) != path) {
            editor.setRemark(
                fmt::format("You have a prefab called {}. Enter the name again to replace it.", name));
            return;
        }
        savePrefab(editor, path);
        editor.setRemark(fmt::format("Saved {}. The Prefab tool (T) stamps it.", name));
        state.prefabName = {};
        state.doomedPrefab.clear();
    });
}

} // namespace sandtable
