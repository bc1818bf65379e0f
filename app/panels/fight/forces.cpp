#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"
#include "app/session/words.hpp"
#include <fmt/format.h>

namespace sandtable {
namespace {

/// A squad's heading, or with a soldier, one of its members.
struct Entry {
    SquadId squad;
    SoldierId soldier;
};

std::vector<Entry> entriesOf(const Scene& scene) {
    std::vector<Entry> members;
    for (const SoldierFrame& soldier : scene.frame.soldiers) {
        const ai::SoldierSnapshot* mind = scene.frame.mind(soldier.id);
        if (scene.showsPlansOf(soldier.team)) {
            members.push_back({mind != nullptr ? mind->squad : scene.lastSquadOf(soldier.id), soldier.id});
        }
    }
    std::stable_sort(members.begin(), members.end(),
                     [](const Entry& a, const Entry& b) { return a.squad < b.squad; });
    std::vector<Entry> entries;
    for (const Entry& member : members) {
        if (entries.empty() || entries.back().squad != member.squad) {
            entries.push_back({member.squad, {}});
        }
        entries.push_back(member);
    }
    return entries;
}

const char* absence(const SoldierFrame& soldier) {
    if (soldier.waiting) {
        return "in reserve";
    }
    return soldier.removed ? "removed" : "dead";
}

void squadRow(const PanelContext& context, SquadId id, float height) {
    const Scene& scene = context.scene;
    const TeamLook& look = scene.scenery.look(scene.squad(id).team);
    const ai::SquadSnapshot* squad = scene.frame.squad(id);
    Box box;
    if (ui::pickable(-static_cast<int>(id.value), false, height, box) && squad != nullptr) {
        context.requests.select = squad->members.front();
    }
    drawMarker(*ImGui::GetWindowDrawList(), {box.min.x + px(5), box.centre().y}, px(4.5F), look, look.colour);
    const std::string name = scene.nameOf(id);
    std::string status = squad != nullptr
                             ? words::squadStatus(scene.squad(id), *squad)
                             : (std::any_of(scene.frame.soldiers.begin(), scene.frame.soldiers.end(),
                                            [&](const SoldierFrame& s) {
                                                return s.waiting && scene.roster.firstSquadOf(s.id) == id;
                                            })
                                    ? "Yet to come"
                                    : "Nobody left");
    const std::string brief = status.substr(0, status.find(',')); // The colour still gives the confidence.
    const float room = std::max(box.size().x * 0.45F, box.size().x - px(24) - textSize(brief, Font::Small).x);
    const float split = box.min.x + px(16) + std::min(textSize(name, Font::Bold).x, room);
    ui::textIn(
        {box.min + Vec2{px(16), 0}, {split, box.max.y}}, 0,
        {name, look.colour, Font::Bold,
         fmt::format("{}, of the faction {}", name,
                     scene.rules.faction(squad != nullptr ? squad->faction : scene.squad(id).faction).name)});
    if (textSize(status, Font::Small).x > box.max.x - split - px(6)) {
        status = brief;
    }
    ui::textIn({{split + px(6), box.min.y}, box.max}, 1,
               {status, squad != nullptr ? colour::of(squad->confidence) : colour::faint, Font::Small});
}

void soldierRow(const PanelContext& context, SoldierId id, float height) {
    const Scene& scene = context.scene;
    const ai::SoldierSnapshot* mind = scene.frame.mind(id);
    Box box;
    if (ui::pickable(static_cast<int>(id.value), id == scene.selected, height, box)) {
        context.requests.select = id;
        if (!context.camera.visible().contains(scene.positionOf(id))) {
            context.camera.centreOn(scene.positionOf(id));
        }
    }
    const float split = box.max.x - px(78);
    ui::textIn({box.min + Vec2{px(16), 0}, {split, box.max.y}}, 0,
               {words::soldier(scene.roster, id), mind != nullptr ? colour::text : colour::faint});
    ui::textIn({{split, box.min.y}, box.max}, 1,
               {std::string(mind != nullptr ? words::activity(*mind) : absence(*scene.frame.soldier(id))),
                mind != nullptr ? colour::muted : colour::faint, Font::Small});
}

} // namespace

void drawForces(const PanelContext& context) {
    ui::text({"Forces", colour::text, Font::Bold});
    const std::vector<Entry> entries = entriesOf(context.scene);
    if (entries.empty()) {
        ui::paragraph({"This map has no squads.", colour::muted});
    }
    const float height = std::round(std::clamp(
        ImGui::GetContentRegionAvail().y / static_cast<float>(entries.size() + 1), px(18), px(23)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries.size()), height);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Entry& entry = entries[static_cast<std::size_t>(i)];
            entry.soldier ? soldierRow(context, entry.soldier, height)
                          : squadRow(context, entry.squad, height);
        }
    }
    ImGui::PopStyleVar();
}

} // namespace sandtable
