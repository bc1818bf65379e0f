#pragma once

#include "box_level.hpp"

#include <sandtable/ai/director.hpp>

#include <deque>
#include <utility>

namespace sandtable::ai {

/// A game at 60 Hz on a `BoxLevel`, with the stock weapons. It answers deferred queries three steps late.
class Skirmish {
public:
    static constexpr Seconds dt = 1 / 60.0F;

    Director director;
    std::string error; ///< The first thing that the library refused.
    std::uint32_t shots = 0;
    std::uint32_t mostRays = 0; ///< That one step has asked for, in either way.
    std::uint32_t mostRoutes = 0;

    Skirmish(BoxLevel& level, const Setup& setup, std::uint32_t perSide)
        : director(level, setup), level_(level) {
        for (const std::uint32_t team : {1U, 2U}) {
            note(director.addSquad(
                {.id = {team}, .team = {team}, .goal = Vec3{team == 1 ? 55.0F : 5.0F, 15, 0}}));
            for (std::uint32_t i = 0; i < perSide; ++i) {
                Man& man = men_.emplace_back();
                man.team = {team};
                man.weapons = {issue(setup.weapons, weaponNamed(setup.weapons, "rifle")),
                               issue(setup.weapons, weaponNamed(setup.weapons, "frag"))};
                man.senses.id = SoldierId::fromIndex(men_.size() - 1);
                man.senses.body = {.position = {team == 1 ? 2.0F : 58.0F, 4 + 2 * static_cast<float>(i), 0},
                                   .weapon = man.weapons[0].id};
                note(director.addSoldier({.id = man.senses.id, .squad = {team}}));
            }
        }
    }

    bool over() const { return standing({1}) == 0 || standing({2}) == 0; }
    std::ptrdiff_t standing(TeamId team) const {
        return std::ranges::count_if(
            men_, [&](const Man& man) { return man.team == team && man.senses.body.health > 0; });
    }

    void run(Seconds duration) {
        for (long left = std::lround(duration / dt); left > 0 && !over(); --left) {
            step();
        }
    }

private:
    struct Man {
        TeamId team{};
        Senses senses{};
        std::array<CarriedWeapon, 2> weapons{};
        std::vector<Sighting> sightings{};
        Seconds busy = 0;
    };
    struct Asked {
        std::vector<RayQuery> rays;
        std::vector<RouteQuery> routes;
    };

    void note(const Status& status) { error = error.empty() ? status.error : error; }

    void step() {
        std::vector<Senses> senses;
        for (Man& man : men_) {
            if (man.senses.body.health > 0) {
                senses.push_back(sense(man));
            }
        }
        std::vector<Intent> intents(senses.size());
        level_.rays = level_.routes = 0;
        note(director.step(dt, senses, intents));
        const auto rays = director.rayQueries();
        const auto routes = director.routeQueries();
        mostRays = std::max(mostRays, level_.rays + static_cast<std::uint32_t>(rays.size()));
        mostRoutes = std::max(mostRoutes, level_.routes + static_cast<std::uint32_t>(routes.size()));
        asked_.push_back({{rays.begin(), rays.end()}, {routes.begin(), routes.end()}});
        if (asked_.size() > 2) {
            answer(asked_.front());
            asked_.pop_front();
        }
        for (std::size_t i = 0; i < senses.size(); ++i) {
            act(men_[senses[i].id.index()], intents[i]);
        }
        ++steps_;
    }

    void answer(Asked& asked) {
        for (RayQuery& ray : asked.rays) {
            ray.clearFraction = level_.cast(ray.from, ray.to);
        }
        note(director.answerRays(asked.rays));
        for (const RouteQuery& query : asked.routes) {
            std::vector<Vec3> corners;
            const RouteStatus status = level_.route(query.from, query.to, corners);
            note(director.answerRoute(query, status, corners));
        }
    }

    Senses sense(Man& man) {
        const auto eye = [](const Man& of) {
            return Physique().eye(of.senses.body.position, of.senses.body.stance);
        };
        if (steps_ % 6 == 0) {
            man.sightings.clear();
            for (const Man& other : men_) {
                if (other.team != man.team && groundDistance(eye(man), eye(other)) < 40 &&
                    level_.cast(eye(man), eye(other)) == 1) {
                    man.sightings.push_back({other.senses.id, other.team, other.senses.body, 1});
                }
            }
        }
        man.senses.weapons = man.weapons;
        man.senses.sightings = man.sightings;
        const Senses senses = man.senses;
        man.senses.damage = 0;
        return senses;
    }

    void act(Man& man, const Intent& intent) {
        Body& body = man.senses.body;
        body.velocity = intent.move * (intent.sprint ? 5.5F : 3.0F);
        for (const Vec2 part : {Vec2{body.velocity.x * dt, 0}, Vec2{0, body.velocity.y * dt}}) {
            const Vec3 knee = body.position.moved(part).raised(0.5F);
            if (level_.bounds().contains(knee.xy()) && level_.cast(body.position.raised(0.5F), knee) == 1) {
                body.position = knee.raised(-5 * level_.cast(knee, knee.raised(-5)));
            }
        }
        body.facing = intent.heading;
        body.stance = intent.stance;
        body.weapon = intent.weapon ? intent.weapon : body.weapon;
        man.senses.mode = intent.mode ? intent.mode : man.senses.mode;
        man.busy -= dt;
        if (intent.trigger && man.busy <= 0 && body.health > 0) {
            man.busy = 0.2F;
            ++shots;
            shoot(man, direction(intent.heading));
        }
    }

    void shoot(const Man& man, Vec2 way) {
        for (const Sighting& seen : man.sightings) {
            Senses& target = men_[seen.id.index()].senses;
            const Vec2 offset = target.body.position.xy() - man.senses.body.position.xy();
            if (target.body.health > 0 && dot(offset, way) > 0 && std::abs(cross(way, offset)) < 0.25F) {
                target.damage += 20;
                target.body.health -= 20;
                note(target.body.health > 0 ? Status{}
                                            : director.removeSoldier(target.id, Departure::Killed));
            }
        }
    }

    BoxLevel& level_;
    std::vector<Man> men_;
    std::deque<Asked> asked_;
    std::uint32_t steps_ = 0;
};

} // namespace sandtable::ai
