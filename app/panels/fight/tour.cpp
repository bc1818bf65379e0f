#include "app/panels/fight/tour.hpp"

#include "app/panels/common/key_caps.hpp"
#include "app/panels/common/widgets.hpp"

#include <fmt/core.h>

namespace sandtable {
namespace {

using Seen = const Tour::Progress&;

struct TourStep {
    const char* task;
    const char* note; ///< "{}" stands for the keys that move a player.
    Tour::Spot spot;
    bool (*done)(Seen before, Seen now);
};

constexpr auto tourSteps = std::to_array<TourStep>({
    {"Click a soldier, on the map or in the list",
     "Blue attacks the farm. The panel on the right shows what a soldier thinks.", Tour::Spot::Forces,
     [](Seen before, Seen now) { return now.selected && now.selected != before.selected; }},
    {"Press Space to pause", "At any time, point at a number on the right to learn what it means.",
     Tour::Spot::Transport, [](Seen /*before*/, Seen now) { return now.paused; }},
    {"Drag back along the timeline to rewind",
     "Every moment is kept. The comma and the full stop step by one tick.", Tour::Spot::Timeline,
     [](Seen before, Seen now) { return now.tick < before.tick; }},
    {"Click Why, at the top right",
     "It says why he is not firing or moving, and lists each decision with its scores.", Tour::Spot::Pages,
     [](Seen /*before*/, Seen now) { return now.page == Page::Log; }},
    {"Click Edit, then drag a zone by its red outline", "A zone tells a squad what ground to hold.",
     Tour::Spot::Modes,
     [](Seen before, Seen now) { return !before.zones.empty() && now.zones != before.zones; }},
    {"Click Watch to fight on your map", "Nothing is saved until you ask.", Tour::Spot::Modes,
     [](Seen /*before*/, Seen now) { return now.mode == Mode::Watch; }},
    {"Click a soldier and press T to play him", "{} moves, and the mouse aims and fires. T hands him back.",
     Tour::Spot::None, [](Seen /*before*/, Seen now) { return now.playing; }},
    {"That is the tour", "{} moves, the mouse fires, T hands him back. F1 lists every key.", Tour::Spot::None,
     [](Seen /*before*/, Seen /*now*/) { return false; }},
});

} // namespace

void Tour::start() {
    step_ = 0;
    before_.reset();
}

Tour::Spot Tour::spot() const {
    return step_ ? tourSteps[*step_].spot : Spot::None;
}

void Tour::next() {
    ++*step_;
    before_.reset();
}

void Tour::follow(const Progress& now) {
    if (!step_) {
        return;
    }
    before_ = before_.value_or(now);
    if (tourSteps[*step_].done(*before_, now)) {
        next();
    } else {
        // A rewind counts from wherever the fight has got to, and the zones are known only once the editor
        // opens.
        before_->tick = now.tick;
        before_->zones = now.zones;
    }
}

void Tour::draw(const PanelContext& context) {
    const TourStep& current = tourSteps[*step_];
    const bool last = *step_ + 1 == tourSteps.size();
    const Box strip{vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowPos()) + vec(ImGui::GetWindowSize())};
    ui::fill(strip, colour::selection, 0);
    const float left = strip.min.x + px(14);
    const float buttons = strip.max.x - px(last ? 190 : 160);
    const float split = strip.min.y + px(38);
    const std::string count = last ? "" : fmt::format("Tour {}/{}   ", step(), tourSteps.size() - 1);
    ui::textIn({{left, strip.min.y + px(8)}, {buttons, split}}, 0, {count, colour::blue, Font::Bold});
    ui::textIn({{left + textSize(count, Font::Bold).x, strip.min.y + px(8)}, {buttons - px(6), split}}, 0,
               {current.task, colour::white, Font::Bold});
    ui::textIn({{left, split}, strip.max - Vec2{px(10), px(8)}}, 0,
               {fmt::format(fmt::runtime(current.note), keyCaps("WASD")), colour::text, Font::Small});

    ImGui::SetCursorScreenPos({buttons, strip.min.y + px(8)});
    if (last ? ui::button("More maps", "The gallery of shipped maps (F7)", 96, true)
             : ui::button("Skip", "Go on to the next step", 56)) {
        last ? context.ask(Command::ShowGallery) : next();
    }
    ImGui::SameLine();
    if (ui::button(last ? "Close" : "End tour", "Help has it whenever you want it again", last ? 76 : 86)) {
        context.ask(Command::EndTour);
    }
}

} // namespace sandtable
