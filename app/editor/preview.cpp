#include "app/editor/preview.hpp"

#include "engine/fight/design_check.hpp"
#include "engine/script/selectors.hpp"
#include <utility>

namespace sandtable {

void Preview::request(Node root, std::shared_ptr<const Assets> assets) {
    waiting_ = Job{std::move(root), std::move(assets)};
    update();
}

void Preview::update() {
    if (busy() && work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        Built built = work_.get();
        level_ = built.level ? built.level : level_;
        problems_ = std::move(built.problems);
    }
    if (!busy() && waiting_) {
        work_ = std::async(std::launch::async, build, *std::exchange(waiting_, std::nullopt), tiles_);
    }
}

void Preview::finish() {
    while (busy()) {
        work_.wait();
        update();
    }
}

Preview::Built Preview::build(const Job& job, const std::shared_ptr<TileCache>& tiles) {
    Built built;
    const auto note = [&](std::span<const Diagnostic> diagnostics) {
        for (const Diagnostic& each : diagnostics) {
            built.problems.push_back({each, itemAt(job.root, each.place)});
        }
    };
    for (const bool peopled : {true, false}) {
        try {
            Map map = readMap(job.root, *job.assets);
            if (peopled) {
                note(scriptErrors(map.rules));
            } else {
                map.squads.clear();
            }
            built.level = std::make_shared<const Level>(std::move(map), Progress{}, tiles.get());
            note(peopled ? designWarnings(*built.level) : std::vector<Diagnostic>{});
            break;
        } catch (const InputError& error) {
            note(peopled ? error.diagnostics() : std::span<const Diagnostic>());
        }
    }
    return built;
}

} // namespace sandtable
