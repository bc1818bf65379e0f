#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/fight_panels.hpp"

#include "engine/content/io/text.hpp"
#include <fmt/format.h>

namespace sandtable {
namespace {

/// The AI library's own systems are in shades of blue.
constexpr std::array<Colour, systems.size()> systemColours{colour::yellow, rgb(0xa9d3ff),  rgb(0x6aaefc),
                                                           rgb(0x3d78d8),  colour::green,  colour::red,
                                                           colour::orange, colour::violet, colour::faint};

std::string duration(double micros) {
    return micros < 1000 ? fmt::format("{:.{}f} µs", micros, micros < 10 ? 1 : 0)
                         : fmt::format("{:.2f} ms", micros / 1000);
}

/// A stacked column for each tick, newest on the right.
void drawTicks(std::span<const TickTimes> ticks, float ceiling) {
    const Box box = ui::claim(px(96));
    ui::fill(box, colour::bar);
    const float width = std::max(std::round(px(2)), 1.0F);
    ticks = ticks.last(std::min(ticks.size(), static_cast<std::size_t>(box.size().x / width)));
    float right = std::floor(box.max.x) - width * static_cast<float>(ticks.size());
    for (const TickTimes& tick : ticks) {
        right += width;
        float foot = box.max.y;
        for (std::size_t i = 0; i < systems.size(); ++i) {
            const float top = std::max(foot - tick.micros[i] / ceiling * box.size().y, box.min.y);
            ui::fill({{right - width, top}, {right, foot}}, faded(systemColours[i], 0.85F), 0);
            foot = top;
        }
    }
    ui::textIn(
        {box.min + Vec2{px(4), 0}, {box.max.x, box.min.y + px(18)}}, 0,
        {duration(ceiling), colour::text, Font::Small, "The top of the chart. Each column is one tick."});
}

} // namespace

void drawCost(const PanelContext& context) {
    const std::span<const TickTimes> ticks = context.session.branch().times();
    if (ticks.empty()) {
        ui::paragraph(
            {"Nothing has been simulated yet. Play a fight, or press G to go on live from a replay.",
             colour::muted});
        return;
    }
    const Profile profile(ticks);
    const float total = std::max(profile.mean.total(), 1e-3F);
    ui::row({"Cost of a tick", colour::text, Font::Bold,
             "Over the last ten seconds that were simulated, whatever moment is on show."},
            {duration(total), colour::text, Font::Bold, "The mean."});
    drawTicks(ticks, std::max(profile.slowestHundredth, 1e-3F) * 1.3F);
    for (std::size_t i = 0; i < systems.size(); ++i) {
        const float micros = profile.mean.micros[i];
        const std::string help(systems[i].help);
        const Box row = ui::claim(px(18));
        const Box bar{row.min + Vec2{px(84), px(5)}, row.max - Vec2{px(66), px(5)}};
        ui::textIn(row, 0, {asTitle(systems[i].name), colour::text, Font::Body, help});
        ui::fill(bar, colour::bar, 2);
        ui::fill({bar.min, {bar.min.x + bar.size().x * micros / total, bar.max.y}}, systemColours[i], 2);
        ui::textIn(row, 1,
                   {duration(micros), colour::muted, Font::Small,
                    fmt::format("{:.0f}% of a tick. {}", 100 * micros / total, help)});
    }
    ui::gap(8);
    const auto figure = [](const char* name, const std::string& value, const char* help) {
        ui::row({name, colour::muted, Font::Body, help}, {value, colour::text, Font::Body, help});
    };
    figure("Living soldiers", fmt::format("{:.0f}", profile.soldiers), "The mean over those ticks.");
    figure("Each soldier", duration(profile.perSoldier(total)), "A tick's cost, shared among the living.");
    figure("Median tick", duration(profile.median), "Half of the ticks cost less.");
    figure("Slowest 1%", duration(profile.slowestHundredth), "One tick in a hundred costs more.");
    figure("Could run at", fmt::format("{:.0f}×", profile.timesRealTime()),
           "Times real time, with nothing drawn.");
    ui::paragraph({"Blue is the AI library, with the lines of sight that it asks for. A tick costs less in a "
                   "headless run, "
                   "where no drawing comes between one and the next.",
                   colour::faint, Font::Small});
}

} // namespace sandtable
