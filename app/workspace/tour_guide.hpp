#pragma once

#include "app/panels/fight/tour.hpp"
#include "app/workspace/map_editing.hpp"

namespace sandtable {

/// The fight that the app opens by itself, and that the tour is of.
std::filesystem::path showcaseMap();

/// Runs the tour in the window: it reports the user's progress, and outlines the part that each step is
/// about.
class TourGuide {
public:
    TourGuide(AppState& app, FightView& view, const MapEditing& editing)
        : app_(app), view_(view), editing_(editing) {}

    void start();
    /// Ends the tour, and notes that the user has had it.
    void end();
    /// Takes the tour's strip off the top of the map. Nothing is outlined while a dialog is open.
    void draw(const PanelContext& context, Regions& regions, bool dialogOpen);
    const Tour& tour() const { return tour_; }

private:
    AppState& app_;
    FightView& view_;
    const MapEditing& editing_;
    Tour tour_;
};

} // namespace sandtable
