#include "app/panels/editor/editor_context.hpp"

#include <fmt/format.h>

namespace sandtable {

void EditorContext::goTo(const Item& item, std::optional<Vec2> spot) const {
    select({item});
    gestures.setBrush({});
    actions.emplace_back(
        [item, spot](Editor& target) { target.showStorey(target.storeyToShow(item, spot)); });
    const std::optional<Box> box = spot ? around(*spot, 1) : boundsOf(editor.shown(), {item});
    if (box && !common.camera.visible().contains(box->centre())) {
        common.camera.centreOn(box->centre());
    }
}

void EditorContext::attempt(std::function<void(Editor&)> action) const {
    actions.emplace_back([action = std::move(action)](Editor& target) {
        try {
            action(target);
        } catch (const InputError& error) {
            const Diagnostic& first = error.diagnostics()[0];
            const bool inText = first.place.line > 1 || first.place.column > 1;
            target.refuse(inText && first.place.file != target.shown().place.file
                              ? fmt::format("line {} of {}: {}", first.place.line,
                                            std::filesystem::path(*first.place.file).filename().string(),
                                            first.message)
                              : first.message);
        }
    });
}

std::span<const SelectionAction> selectionActions() {
    static constexpr auto actions = std::to_array<SelectionAction>({
        {"Move up", "Shift+PageUp", "Moves it up a storey", [](Editor& e) { e.raiseSelection(1, false); }},
        {"Copy up", "Ctrl+PageUp", "Copies it onto the storey above",
         [](Editor& e) { e.raiseSelection(1, true); }},
        {"Group", "Ctrl+Shift+G",
         "A click on any of them then selects them all, and a double click picks one",
         [](Editor& e) { e.groupSelection(); }},
        {"Move down", "Shift+PageDown", "Moves it down a storey",
         [](Editor& e) { e.raiseSelection(-1, false); }},
        {"Copy down", "Ctrl+PageDown", "Copies it onto the storey below",
         [](Editor& e) { e.raiseSelection(-1, true); }},
        {"Ungroup", "Ctrl+U", "Takes it out of its group", [](Editor& e) { e.ungroupSelection(); }},
    });
    return actions;
}

} // namespace sandtable
