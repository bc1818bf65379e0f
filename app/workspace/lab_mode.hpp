#pragma once

#include "app/panels/lab/lab_panel.hpp"
#include "app/workspace/map_editing.hpp"

namespace sandtable {

/// The app's lab mode. It gives the lab's panels the open map, and puts the fights that they find on show.
class LabMode {
public:
    LabMode(AppState& app, FightView& view, FilePrompt& prompt, FightChanges& changes, MapEditing& editing)
        : app_(app), view_(view), prompt_(prompt), changes_(changes), editing_(editing) {}

    /// Runs one of the lab's commands. False for any other.
    bool run(Command command);
    void draw(const PanelContext& context, const Regions& regions);
    /// Shows the fight that was picked while the panels were drawn, if there is one.
    void showPickedFight();
    /// Call when another fight comes on show.
    void forgetVisit() { ownLevel_.reset(); }

    LabPanel& panel() { return lab_; }
    const LabPanel& panel() const { return lab_; }

private:
    void start();
    /// The file that the map is saved in; empty if there is none.
    std::filesystem::path savedMapFile() const;
    /// The live rules, unless the map has been edited since the fight began.
    std::vector<SetRule> rulesForTheLab() const;
    void visit(const LabVisit& fight);

    AppState& app_;
    FightView& view_;
    FilePrompt& prompt_;
    FightChanges& changes_;
    MapEditing& editing_;
    LabPanel lab_;
    LevelPtr ownLevel_; ///< The map's own level, while a variant from the lab is on show.
    std::optional<LabVisit> picked_;
};

} // namespace sandtable
