#pragma once

#include "app/session/weapon_comparison.hpp"
#include "app/view/scene.hpp"

namespace sandtable {

/// Compares the weapons of a loadout over distance, by fitness and by another selector side by side.
class Armoury {
public:
    /// `rules` must outlive the armoury.
    explicit Armoury(const Rules& rules);

    /// Takes over a soldier's weapons, selector and situation.
    void adopt(const Scene& scene, SoldierId soldier);

    // Each fills the current Dear ImGui window.
    void drawLoadout();
    void drawPlots();
    void drawSituation();

private:
    using Ratings = std::vector<ai::WeaponRating>;

    void setLoadout(std::span<const ai::CarriedWeapon> weapons);
    void drawPresets();
    void drawSwitches();
    void drawPlot(const Box& box, SelectorId selector, std::span<const Ratings> curve);
    void drawRanking(SelectorId selector);

    const Rules& rules_;
    WeaponComparison comparison_;
    std::vector<WeaponId> loadout_;
    ai::WeaponSituation situation_;
    SelectorId rival_;                           ///< Shown beside fitness.
    std::array<std::vector<Ratings>, 2> curves_; ///< For fitness and the rival; empty when stale.
};

Colour loadoutColour(std::size_t place);

} // namespace sandtable
