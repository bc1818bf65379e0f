#pragma once

#include "app/panels/fight/fight_panels.hpp"

namespace sandtable {

/// A strip above the map that walks a newcomer through the app. Each step ends when he has done it.
class Tour {
public:
    /// What a step is about, and so which part of the window is outlined.
    enum class Spot : std::uint8_t { None, Forces, Transport, Timeline, Pages, Modes };

    /// All that the tour watches.
    struct Progress {
        Mode mode = Mode::Watch;
        Page page = Page::Inspect;
        SoldierId selected;
        bool paused = false;
        bool playing = false; ///< A human drives a soldier.
        Tick tick = 0;
        std::string zones; ///< The zones of the map being edited, as text.
    };

    /// The strip's height, in pixels of an ordinary screen.
    static constexpr float height = 66;

    void start();
    void stop() { step_.reset(); }
    bool running() const { return step_.has_value(); }
    /// Steps count from 1, and this is 0 when the tour is not running.
    std::size_t step() const { return step_ ? *step_ + 1 : 0; }
    Spot spot() const;

    /// Call on each frame.
    void follow(const Progress& now);
    /// Fills the current window.
    void draw(const PanelContext& context);

private:
    void next();

    std::optional<std::size_t> step_;
    std::optional<Progress> before_; ///< How things stood when the step began.
};

} // namespace sandtable
