#pragma once

#include <future>

#include "app/editor/items.hpp"
#include "engine/fight/level.hpp"

namespace sandtable {

/// An error or a warning, as `check` gives it, and what to show for it.
struct Problem {
    Diagnostic diagnostic;
    std::optional<Item> item;
};

/// Keeps a level up with a map that is being edited, on another thread.
class Preview {
public:
    /// Asks for this version. If a build is under way, only the latest one asked for follows it.
    void request(Node root, std::shared_ptr<const Assets> assets);
    /// Takes a build that has ended, and starts the next.
    void update();
    /// Waits until the latest version is built.
    void finish();
    bool busy() const { return work_.valid(); }

    /// Of the last version that could be built; null before the first. If soldiers had nowhere to stand, it
    /// has none.
    const LevelPtr& level() const { return level_; }
    const std::vector<Problem>& problems() const { return problems_; }
    /// Whether `level` is the whole of the last version.
    bool playable() const {
        return level_ && (problems_.empty() || problems_[0].diagnostic.severity != Severity::Error);
    }

private:
    struct Job {
        Node root;
        std::shared_ptr<const Assets> assets;
    };
    struct Built {
        LevelPtr level;
        std::vector<Problem> problems;
    };

    static Built build(const Job& job, const std::shared_ptr<TileCache>& tiles);

    LevelPtr level_;
    std::vector<Problem> problems_;
    std::optional<Job> waiting_;
    std::shared_ptr<TileCache> tiles_ = std::make_shared<TileCache>();
    std::future<Built> work_;
};

} // namespace sandtable
