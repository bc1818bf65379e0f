#pragma once

#include "app/panels/common/rules_page.hpp"
#include "app/session/decision_log.hpp"
#include "app/session/storeys.hpp"

namespace sandtable {

/// The pages of the panel on the right.
enum class Page : std::uint8_t { Inspect, Log, Change, Marks, Play, Cost };

/// What the left button does on the map. On the `Change` page, `Select` also drags a soldier.
enum class MapTool : std::uint8_t { Select, Probe, Spawn, Order, OrderToZone, DropIn };

using TypedText = std::array<char, 256>;

/// The YAML behind the rules of a running fight, which is too slow to read on each frame.
struct LiveRules {
    const Rules* of;
    Node settings;
    Node baseline;
    Assets assets;
};

/// What the panels remember from one frame to the next.
struct PanelState {
    Page page = Page::Inspect;
    MapTool tool = MapTool::Select;
    StoreyChoice storey;
    SoldierId dragged;
    bool allActions = false; ///< The inspector also lists those that do not run.
    bool allManoeuvres = false;
    bool ownTuning = false;

    DecisionLog log;
    LogFilter filter;
    TypedText search{};
    Tick logTick = -1; ///< The tick that the log was last drawn for.
    std::optional<float> logScroll;

    std::size_t archetype = 0; ///< The next recruit is of this archetype.
    RulesPage rules;
    std::optional<LiveRules> liveRules;
    std::optional<Node> savedRules; ///< The settings that were last saved into the map from this fight.
    TypedText note{};
    ActiveControl activeControl;
    bool trueSight = false; ///< The map shows only what the player can see.
};

} // namespace sandtable
