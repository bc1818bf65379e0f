#pragma once

#include "grid_world.hpp"
#include "levels.hpp"
#include "pull_back_wounded.hpp"
#include "standard_bearer.hpp"

#include <sandtable/ai/director.hpp>

#include <random>

namespace example {

struct Options {
    std::uint64_t seed = 1;
    Seconds turnLength = 0.2F;
    Tuning tuning{};
    Level level = Level::Field;
};

/// A skirmish with muskets. The game moves the men and fires the shots; the library decides everything. A 'B'
/// or an 'R' on the map starts a man of that side.
class Game {
public:
    explicit Game(const Options& options);

    void playTurn();
    /// The map with the men on it, in lower case when they crouch, and each side's frontline.
    std::string draw() const;
    /// The AI's part of a save file. The men and the dice are the game's own to save.
    std::string saveAi() const;
    /// Starts a new AI from that, as a game does that has just been launched.
    void loadAi(std::string_view bytes);
    /// Of the last turn.
    const std::vector<Intent>& intents() const { return intents_; }

    Director& director() { return director_; }
    const GridWorld& world() const { return world_; }
    /// Whether one side alone is left.
    bool over() const;

private:
    struct Man {
        SoldierId id;
        TeamId team;
        Body body;
        CarriedWeapon musket;
        Seconds busy = 0; ///< Until he can fire again.
        float damage = 0;
        std::vector<Sighting> sightings;
    };

    Setup setup();
    Senses sense(Man& man);
    void tendWounds();
    void move(Man& man, const Intent& intent);
    void shoot(Man& man, const Intent& intent);

    GridWorld world_;
    Options options_;
    StandardBearer bearer_;
    Bandage bandage_;
    PullBackWounded pullBack_;
    Director director_;
    std::minstd_rand dice_;
    std::vector<Man> men_; ///< The dead stay, to be found.
    std::vector<Intent> intents_;
};

} // namespace example
