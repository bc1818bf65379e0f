#pragma once

#include "grid_world.hpp"
#include "standard_bearer.hpp"

#include <sandtable/ai/director.hpp>

#include <random>

namespace example {

struct Options {
    std::uint64_t seed = 1;
    Seconds turnLength = 0.2F;
    Tuning tuning{};
};

/// A skirmish with muskets. The game moves the men and fires the shots; the library decides everything. A 'B'
/// or an 'R' on the map starts a man of that side.
class Game {
public:
    explicit Game(const Options& options);

    void playTurn();
    /// The map with the men on it, in lower case when they crouch, and each side's frontline.
    std::string draw() const;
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

    Senses sense(Man& man);
    void move(Man& man, const Intent& intent);
    void shoot(Man& man, const Intent& intent);

    GridWorld world_;
    Seconds turnLength_;
    StandardBearer bearer_;
    Director director_;
    std::minstd_rand dice_;
    std::vector<Man> men_; ///< The dead stay, to be found.
};

} // namespace example
