#include "app/panels/lab/armoury.hpp"

#include "app/panels/common/widgets.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

namespace sandtable {

Colour loadoutColour(std::size_t place) {
    constexpr std::array<Colour, ai::maxCarriedWeapons> palette{
        colour::blue, colour::orange, colour::green, colour::yellow, colour::violet,
        colour::red,  rgb(0x5fd0d8),  rgb(0xf78fc5), rgb(0xb5d65a),  rgb(0xc9cfd9)};
    return palette[place % palette.size()];
}

Armoury::Armoury(const Rules& rules) : rules_(rules), comparison_(rules), rival_(votingSelector(rules)) {
    for (const Archetype& archetype : rules.archetypes) {
        for (const ai::CarriedWeapon& weapon : archetype.kit.weapons) {
            if (loadout_.size() < ai::maxCarriedWeapons &&
                std::find(loadout_.begin(), loadout_.end(), weapon.id) == loadout_.end()) {
                loadout_.push_back(weapon.id);
            }
        }
    }
    // A capture has weapons, but no archetypes.
    for (std::size_t i = 0;
         rules.archetypes.empty() && i + 1 < std::min(rules.weapons.size(), ai::maxCarriedWeapons); ++i) {
        loadout_.push_back(WeaponId::fromIndex(i));
    }
}

void Armoury::setLoadout(std::span<const ai::CarriedWeapon> weapons) {
    loadout_.clear();
    for (const ai::CarriedWeapon& weapon : weapons) {
        loadout_.push_back(weapon.id);
    }
    curves_ = {};
}

void Armoury::adopt(const Scene& scene, SoldierId soldier) {
    const ai::SoldierSnapshot* mind = scene.frame.mind(soldier);
    if (mind == nullptr) {
        return;
    }
    setLoadout(scene.frame.soldier(soldier)->weapons);
    const ai::WeaponSituation& his = mind->weapons.situation;
    situation_ = {.usage = his.usage, .distance = his.distance, .features = his.features};
    rival_ = scene.roster.kitOf(soldier).selector ? scene.roster.kitOf(soldier).selector : rival_;
}

void Armoury::drawPresets() {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (!ImGui::BeginCombo("##preset", "Start from…", ImGuiComboFlags_HeightLarge)) {
        return;
    }
    int id = 0;
    for (const Archetype& archetype : rules_.archetypes) {
        if (ui::choice(++id, archetype.kit.label)) {
            setLoadout(archetype.kit.weapons);
        }
    }
    using Family = std::pair<const char*, const char*>;
    for (const Family& family : {Family{"q1_", "The Quake set"}, Family{"q2_", "The Quake II set"}}) {
        if (ui::choice(++id, family.second)) {
            setLoadout({});
            for (std::size_t i = 0; i < rules_.weapons.size() && loadout_.size() < ai::maxCarriedWeapons;
                 ++i) {
                if (rules_.weapons[i].name.starts_with(family.first)) {
                    loadout_.push_back(WeaponId::fromIndex(i));
                }
            }
        }
    }
    if (ui::choice(++id, "Nothing")) {
        setLoadout({});
    }
    ImGui::EndCombo();
}

void Armoury::drawLoadout() {
    ui::row({"Loadout", colour::text, Font::Bold, "Click a weapon to add or remove it."},
            {fmt::format("{} of {}", loadout_.size(), ai::maxCarriedWeapons), colour::muted, Font::Small,
             "A soldier carries no more than this."});
    drawPresets();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < rules_.weapons.size(); ++i) {
        const auto found = std::find(loadout_.begin(), loadout_.end(), WeaponId::fromIndex(i));
        const bool carried = found != loadout_.end();
        const Colour tint = loadoutColour(static_cast<std::size_t>(found - loadout_.begin()));
        if (ui::tickRow(static_cast<int>(i), {rules_.weapons[i].label}, carried, tint, std::round(px(23)))) {
            curves_ = {};
            if (carried) {
                loadout_.erase(found);
            } else if (loadout_.size() < ai::maxCarriedWeapons) {
                loadout_.push_back(WeaponId::fromIndex(i));
            }
        }
    }
    ImGui::PopStyleVar();
}

void Armoury::drawSwitches() {
    const float height = std::round(px(22));
    int id = 0;
    const auto toggle = [&](const std::string& name, const char* help, bool on) {
        const bool clicked =
            ui::tickRow(++id, {name, colour::text, Font::Body, help}, on, colour::blue, height);
        curves_ = clicked ? decltype(curves_){} : std::move(curves_);
        return on != clicked;
    };
    ui::heading("Conditions", "These change fitness, and may veto a weapon under any selector.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ai::WeaponSituation& s = situation_;
    s.visible = !toggle("Target only predicted", "He cannot be seen.", !s.visible);
    s.obstruction = toggle("Thin wall between", "Only jacketed rounds and slugs go through.",
                           s.obstruction == ai::Obstruction::Thin)
                        ? ai::Obstruction::Thin
                        : ai::Obstruction::None;
    s.wading = toggle("Standing in water", "A lightning gun would discharge.", s.wading);
    s.targetWading = toggle("Target in water", "Water smothers a blast.", s.targetWading);
    s.stealth = toggle("Unnoticed", "A loud weapon would give him away.", s.stealth);
    s.urgent = toggle("Under fire", "There is little time to draw a weapon or wind one up.", s.urgent);
    ImGui::PopStyleVar();

    ui::heading("Features", "Each casts votes. The distance is a feature too.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    using ai::Feature;
    for (const Feature feature :
         {Feature::MultipleEnemies, Feature::MovingForward, Feature::MovingBackward,
          Feature::RestrictedMovement, Feature::Ambush, Feature::Seek, Feature::Fleeing}) {
        s.set(feature, toggle(asTitle(nameOf(feature)), "", s.has(feature)));
    }
    ImGui::PopStyleVar();
}

void Armoury::drawSituation() {
    ui::text({"Armoury", colour::text, Font::Title});
    ui::paragraph({"Which weapon would a soldier choose, and why? Drag across a plot to set the distance.",
                   colour::muted, Font::Small});
    ui::heading("Usage", "The job that the weapon is wanted for. Votes take no notice of it.");
    const float width = ui::shareOfWidth(3);
    for (std::size_t i = 0; i < ai::usageCount; ++i) {
        const auto usage = static_cast<ai::Usage>(i);
        if (i % 3 != 0) {
            ImGui::SameLine();
        }
        if (ui::button(asTitle(nameOf(usage)).c_str(), "", width, usage == situation_.usage)) {
            situation_.usage = usage;
            curves_ = {};
        }
    }
    drawSwitches();
    ui::heading("Beside fitness", "A vote table, or a script that the map uses.");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (std::size_t i = 0; i < rules_.selectors.size(); ++i) {
        const SelectorDef& selector = rules_.selectors[i];
        const char* kind = std::array{"a vote table", "a script", "a tree"}[selector.method.index()];
        if (ui::tickRow(100 + static_cast<int>(i), {selector.name}, rival_ == SelectorId::fromIndex(i),
                        colour::blue, std::round(px(22)),
                        {selector.name == "article" ? "the votes as first published" : kind, colour::muted,
                         Font::Small})) {
            rival_ = SelectorId::fromIndex(i);
            curves_ = {};
        }
    }
    ImGui::PopStyleVar();
    for (const std::string& error : comparison_.errors()) {
        ui::paragraph({error, colour::red, Font::Small});
    }
}

} // namespace sandtable
