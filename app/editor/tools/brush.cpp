#include "app/editor/tools/brush.hpp"

#include "app/editor/storeys.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {
namespace {

bool startsInside(const Node& root, const Item& squad, const Item& zone) {
    const std::optional<Shape> at = figureOf(root, squad);
    const std::optional<Shape> area = figureOf(root, zone);
    return at && area && storeyOf(root, squad) == storeyOf(root, zone) && encloses(*area, boundsOf(*at).min);
}

bool standsIn(const Node& root, const Item& squad, const Item& zone) {
    return startsInside(root, squad, zone) && fieldsOf(root, squad)->field("goal") == nullptr;
}

/// The team of the first squad that is bound to the zone; empty if none is.
std::string sideOf(const Node& root, const Item& zone) {
    for (const Node& squad : entriesIn(root, Section::Squads)) {
        if (isBound(squad, textIn(*fieldsOf(root, zone), "name"))) {
            return textIn(squad, "team");
        }
    }
    return "";
}

/// The last squad, unless another stands in the zone.
std::size_t guardOf(const Node& root, const Item& zone) {
    std::size_t squad = 0;
    while (squad + 1 < entriesIn(root, Section::Squads).size() &&
           !standsIn(root, {Section::Squads, squad}, zone)) {
        ++squad;
    }
    return squad;
}

std::string smallerSide(const Node& root) {
    std::vector<std::string> teams = teamsOf(root);
    for (const char* usual : {"blue", "red"}) {
        if (teams.size() < 2 && std::find(teams.begin(), teams.end(), usual) == teams.end()) {
            teams.emplace_back(usual);
        }
    }
    const std::span<const Node> squads = entriesIn(root, Section::Squads);
    const auto size = [&](const std::string& team) {
        return std::count_if(squads.begin(), squads.end(),
                             [&](const Node& s) { return textIn(s, "team") == team; });
    };
    return size(teams[1]) < size(teams[0]) ? teams[1] : teams[0];
}

/// The side of the smallest zone that the squad starts in and that has one; empty if there is none.
std::string sideAround(const Node& root, const Item& squad) {
    std::string team;
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 0; i < entriesIn(root, Section::Zones).size(); ++i) {
        const Item zone{Section::Zones, i};
        if (startsInside(root, squad, zone) && !sideOf(root, zone).empty() &&
            length(boundsOf(*figureOf(root, zone)).size()) < least) {
            least = length(boundsOf(*figureOf(root, zone)).size());
            team = sideOf(root, zone);
        }
    }
    return team;
}

/// Binds it to the zones that it stands in, unless they are another side's, and to unused ones whose middles
/// lie in those. With a goal it takes only its side's home, since any other zone would hold it back.
void bindZonesAround(Node& root, const Item& squad) {
    const std::string team = textIn(*fieldsOf(root, squad), "team");
    Items homes;
    const std::size_t count = entriesIn(root, Section::Zones).size();
    for (std::size_t i = 0; i < count; ++i) {
        const Item zone{Section::Zones, i};
        const std::string side = sideOf(root, zone);
        const bool ownHome = side == team && sameWord(textIn(*fieldsOf(root, zone), "kind"), "home");
        if (ownHome ? startsInside(root, squad, zone)
                    : (side.empty() || side == team) && standsIn(root, squad, zone)) {
            homes.insert(zone);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        const Item zone{Section::Zones, i};
        const Vec2 middle = boundsOf(figureOf(root, zone).value_or(CircleShape{})).centre();
        const auto surrounds = [&](const Item& home) {
            return standsIn(root, squad, home) && encloses(*figureOf(root, home), middle);
        };
        if (homes.contains(zone) ||
            (sideOf(root, zone).empty() && std::any_of(homes.begin(), homes.end(), surrounds))) {
            bindZone(editableFields(root, squad), textIn(*fieldsOf(root, zone), "name"), true);
        }
    }
}

Item addSquad(Node& root, StoreyPoint start, std::optional<StoreyPoint> goal) {
    constexpr std::array names{"alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel"};
    const std::string name =
        freeName(root, Section::Squads, names[entriesIn(root, Section::Squads).size() % names.size()]);
    const Item squad =
        addEntry(root, Section::Squads, mapOf({{"name", scalar(name)}, {"team", scalar(smallerSide(root))}}));
    setFigure(root, squad, CircleShape{start.at});
    moveToStorey(root, squad, start.storey);
    if (const std::string side = sideAround(root, squad); !side.empty()) {
        setField(editableFields(root, squad), "team", scalar(side));
    }
    if (goal) {
        setRoute(root, {Section::Squads, squad.index, Part::Goal}, std::array{*goal});
    }
    bindZonesAround(root, squad);
    setField(editableFields(root, squad), "members", usualMembers());
    return squad;
}

/// Whether it stands in the zone, or holds another that has the zone's middle in it.
bool claims(const Node& root, const Item& squad, const Item& zone) {
    const Vec2 middle = boundsOf(*figureOf(root, zone)).centre();
    bool found = standsIn(root, squad, zone);
    for (std::size_t i = 0; i < zone.index && !found; ++i) {
        const std::optional<Shape> held = figureOf(root, {Section::Zones, i});
        found = held && isBound(*fieldsOf(root, squad), textIn(entriesIn(root, Section::Zones)[i], "name")) &&
                encloses(*held, middle);
    }
    return found;
}

} // namespace

std::optional<Shape> draggedShape(Form form, Vec2 from, Vec2 to) {
    if (distance(from, to) < 0.05F) {
        return std::nullopt;
    }
    if (form == Form::Circle) {
        return CircleShape{from, distance(from, to)};
    }
    const Box box = spanning(from, to);
    const auto side = [](Metres drawn) { return drawn < 0.05F ? LineShape{}.thickness : drawn; };
    const Vec2 size{side(box.size().x), side(box.size().y)};
    return RectShape{box.centre() - size / 2, size};
}

Item drawShape(Node& root, const Brush& brush, const Shape& shape, Storey storey) {
    if (brush.tool != Tool::Zone) {
        const bool ban = brush.tool == Tool::CoverBan;
        const Item item = addEntry(root, ban ? Section::Cover : Section::Obstacles,
                                   mapOf({{"kind", scalar(std::string(ban ? "ban" : brush.kind))}}));
        setFigure(root, item, shape);
        moveToStorey(root, item, storey);
        return item;
    }
    const std::string kind(brush.kind);
    const std::string name = freeName(
        root, Section::Zones, kind == "fortification" ? "post" : (kind == "home" ? "base" : "ground"));
    const Item zone = addEntry(root, Section::Zones, mapOf({{"name", scalar(name)}, {"kind", scalar(kind)}}));
    setFigure(root, zone, shape);
    moveToStorey(root, zone, storey);
    if (kind == "fortification") {
        addKillZone(root, zone);
    }
    for (std::size_t i = 0; i < entriesIn(root, Section::Squads).size(); ++i) {
        if (claims(root, {Section::Squads, i}, zone)) {
            bindZone(editableFields(root, {Section::Squads, i}), name, true);
        }
    }
    return zone;
}

Item placePoint(Node& root, Tool tool, StoreyPoint point, std::optional<StoreyPoint> draggedTo,
                std::size_t squad) {
    if (tool == Tool::Squad) {
        return addSquad(root, point, draggedTo);
    }
    const StoreyPoint end = draggedTo.value_or(point);
    Item item{Section::Squads, squad, Part::Goal};
    if (tool == Tool::Goal) {
        return setRoute(root, item, std::array{end});
    }
    if (tool == Tool::CoverSlot) {
        item =
            addEntry(root, Section::Cover,
                     mapOf({{"at", {}}, {"facing", scalar(std::round(ai::headingOf(end.at - point.at)))}}));
    } else if (tool == Tool::Pickup) {
        const std::span<const Node> others = entriesIn(root, Section::Pickups);
        item = addEntry(
            root, Section::Pickups,
            mapOf({{"item", scalar(others.empty() ? "ammo" : textIn(others.back(), "item", "ammo"))}}));
    } else {
        std::vector<Node>& members = growableList(editableFields(root, item), "members");
        members.push_back(fieldsOf(root, item)->field("faction") != nullptr ? mapOf({}) : scalar("rifleman"));
        item = {Section::Squads, squad, Part::Member, members.size() - 1};
    }
    setFigure(root, item, CircleShape{tool == Tool::CoverSlot ? point.at : end.at});
    moveToStorey(root, item, end.storey);
    return item;
}

Item setRoute(Node& root, const Item& route, std::span<const StoreyPoint> points) {
    LineShape line;
    std::ranges::transform(points, std::back_inserter(line.points), &StoreyPoint::at);
    setFigure(root, route, line);
    for (std::size_t i = 0; i < points.size(); ++i) {
        setPointStorey(root, route, i, points[i].storey);
    }
    return route;
}

Item addWaypoint(Node& root, std::size_t squad, StoreyPoint point) {
    const Item goal{Section::Squads, squad, Part::Goal};
    Shape route = figureOf(root, goal).value_or(LineShape{});
    cornerList(route)->push_back(point.at);
    setFigure(root, goal, route);
    setPointStorey(root, goal, cornerList(route)->size() - 1, point.storey);
    return goal;
}

Item addEncounter(Node& root, Tool tool, StoreyPoint point, std::optional<std::size_t> squad) {
    std::string zone;
    Item place;
    float least = 1e9F;
    for (std::size_t i = 0; i < entriesIn(root, Section::Zones).size(); ++i) {
        const std::optional<Shape> area = figureOf(root, {Section::Zones, i});
        if (area && storeyOf(root, {Section::Zones, i}) == point.storey && encloses(*area, point.at) &&
            length(boundsOf(*area).size()) < least) {
            least = length(boundsOf(*area).size());
            zone = textIn(entriesIn(root, Section::Zones)[i], "name");
            place = {Section::Zones, i};
        }
    }
    const std::size_t squads = entriesIn(root, Section::Squads).size();
    if (tool == Tool::Objective ? zone.empty() : squads == 0) {
        throw InputError(root.place, tool == Tool::Objective ? "click inside a zone" : "place a squad first");
    }
    // With a guard in the zone, it is about those who come, and it is the guard who answers.
    const std::size_t guard = zone.empty() ? squads - 1 : guardOf(root, place);
    const bool guarded = !zone.empty() && squads > 0 && standsIn(root, {Section::Squads, guard}, place);
    Node entry = tool == Tool::Objective
                     ? mapOf({{"kind", scalar("capture")}, {"zone", scalar(zone)}})
                     : mapOf({{"when", scalar(zone.empty() ? "time" : "enter")},
                              {zone.empty() ? "after" : "zone", zone.empty() ? scalar(30) : scalar(zone)},
                              {"do", scalar("order")},
                              {"squad", scalar(squadName(root, squad.value_or(guard)))},
                              {"goal", pointNode(point.at)}});
    for (const std::string& team : guarded ? teamsOf(root) : std::vector<std::string>()) {
        if (team != textIn(entriesIn(root, Section::Squads)[guard], "team") &&
            entry.field("team") == nullptr) {
            setField(entry, "team", scalar(team));
        }
    }
    if (tool == Tool::Objective) {
        return addEntry(root, Section::Objectives, std::move(entry));
    }
    const Item trigger = addEntry(root, Section::Triggers, std::move(entry));
    setPointStorey(root, {trigger.section, trigger.index, Part::Goal}, 0, point.storey);
    return trigger;
}

} // namespace sandtable
