#include <fmt/format.h>

#include "app/editor/groups.hpp"
#include "app/editor/storeys.hpp"
#include "app/panels/editor/editor_context.hpp"
#include "engine/content/io/text.hpp"

namespace sandtable {
namespace {

struct OutlineRow {
    Item item; ///< For a group, its first entry.
    int depth = 0;
    Items group{}; ///< The entries of a group, if this is its row.
};

bool isAnyPartSelected(const Editor& editor, const Item& whole) {
    const auto next = editor.selection().lower_bound(whole);
    return next != editor.selection().end() && next->whole() == whole;
}

void addEntryRows(const Editor& editor, const Item& whole, int depth, std::vector<OutlineRow>& rows) {
    for (const Item& part :
         isAnyPartSelected(editor, whole) ? partsOf(editor.shown(), whole) : std::vector{whole}) {
        rows.push_back({part, depth + (part == whole ? 0 : 1)});
    }
}

/// Groups and squads come first, as there may be thousands of obstacles. A row opens while it is selected.
std::vector<OutlineRow> outlineRows(const Editor& editor) {
    std::map<std::string, Items> groups;
    std::vector<OutlineRow> loose;
    for (const Section section : {Section::Squads, Section::Objectives, Section::Triggers, Section::Zones,
                                  Section::Pickups, Section::Cover, Section::Obstacles}) {
        for (std::size_t i = 0; i < entriesIn(editor.shown(), section).size(); ++i) {
            if (const std::string group = groupOf(editor.shown(), {section, i}); !group.empty()) {
                groups[group].insert({section, i});
            } else {
                addEntryRows(editor, {section, i}, 0, loose);
            }
        }
    }
    std::vector<OutlineRow> rows;
    for (const auto& [name, entries] : groups) {
        rows.push_back({*entries.begin(), 0, entries});
        if (std::ranges::any_of(entries,
                                [&](const Item& whole) { return isAnyPartSelected(editor, whole); })) {
            for (const Item& whole : entries) {
                addEntryRows(editor, whole, 1, rows);
            }
        }
    }
    rows.insert(rows.end(), loose.begin(), loose.end());
    return rows;
}

void drawEye(Vec2 centre, Colour tint, bool shut) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const float side : {-1.0F, 1.0F}) {
        list.AddBezierQuadratic(im(centre - Vec2{px(6), 0}), im(centre + Vec2{0, px(7) * side}),
                                im(centre + Vec2{px(6), 0}), tint, px(1.1F));
    }
    list.AddCircleFilled(im(centre), px(1.8F), tint);
    if (shut) {
        list.AddLine(im(centre + Vec2{px(-5), px(5)}), im(centre + Vec2{px(5), px(-5)}), tint, px(1.3F));
    }
}

void drawPadlock(Vec2 centre, Colour tint) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRect(im(centre + Vec2{px(-2.8F), px(-6)}), im(centre + Vec2{px(2.8F), px(2)}), tint, px(3), 0,
                 px(1.2F));
    list.AddRectFilled(im(centre + Vec2{px(-4.5F), px(-1.5F)}), im(centre + Vec2{px(4.5F), px(5)}), tint,
                       px(1));
}

void drawMarks(const EditorContext& context, const Items& items, Box& row) {
    const bool pointedAt = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                           row.contains(vec(ImGui::GetMousePos()));
    const bool hidden =
        std::ranges::all_of(items, [&](const Item& item) { return context.editor.hidden(item); });
    const bool locked =
        std::ranges::all_of(items, [&](const Item& item) { return context.editor.locked(item); });
    const float side = row.size().y;
    ImGui::PushID("lock");
    if (ui::glyphButton(" ", "Lock it, so that the pointer passes over it", row)) {
        context.actions.emplace_back([items, locked](Editor& editor) { editor.setLocked(items, !locked); });
    }
    ImGui::PopID();
    if (locked || pointedAt) {
        drawPadlock({row.max.x + side / 2, row.centre().y}, locked ? colour::yellow : colour::muted);
    }
    if (ui::glyphButton(" ", "Hide it while you edit. It still plays.", row)) {
        context.actions.emplace_back([items, hidden](Editor& editor) { editor.setHidden(items, !hidden); });
    }
    if (hidden || pointedAt) {
        drawEye({row.max.x + side / 2, row.centre().y}, hidden ? colour::yellow : colour::muted, hidden);
    }
}

void drawGroupRow(const EditorContext& context, const Items& entries, float height) {
    const Editor& editor = context.editor;
    Box row;
    const bool clicked = ui::pickable(0, std::ranges::includes(editor.selection(), entries), height, row);
    const Vec2 next = vec(ImGui::GetCursorScreenPos());
    if (clicked) {
        Items all = withGroups(editor.shown(), entries);
        if (ImGui::GetIO().KeyShift) {
            all.insert(editor.selection().begin(), editor.selection().end());
        } else {
            context.goTo(*entries.begin());
        }
        context.select(std::move(all));
    }
    drawMarks(context, entries, row);
    ui::textIn(row, 0, {asTitle(groupOf(editor.shown(), *entries.begin())), colour::violet, Font::Small});
    ImGui::SetCursorScreenPos(im(next));
}

void drawOutlineRow(const EditorContext& context, const Item& item, int depth, float height) {
    const Editor& editor = context.editor;
    const bool whole = item.part == Part::Whole;
    Box row;
    const bool clicked = ui::pickable(0, editor.selection().contains(item), height, row);
    const Vec2 next = vec(ImGui::GetCursorScreenPos());
    if (clicked && ImGui::GetIO().KeyShift) {
        Items more = editor.selection();
        if (more.erase(item) == 0) {
            more.insert(item);
        }
        context.select(std::move(more));
    } else if (clicked) {
        context.goTo(item);
    }
    if (whole) {
        drawMarks(context, {item}, row);
    }
    const std::vector<MapSquad>& squads = context.scene.level.map.squads;
    const Colour tint = whole && item.section == Section::Squads && item.index < squads.size()
                            ? context.scene.scenery.look(squads[item.index].team).colour
                            : colour::text;
    const bool elsewhere =
        item.section <= Section::Squads && !isOnStorey(editor.shown(), item, editor.storey());
    if (elsewhere && (whole || storeyOf(editor.shown(), item) != storeyOf(editor.shown(), item.whole()))) {
        row.max.x -= whole ? 0 : 2 * row.size().y; // The room that an entry's marks take.
        const std::string storey = fmt::format("storey {}", storeyOf(editor.shown(), item));
        ui::textIn(row, 1, {storey, faded(colour::muted, 0.7F), Font::Small});
        row.max.x -= textSize(storey, Font::Small).x + px(6);
    }
    ui::textIn({row.min + Vec2{px(12) * static_cast<float>(depth), 0}, row.max}, 0,
               {labelOf(editor.shown(), item),
                editor.hidden(item) ? colour::faint : faded(tint, elsewhere ? 0.55F : 1), Font::Small});
    ImGui::SetCursorScreenPos(im(next));
}

} // namespace

void drawOutline(const EditorContext& context) {
    const std::vector<OutlineRow> rows = outlineRows(context.editor);
    ImGui::GetWindowDrawList()->AddLine(ImGui::GetWindowPos(),
                                        im(vec(ImGui::GetWindowPos()) + Vec2{ImGui::GetWindowWidth(), 0}),
                                        colour::controlHover, px(2));
    if (rows.empty()) {
        ui::paragraph({"What you draw is listed here.", colour::faint, Font::Small});
    }
    const float height = std::round(px(20));
    const Items& selection = context.editor.selection();
    const std::optional<Item> first = selection.empty() ? std::nullopt : std::optional(*selection.begin());
    if (std::exchange(context.state.outlined, first) != first && first) {
        const float top =
            height * static_cast<float>(std::ranges::find(rows, *first, &OutlineRow::item) - rows.begin());
        ImGui::SetScrollY(
            std::min(std::max(ImGui::GetScrollY(), top + 3 * height - ImGui::GetWindowHeight()), top));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()), height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            const OutlineRow& row = rows[static_cast<std::size_t>(i)];
            row.group.empty() ? drawOutlineRow(context, row.item, row.depth, height)
                              : drawGroupRow(context, row.group, height);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
}

} // namespace sandtable
