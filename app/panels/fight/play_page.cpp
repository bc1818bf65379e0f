#include "app/panels/common/key_caps.hpp"
#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/sections.hpp"
#include "app/session/words.hpp"

namespace sandtable {
namespace {

void drawKeys() {
    const std::array<std::array<std::string, 3>, 12> keys{
        {{keyCaps("WASD"), "move", "Left stick; the right one aims"},
         {"Shift", "sprint", "Left shoulder"},
         {"Mouse", "fire, second",
          "Right and left trigger. The second fires a launcher, or the other half of a twin weapon."},
         {keyCaps("C"), "crouch", "B"},
         {keyCaps("R"), "reload", "X"},
         {keyCaps("Q, Z, B"), "switch, mode", "Y or the D-pad"},
         {keyCaps("G"), "hold to throw", "Right shoulder"},
         {keyCaps("V"), "melee", "Right stick button. He needs a knife or the like."},
         {keyCaps("E, X"), "use, drop",
          "A; D-pad down. The first takes a weapon, opens or breaches a door, climbs or vaults."},
         {keyCaps("F, H"), "follow me, hold",
          "Back has them follow. These order your companions, or with none, your own squad."},
         {keyCaps("Y"), "go there",
          "Left stick button. Your companions go to where you point, and hold there."},
         {"Space", "pause", "Start. While it is paused, the keys and the mouse are as usual."}}};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    Box row;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        row = i % 2 == 0 ? ui::claim(px(16)) : row;
        const float left = i % 2 == 0 ? row.min.x : row.centre().x + px(4);
        const Box key{{left, row.min.y}, {left + px(54), row.max.y}};
        const std::string help = "On a controller: " + keys[i][2];
        ui::textIn(key, 0, {keys[i][0], colour::blue, Font::Small, help});
        ui::textIn({{key.max.x, row.min.y}, {left + row.size().x / 2, row.max.y}}, 0,
                   {keys[i][1], colour::muted, Font::Small, help});
    }
    ImGui::PopStyleVar();
}

} // namespace

void drawPlay(const PanelContext& context) {
    const Scene& scene = context.scene;
    const std::optional<PlayerFrame>& player = scene.frame.player;
    const bool handsBack = player && context.session.atLiveEnd() &&
                           (scene.selectedMind() == nullptr || scene.selected == player->soldier);
    ui::row({player ? "You are " + words::soldier(scene.roster, player->soldier)
                    : (scene.selectedMind() != nullptr ? words::soldier(scene.roster, scene.selected)
                                                       : "Select a soldier"),
             colour::text, Font::Bold},
            {});
    const ui::Compact compact;
    const float width = ui::shareOfWidth(3);
    ImGui::BeginDisabled(!player && scene.selectedMind() == nullptr);
    if (ui::button(handsBack ? "Hand back" : "Take over", "From this moment on (T).", width, !player)) {
        context.ask(Command::ToggleControl);
    }
    ImGui::SameLine();
    section::toolButton(context, "Drop in as",
                        "Then click where you are to stand. You join the selected soldier's squad.",
                        MapTool::DropIn, width);
    ImGui::SameLine();
    section::archetypeChooser(context, width);
    ImGui::EndDisabled();
    ui::gap(4);
    drawKeys();
    ui::gap(6);
    const SetPlayOptions& options = scene.frame.playOptions;
    if (ui::tickRow(0,
                    {"Invulnerable", colour::text, Font::Small, "Nothing hurts the soldier whom you drive."},
                    options.invulnerable, colour::blue, px(17))) {
        context.requests.change = SetPlayOptions{!options.invulnerable, options.link};
    }
    context.state.trueSight =
        context.state.trueSight != ui::tickRow(1,
                                               {"True sight: only what he can see", colour::text, Font::Small,
                                                "Hides whoever and whatever is out of his sight, with the "
                                                "zones, the beats and the enemy's plans."},
                                               context.state.trueSight, colour::blue, px(17));
    context.layout.muted =
        context.layout.muted !=
        ui::tickRow(2, {"Mute", colour::text, Font::Small, "There is sound only while a soldier is played."},
                    context.layout.muted, colour::blue, px(17));
    section::replication(context);
}

} // namespace sandtable
