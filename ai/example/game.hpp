#pragma once

#include "grid_world.hpp"

#include <sandtable/ai/director.hpp>
#include <sandtable/ai/random.hpp>

namespace example {

/// A skirmish with muskets, at five turns a second. The game moves the men and fires the shots; the library
/// decides everything. A 'B' or an 'R' on the map starts a man of that side.
class Game {
public:
    static constexpr Seconds turnLength = 0.2F;

    Game(const std::vector<std::string>& map, std::uint64_t seed);

    void playTurn();
    /// The map with the men on it, in lower case when they crouch, and each side's frontline.
    std::string draw() const;
    const Director& director() const { return director_; }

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
    Director director_;
    Random random_;
    std::vector<Man> men_; ///< The dead stay, to be found.
};

} // namespace example
