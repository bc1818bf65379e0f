#pragma once

#include "house.hpp"
#include "plain.hpp"

#include <sandtable/ai/director.hpp>

#include <gmock/gmock.h>

#include <set>

namespace sandtable::ai {

/// A game in the `House`. Its men are discs that push each other, and it works the door and the ladder for
/// them.
class HouseHost : public testing::Test, public DecisionSink {
protected:
    struct Man {
        Senses senses;
        std::vector<CarriedWeapon> weapons{{{1}, {Ammo{30, 150}}}};
        Seconds usingFor = 0;
        Vec3 carriedTo{};
        Vec3 tryingFrom{};
        Seconds tryingFor = 0;

        Vec3& feet() { return senses.body.position; }
    };

    /// Adds a squad of the first team, in ranks of four round a point.
    void muster(SquadDef def, Vec3 at, int count) {
        def.id = director.nextSquadId();
        def.team = {1};
        ASSERT_TRUE(director.addSquad(def));
        for (int i = 0; i < count; ++i) {
            const SoldierId id = SoldierId::fromIndex(men.size());
            const int rank = i / 4;
            const Vec3 feet = at.moved({static_cast<float>(rank), static_cast<float>(i % 4)});
            men.push_back({{.id = id, .body = {.position = feet, .weapon = {1}}, .mode = {1}}});
            ASSERT_TRUE(director.addSoldier({id, def.id}));
        }
    }

    /// Gives them somebody to search for, whom they never sense.
    void addDistantEnemy() {
        ASSERT_TRUE(director.addSquad({.id = {90}, .team = {2}}));
        ASSERT_TRUE(director.addSoldier({{90}, {90}}));
    }

    void step() {
        std::vector<Senses> senses;
        for (Man& man : men) {
            man.senses.weapons = man.weapons;
            senses.push_back(man.senses);
        }
        intents.resize(men.size());
        const Status status = director.step(dt, senses, intents, this);
        ASSERT_TRUE(status) << status.error;
        for (std::size_t i = 0; i < men.size(); ++i) {
            men[i].senses.crossing ? carry(men[i]) : obey(men[i], intents[i]);
        }
        for (int pass = 0; pass < 3; ++pass) {
            pushApart();
        }
    }

    /// False if it has not come about in the time.
    template <class Test>
    bool runUntil(Seconds limit, Test test) {
        for (long left = std::lround(limit / dt); left > 0 && !test() && !HasFatalFailure(); --left) {
            step();
        }
        return test();
    }
    void run(Seconds duration) {
        runUntil(duration, [] { return false; });
    }
    bool allGetTo(Vec3 place, Metres radius, Seconds limit) {
        return runUntil(limit, [&] {
            return std::all_of(men.begin(), men.end(), [&](Man& man) { return near(man, place, radius); });
        });
    }
    static bool near(Man& man, Vec3 place, Metres radius) {
        return groundDistance(man.feet(), place) < radius && std::abs(man.feet().z - place.z) < 0.1F;
    }

    SoldierSnapshot mind(std::size_t index) const { return director.snapshot().soldiers.at(index); }
    SquadSnapshot squad() const { return director.snapshot().squads.at(0); }
    void record(const Decision& decision) override { reasons.insert(decision.reason); }

    Seconds dt = 0.1F;
    House world;
    Director director{world, plainSetup()};
    std::vector<Man> men;
    std::vector<Intent> intents;
    std::multiset<Reason> reasons; ///< Of every decision so far.
    int timesStuck = 0;            ///< Wanting to move for 5 s, and getting less than 0.5 m.

private:
    void slide(Man& man, Vec2 by) {
        const int parts = static_cast<int>(length(by) / 0.2F) + 1;
        by = by / static_cast<float>(parts);
        for (int i = 0; i < parts; ++i) {
            for (const Vec2 part : {Vec2{by.x, 0}, Vec2{0, by.y}}) {
                man.feet() = world.step(man.feet(), man.feet().xy() + part).value_or(man.feet());
            }
        }
    }

    void obey(Man& man, const Intent& intent) {
        Body& body = man.senses.body;
        const Vec3 before = body.position;
        slide(man, intent.move * (3 * dt));
        body.velocity = (body.position - before).xy() / dt;
        body.facing = intent.heading;
        body.stance = intent.stance;
        body.weapon = intent.weapon ? intent.weapon : body.weapon;
        if (intent.move == Vec2{} || length(body.position - man.tryingFrom) > 0.5F) {
            man.tryingFrom = body.position;
            man.tryingFor = 0;
        } else if ((man.tryingFor += dt) > 5) {
            man.tryingFor = 0;
            ++timesStuck;
        }
        man.usingFor = intent.use ? man.usingFor + dt : 0;
        intent.use == House::doorId ? useDoor(man) : void();
        intent.use == House::ladderId ? useLadder(man) : void();
    }

    void useDoor(Man& man) {
        if (length(man.feet() - Vec3{20, 20, 0}) < 1.1F &&
            man.usingFor >= (world.door == LinkState::Locked ? 3 : 0.4F)) {
            world.door = LinkState::Open;
            EXPECT_TRUE(director.groundChanged({{19.8F, 19.4F}, {20.2F, 20.6F}}));
        }
    }

    void useLadder(Man& man) {
        const House::Way& way = House::ways[1];
        const bool up = man.feet().z < 1;
        if (length(man.feet() - (up ? way.from : way.to)) < 0.8F && world.ladder == LinkState::Open &&
            std::none_of(men.begin(), men.end(),
                         [](const Man& other) { return bool(other.senses.crossing); })) {
            man.senses.crossing = House::ladderId;
            man.carriedTo = up ? way.to : way.from;
        }
    }

    void carry(Man& man) const {
        const Vec3 left = man.carriedTo - man.feet();
        const bool there = length(left) <= 2 * dt;
        man.feet() = there ? man.carriedTo : man.feet() + left * (2 * dt / length(left));
        man.senses.crossing = there ? LinkId{} : man.senses.crossing;
    }

    void pushApart() {
        for (std::size_t a = 0; a < men.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                const Vec3 offset = men[a].feet() - men[b].feet();
                const Metres overlap = 2 * Physique{}.radius - length(offset);
                if (overlap > 0 && !men[a].senses.crossing && !men[b].senses.crossing) {
                    slide(men[a], unit(offset.xy()) * (overlap / 2));
                    slide(men[b], unit(offset.xy()) * (-overlap / 2));
                }
            }
        }
    }
};

} // namespace sandtable::ai
