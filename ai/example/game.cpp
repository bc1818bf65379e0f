#include "game.hpp"

#include <utility>

namespace example {
namespace {

constexpr WeaponId musketId{1};
constexpr Physique physique;
constexpr Metres sightRange = 60;

} // namespace

Setup Game::setup() {
    ModeFacts shot;
    shot.suitability = {1, 1, 1, 1}; // direct, spray, suppress, snipe
    shot.trigger = TriggerKind::Semi;
    shot.cost = 0; // The game does not count ammunition.
    shot.refire = 0.6F;
    shot.damage = 30;
    return {.seed = options_.seed,
            .tuning = options_.tuning,
            .weapons = {{.modes = {shot}, .feeds = {{}}, .name = "musket"}},
            .actions = {{&bandage_}},
            .manoeuvres = {&pullBack_}};
}

Game::Game(const Options& options)
    : world_(options.level == Level::House ? house() : field()), options_(options),
      director_(world_, setup()), dice_(static_cast<std::uint32_t>(options.seed)) {
    const std::vector<std::string>& map = world_.rows();
    const Vec2 middle = world_.bounds().centre();
    const Vec3 blueGoal =
        options.level == Level::House ? Vec3{72, 25, 0} : Vec3{middle.x * 1.8F, middle.y, 0};
    require(director_.addSquad({.id = {1}, .team = {1}, .goal = blueGoal}));
    const Vec3 redGoal = options.level == Level::House ? Vec3{72, 11, 0} : Vec3{middle.x * 0.2F, middle.y, 0};
    require(director_.addSquad({.id = {2}, .team = {2}, .goal = redGoal}));
    for (std::size_t y = 0; y < map.size(); ++y) {
        for (std::size_t x = map[y].find_first_of("BR"); x != std::string::npos;
             x = map[y].find_first_of("BR", x + 1)) {
            const std::uint32_t side = map[y][x] == 'B' ? 1 : 2;
            const Vec2 at =
                Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * GridWorld::cellSize;
            const Body body{{at, 0}, {}, headingOf(middle - at), Stance::Stand, 100, 0, 0, musketId};
            men_.push_back({SoldierId::fromIndex(men_.size()), {side}, body, {musketId}, 0, 0, {}});
            require(director_.addSoldier(
                {.id = men_.back().id, .squad = {side}, .role = men_.size() == 1 ? &bearer_ : nullptr}));
        }
    }
}

void Game::playTurn() {
    std::vector<Senses> senses;
    for (Man& man : men_) {
        if (man.body.health > 0) {
            senses.push_back(sense(man));
        }
    }
    intents_.resize(senses.size());
    require(director_.step(options_.turnLength, senses, intents_));
    tendWounds();

    for (std::size_t i = 0; i < senses.size(); ++i) {
        shoot(men_[senses[i].id.index()], intents_[i]);
    }
    for (std::size_t i = 0; i < senses.size(); ++i) {
        Man& man = men_[senses[i].id.index()];
        man.body.health > 0 ? move(man, intents_[i])
                            : require(director_.removeSoldier(man.id, Departure::Killed));
    }
}

std::string Game::saveAi() const {
    std::string bytes;
    require(director_.save(bytes));
    return bytes;
}

void Game::loadAi(std::string_view bytes) {
    director_ = Director(world_, setup());
    require(director_.load(bytes, [&](SoldierDef& soldier) { soldier.role = &bearer_; }));
}

void Game::tendWounds() {
    std::vector<SoldierStatus> soldiers;
    std::vector<SquadStatus> squads;
    director_.status(soldiers, squads);
    for (const SoldierStatus& soldier : soldiers) {
        men_[soldier.id.index()].body.health +=
            soldier.action == Action::Custom ? 5 * options_.turnLength : 0;
    }
}

Senses Game::sense(Man& man) {
    man.sightings.clear();
    const Vec3 eye = physique.eye(man.body.position, man.body.stance);
    for (const Man& other : men_) {
        if (other.team != man.team && groundDistance(eye, other.body.position) < sightRange &&
            world_.clear(eye, physique.eye(other.body.position, other.body.stance), LineKind::Sight)) {
            const bool whole = world_.clear(eye, other.body.position.raised(0.3F), LineKind::Sight);
            man.sightings.push_back({other.id, other.team, other.body, whole ? 1 : 0.4F});
        }
    }
    Senses senses;
    senses.id = man.id;
    senses.body = man.body;
    senses.weapons = {&man.musket, 1};
    senses.mode = {1};
    senses.weaponState = man.busy > 0 ? WeaponState::Firing : WeaponState::Active;
    senses.damage = std::exchange(man.damage, 0.0F);
    senses.sightings = man.sightings;
    return senses;
}

void Game::move(Man& man, const Intent& intent) {
    Body& body = man.body;
    const Vec2 before = body.position.xy();
    const Vec2 stride = intent.move * ((intent.sprint ? 5.0F : 3.0F) * options_.turnLength);
    // Each axis apart, so that he slides along a wall.
    for (const Vec2 part : {Vec2{stride.x, 0}, Vec2{0, stride.y}}) {
        body.position = world_.open(body.position.xy() + part) ? body.position.moved(part) : body.position;
    }
    body.velocity = (body.position.xy() - before) / options_.turnLength;
    body.facing = intent.heading;
    body.stance = intent.stance;
    body.suppression = std::max(body.suppression - 0.2F * options_.turnLength, 0.0F);
}

void Game::shoot(Man& man, const Intent& intent) {
    man.busy -= options_.turnLength;
    if (!intent.trigger || man.busy > 0) {
        return;
    }
    man.busy = 0.6F;
    const Vec2 way = direction(intent.heading);
    const Vec3 muzzle = physique.eye(man.body.position, man.body.stance);
    const Metres flown =
        sightRange * world_.clearFraction(muzzle, muzzle.moved(way * sightRange), LineKind::Shot);
    Shot shot{man.id, muzzle.moved(way * flown)};
    for (const Sighting& seen : man.sightings) {
        Man& other = men_[seen.id.index()];
        const Vec2 offset = other.body.position.xy() - man.body.position.xy();
        const Metres miss = dot(offset, way) > 0 ? std::abs(cross(way, offset)) : sightRange;
        other.body.suppression = std::min(other.body.suppression + (miss < 2 ? 0.15F : 0), 1.0F);
        if (miss < physique.radius && static_cast<float>(dice_() % 100) < 100 * seen.visibility) {
            shot = {man.id, other.body.position.raised(1), other.id, 30};
            other.damage += 30;
            other.body.health = std::max(other.body.health - 30, 0.0F);
        }
    }
    director_.noteShot(shot);
}

bool Game::over() const {
    const auto stands = [&](TeamId team) {
        return std::any_of(men_.begin(), men_.end(),
                           [&](const Man& man) { return man.team == team && man.body.health > 0; });
    };
    return !stands({1}) || !stands({2});
}

std::string Game::draw() const {
    std::vector<std::string> rows = world_.rows();
    const auto put = [&](Vec2 at, char mark) {
        if (world_.open(at)) {
            rows[static_cast<std::size_t>(at.y / GridWorld::cellSize)]
                [static_cast<std::size_t>(at.x / GridWorld::cellSize)] = mark;
        }
    };
    for (std::string& row : rows) {
        std::replace_if(
            row.begin(), row.end(), [](char c) { return c == 'B' || c == 'R'; }, ' ');
    }
    for (const SquadSnapshot& squad : director_.snapshot().squads) {
        for (int i = 0; squad.frontline && static_cast<float>(i) < squad.frontline->width; ++i) {
            put(squad.frontline->at(0, static_cast<float>(i) - squad.frontline->width / 2),
                squad.team == TeamId{1} ? ':' : '.');
        }
    }
    for (const Man& man : men_) {
        const char* marks = man.team == TeamId{1} ? "Bb" : "Rr";
        put(man.body.position.xy(), man.body.health > 0 ? marks[static_cast<int>(man.body.stance)] : 'x');
    }
    std::string text;
    for (const std::string& row : rows) {
        text += row + "\n";
    }
    return text;
}

} // namespace example
