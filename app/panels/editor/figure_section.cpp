#include "app/editor/storeys.hpp"
#include "app/editor/walls.hpp"
#include "app/panels/editor/property_sections.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"

namespace sandtable {
namespace {

struct Measure {
    const char* key;
    float* value;
    Range range;
    const char* unit = "m";
};

constexpr Range anywhere{-100000, 100000};
constexpr Range anySize{0.01, 4096};

std::vector<Measure> measuresOf(Shape& figure, std::optional<std::size_t> corner) {
    if (auto* rect = std::get_if<RectShape>(&figure)) {
        return {{"x", &rect->corner.x, anywhere},
                {"y", &rect->corner.y, anywhere},
                {"width", &rect->size.x, anySize},
                {"depth", &rect->size.y, anySize},
                {"angle", &rect->angle, shapeKeys()["angle"].range, "deg"}};
    }
    std::vector<Measure> measures;
    if (auto* circle = std::get_if<CircleShape>(&figure)) {
        measures = {{"x", &circle->centre.x, anywhere},
                    {"y", &circle->centre.y, anywhere},
                    {"radius", &circle->radius, anySize}};
        measures.resize(circle->radius > 0 ? 3 : 2);
        return measures;
    }
    std::vector<Vec2>& corners = *cornerList(figure);
    if (corners.size() == 1 || (corner && *corner < corners.size())) {
        Vec2& point = corners[corners.size() == 1 ? 0 : *corner];
        measures = {{"x", &point.x, anywhere}, {"y", &point.y, anywhere}};
    }
    if (auto* line = std::get_if<LineShape>(&figure); line != nullptr && line->thickness > 0) {
        measures.push_back({"thickness", &line->thickness, shapeKeys()["thickness"].range});
    }
    return measures;
}

/// For the only point of a route, or the one that was last clicked.
void routeStoreyRow(const EditorContext& context, const Item& route) {
    const std::vector<Storey> storeys = storeysOf(context.editor.shown(), route);
    const std::optional<std::size_t> point = storeys.size() == 1 ? 0 : context.gestures.corner();
    if (!point || *point >= storeys.size()) {
        return;
    }
    const Field field =
        wholeField("storey", storeys[*point], {0, highestStorey}, "The storey that this point is on.");
    if (const std::optional<Node> value =
            ui::control(context.state.activeControl, field, field.fallback, false)) {
        const auto storey = static_cast<Storey>(parseNumber(value->text).value_or(0));
        context.apply("Set storey", [route, point, storey](Node& root, Items& /*selection*/) {
            setPointStorey(root, route, *point, storey);
        });
    }
}

} // namespace

void figureSection(const EditorContext& context, const Item& item) {
    std::optional<Shape> figure = figureOf(context.editor.shown(), item);
    if (!figure) {
        return;
    }
    const auto commit = [&](const std::string& label, const Shape& shape) {
        context.apply(label,
                      [item, shape](Node& root, Items& /*selection*/) { setFigure(root, item, shape); });
    };
    ui::heading(isPoint(*figure) ? "Place" : "Shape", "");
    for (const Measure& measure : measuresOf(*figure, context.gestures.corner())) {
        const Field field = numberField(measure.key, *measure.value, measure.range, measure.unit,
                                        "The origin is top left, y runs down, and angles are clockwise.");
        if (const std::optional<Node> value =
                ui::control(context.state.activeControl, field, field.fallback, false)) {
            *measure.value = static_cast<float>(parseNumber(value->text).value_or(0));
            commit("Set " + field.key, *figure);
        }
    }
    if (item.part == Part::Goal || item.part == Part::Patrol) {
        routeStoreyRow(context, item);
    }
    if (cornerList(*figure) != nullptr && !isPoint(*figure)) {
        ui::paragraph({"Drag a round handle to add a corner. Click a corner for its numbers, or double-click "
                       "to delete it.",
                       colour::muted, Font::Small});
    } else if (!isPoint(*figure) && !rises(context.editor.shown(), item) &&
               !isOpening(obstacleKindOf(context.editor.shown(), item)) &&
               ui::button("Make it a polygon", "So that each corner moves by itself.", ui::shareOfWidth(1))) {
        commit("Make a polygon", PolygonShape{outlineOf(*figure)});
    }
}

} // namespace sandtable
