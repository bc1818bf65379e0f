#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"
#include "app/session/trigger_words.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/text.hpp"
#include <fmt/format.h>

namespace sandtable {

namespace {

constexpr std::size_t mostBeatsListed = 40;

bool spent(const Scene& scene, TriggerId id) {
    return scene.frame.triggers[id.index()].fired >= scene.level.map.triggers[id.index()].repeat;
}

/// Those that have yet to fire come first, if not all fit.
std::vector<TriggerId> beatsToList(const Scene& scene, std::size_t room) {
    std::vector<TriggerId> ids;
    for (std::size_t i = 0; i < scene.frame.triggers.size(); ++i) {
        ids.push_back(TriggerId::fromIndex(i));
    }
    if (ids.size() > room) {
        std::stable_partition(ids.begin(), ids.end(), [&](TriggerId id) { return !spent(scene, id); });
        ids.resize(room);
    }
    return ids;
}

std::optional<Tick> lastFiring(const Scene& scene, TriggerId id) {
    const std::span<const Timestamped<Event>> past = upTo(scene.history.landmarks(), scene.frame.tick);
    const auto mark = std::find_if(past.rbegin(), past.rend(),
                                   [&](const Timestamped<Event>& each) { return each.value.trigger == id; });
    return mark != past.rend() ? std::optional(mark->tick) : std::nullopt;
}

void drawConditionLine(const words::ConditionLine& line) {
    const Box row = ui::claim(std::round(px(17)));
    const Vec2 dot{row.min.x + px(10 + 12 * static_cast<float>(line.depth)), row.centre().y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    line.holds ? list.AddCircleFilled(im(dot), px(3.5F), colour::green)
               : list.AddCircle(im(dot), px(3), colour::muted, 0, px(1.2F));
    ui::textIn({{dot.x + px(9), row.min.y}, row.max}, 0,
               {line.text, line.holds ? colour::green : colour::muted, Font::Small,
                line.text + (line.holds ? ": true now" : ": still false")});
}

void drawBeat(const PanelContext& context, TriggerId id) {
    const Scene& scene = context.scene;
    const Map& map = scene.level.map;
    const TriggerStatus& status = scene.frame.triggers[id.index()];
    const std::optional<Tick> fired = lastFiring(scene, id);
    Box row;
    if (ui::pickable(static_cast<int>(id.value), false, std::round(px(20)), row) && fired) {
        context.requests.seek = *fired;
    }
    ui::tooltip(words::trigger(map, id) + "\n" + asTitle(words::triggerStatus(map, scene.frame, id)));
    const std::string when =
        status.due ? words::triggerStatus(map, scene.frame, id) : (fired ? words::clock(*fired) : "waits");
    ui::textIn(row, 1, {when, status.due ? colour::yellow : colour::muted, Font::Small});
    row.max.x -= textSize(when, Font::Small).x + px(8);
    ui::textIn(row, 0, {words::trigger(map, id), fired ? colour::green : colour::text, Font::Small});
    if (!spent(scene, id) && !status.due) {
        std::ranges::for_each(words::conditionLines(map, id, status), drawConditionLine);
    }
}

} // namespace

void drawBeatList(const PanelContext& context) {
    if (context.scene.frame.triggers.empty()) {
        return;
    }
    ui::heading("Beats", "The map's triggers. A filled dot is a condition that holds now. Click one that has "
                         "fired to go there.");
    ImGui::PushID("beats");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const TriggerId id : beatsToList(context.scene, mostBeatsListed)) {
        drawBeat(context, id);
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
}

void drawBeatRow(const Scene& scene, const Box& label, const Box& row,
                 const std::function<float(Tick)>& placeOf) {
    const Map& map = scene.level.map;
    std::string all;
    std::string waiting;
    for (const TriggerId id : beatsToList(scene, 12)) {
        const std::string line = asTitle(map.triggers[id.index()].name) + (spent(scene, id) ? ": " : " ") +
                                 words::triggerStatus(map, scene.frame, id);
        all += (all.empty() ? "" : "\n") + line;
        waiting += spent(scene, id) ? "" : (waiting.empty() ? "" : "  ·  ") + line;
    }
    ui::textIn(label, 0, {"Beats", colour::green, Font::Small, all});

    // Each name runs from its moment up to the next, so they are drawn from the last.
    const std::span<const Timestamped<Event>> marks = scene.history.landmarks();
    float end = row.max.x;
    float taken = placeOf(scene.frame.tick);
    for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
        if (const TriggerId id = mark->value.trigger) {
            const std::string name = asTitle(map.triggers[id.index()].name);
            const float left = placeOf(mark->tick);
            const Box chip{{left, row.min.y},
                           {std::min(left + textSize(name, Font::Small).x + px(12), end - px(2)), row.max.y}};
            ui::fill(chip, faded(colour::green, mark->tick <= scene.frame.tick ? 0.25F : 0.1F));
            if (chip.size().x > px(28)) {
                ui::textIn({chip.min + Vec2{px(6), 0}, chip.max}, 0,
                           {name, colour::text, Font::Small,
                            words::clock(mark->tick) + "  " + words::trigger(map, id)});
            }
            taken = std::max(taken, chip.max.x);
            end = left;
        }
    }
    if (row.max.x - taken > px(90)) {
        ui::textIn({{taken + px(10), row.min.y}, row.max}, 1, {waiting, colour::muted, Font::Small, all});
    }
}

} // namespace sandtable
