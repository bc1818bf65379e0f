#pragma once

#include "app/panels/common/panel_context.hpp"
#include "app/session/lab_job.hpp"

namespace sandtable {

/// A fight of the lab that the user wants to watch.
struct LabVisit {
    LevelPtr level;
    NotableFight fight;
    std::string variant; ///< Empty if there is only one.
};

/// The app's lab mode: what to run, and what came of it.
class LabPanel {
public:
    /// Takes over a job that has ended.
    void update();
    void start(LabSubject subject);
    /// Drops the job and its results, as for another map.
    void clear();

    // Each fills the current Dear ImGui window. `edited` is whether there is a saved map to compare with.
    /// `tuned` is for a map that is taken with the values changed in the fight on show.
    void drawSetup(const PanelContext& context, bool edited, bool tuned);
    std::optional<LabVisit> drawHeat(const PanelContext& context);
    void drawPlots() const;
    std::optional<LabVisit> drawFindings();

    LabOrder order{LabOrder::Kind::Measure, 200,
                   "weapons.rifle.damage",  "18, 22, 26",
                   {{}, {10, 40}, {}},      {{{"weapons.rifle.damage", {10, 40}}}}};
    bool applied = false; ///< The values that a search has found are in the map.
    bool running() const { return job_.has_value(); }
    const std::optional<LabOutcome>& outcome() const { return outcome_; }

private:
    /// A variant's level, ready to draw.
    struct Ground {
        explicit Ground(const LevelPtr& level) : session(level, 1), scenery(*level, {}) {}
        Session session;
        Scenery scenery;
    };

    void drawOrder(const PanelContext& context);
    void drawRunButton(const PanelContext& context);
    // lab_tuning.cpp has these three.
    void drawFreeKeys(Field key);
    void drawApplyButton(const PanelContext& context) const;
    static void drawTries(const Box& area, const Tuned& tuned);
    std::optional<LabVisit> drawNotables();
    std::optional<LabVisit> drawBlunders();
    /// Over the heat map, whose surface must be the last item.
    std::optional<LabVisit> drawBlunderSigns(const PanelContext& context, bool clicked) const;
    LabVisit visitTo(const NotableFight& fight) const;
    void choose(std::size_t variant);
    void chooseBlunders(std::optional<BlunderKind> kind);

    std::optional<LabJob> job_;
    std::optional<LabOutcome> outcome_;
    std::optional<Ground> ground_;
    std::vector<NotableFight> notables_;  ///< They belong to the chosen variant.
    std::size_t pointedAt_ = 0;           ///< The notable fight that the pointer was last on.
    std::vector<SeededBlunder> blunders_; ///< Of the chosen variant and kind, the worst first.
    std::optional<BlunderKind> blunderKind_;
    std::size_t blundersListed_ = 0;
    bool blundersOnMap_ = true;
    std::string error_;
    std::size_t variant_ = 0;
    HeatLayer layer_ = HeatLayer::Deaths;
    ActiveControl activeControl_;
};

} // namespace sandtable
