// What a user waits for: a frame, and a map's first frame. Neither includes the graphics driver.

#include "app/shell/fonts.hpp"
#include "app/shell/gui_context.hpp"
#include "app/shell/workspace.hpp"
#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/importer/importer.hpp"
#include "tests/bench/speed/measure.hpp"

#include <cstdlib>
#include <numeric>

namespace sandtable::test {
namespace {

class Screen {
public:
    Screen() { fonts_.refresh(1); }

    void frame() {
        workspace.update(1.0 / 60);
        ImGui::GetIO().DisplaySize = {1600, 900};
        ImGui::NewFrame();
        workspace.draw(true, true);
        ImGui::Render();
    }

    Workspace workspace{Layout{}};

private:
    GuiContext context_;
    Fonts fonts_;
};

/// At 60 frames a second, so every other frame also simulates and records a tick.
void appFrame(benchmark::State& state) {
    Screen screen;
    screen.workspace.show(fieldOf(200, 200), "field.yaml",
                          {.at = 5 * ticksPerSecond, .selected = SoldierId{1}});
    screen.workspace.session().catchUp();
    std::vector<double> frames;
    std::vector<double> drawnOnly;
    while (state.KeepRunning()) {
        const Tick before = screen.workspace.session().frame().tick;
        const double start = cpuTime();
        screen.frame();
        frames.push_back((cpuTime() - start) * 1000);
        if (screen.workspace.session().frame().tick == before) {
            drawnOnly.push_back(frames.back());
        }
    }
    state.counters["mean_ms"] =
        std::accumulate(frames.begin(), frames.end(), 0.0) / static_cast<double>(frames.size());
    state.counters["no_tick_ms"] = quantile(drawnOnly, 0.5);
    state.counters["p99_ms"] = quantile(frames, 0.99);
    state.counters["living_at_end"] =
        static_cast<double>(screen.workspace.session().frame().minds.soldiers.size());
}

void firstFrame(benchmark::State& state, const std::function<Map()>& load) {
    while (state.KeepRunning()) {
        Screen screen;
        screen.workspace.show(std::make_shared<const Level>(load()), "map.yaml", {});
        screen.frame();
    }
}

void openShipped(benchmark::State& state, const char* file) {
    firstFrame(state, [&] { return loadMap(dataFolder() / "maps" / file); });
}

void openBerlin(benchmark::State& state) {
    const char* data = std::getenv("SANDTABLE_TEST_DATA"); // NOLINT(concurrency-mt-unsafe)
    if (data == nullptr) {
        state.SkipWithError("SANDTABLE_TEST_DATA does not name a folder with movingai/Berlin_0_256.map");
        return;
    }
    const Imported berlin =
        importLevel(std::filesystem::path(data) / "movingai/Berlin_0_256.map", {.soldiers = 6});
    firstFrame(state, [&] { return readMap(parseYaml(berlin.text, {}), loadStockAssets()); });
}

BENCHMARK(appFrame)->Iterations(900)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(openShipped, farmhouse, "farmhouse.yaml")->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(openShipped, battle, "battle.yaml")->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(openBerlin)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sandtable::test
