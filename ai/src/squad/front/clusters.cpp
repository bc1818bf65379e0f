#include "squad/front/clusters.hpp"

#include <utility>

namespace sandtable::ai {
namespace {

/// A threat this much staler than the freshest, or this much farther than the nearest, is no part of this
/// fight.
constexpr Seconds staleAfter = 15;
constexpr Metres remoteBeyond = 35;

} // namespace

void Clusters::update(const Context& ctx, const Party& party, std::span<const Vec2> own) {
    const Enemies before = std::exchange(enemies_, {});
    gather(ctx, party, before);
    link(ctx.tuning.clusterGap);
    pickMainBody(ctx, party.centre(), before);
    const std::optional<Moment> flankingSince = enemies_[0].flankingSince;
    sortTheRest(ctx, own);
    if (enemies_.size() == 1 && enemies_[0].player) {
        trackLonePlayer(ctx, party.centre(), flankingSince);
    } else {
        playerFront_.reset();
    }
    updated_ = ctx.now;
}

void Clusters::trackLonePlayer(const Context& ctx, Vec2 centre, std::optional<Moment> flankingSince) {
    constexpr float stroll = 0.7F; // m/s
    Enemy& player = enemies_[0];
    const Vec2 front = playerFront_.value_or(player.position);
    const bool aside =
        dot(unit(front - centre), unit(player.position - centre)) < direction(flankingSince ? 25 : 40).x;
    if (aside && ctx.since(flankingSince.value_or(ctx.now)) < ctx.tuning.flankTimer) {
        player.kind = ClusterKind::Flanker;
        player.flankingSince = flankingSince.value_or(ctx.now);
    } else {
        playerFront_ =
            aside ? player.position
                  : front + limited(player.position - front, stroll * std::min(ctx.since(updated_), 1.0F));
    }
}

Seconds Clusters::playerFlanks(const Context& ctx) const {
    const auto found = std::find_if(enemies_.begin(), enemies_.end(), [](const Enemy& e) {
        return e.player && e.kind == ClusterKind::Flanker;
    });
    return found != enemies_.end() ? ctx.tuning.flankTimer - ctx.since(found->flankingSince.value_or(ctx.now))
                                   : 0;
}

void Clusters::gather(const Context& ctx, const Party& party, const Enemies& before) {
    const Vec2 centre = party.centre();
    const Moment latest = party.memory.latestNews();
    // Marksmen and rushers count only when there is nobody else.
    for (const bool specialists : {false, true}) {
        for (const Threat& threat : enemies_.empty() ? party.memory.threats() : std::span<const Threat>()) {
            if (threat.vacated || latest - threat.updated >= staleAfter ||
                (!specialists && threat.manner.specialty != Specialty::Line && !threat.manner.player)) {
                continue;
            }
            const auto* old =
                std::find_if(before.begin(), before.end(), [&](const Enemy& e) { return e.id == threat.id; });
            enemies_.add({threat.id, threat.team,
                          ctx.tuning.useSlots > 0 ? threat.restingAt : threat.position().xy(), 0,
                          ClusterKind::Flanker, old != before.end() ? old->flankingSince : std::nullopt,
                          threat.manner.player});
        }
    }
    Metres nearest = 1e9F;
    for (const Enemy& enemy : enemies_) {
        nearest = std::min(nearest, distance(enemy.position, centre));
    }
    enemies_.removeIf(
        [&](const Enemy& enemy) { return distance(enemy.position, centre) > nearest + remoteBeyond; });
}

void Clusters::link(Metres gap) {
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
        enemies_[i].cluster = i;
        for (std::size_t j = 0; j < i; ++j) {
            if (enemies_[j].team != enemies_[i].team ||
                distance(enemies_[i].position, enemies_[j].position) > gap) {
                continue;
            }
            const std::size_t joined = enemies_[j].cluster;
            for (std::size_t k = 0; k < i; ++k) {
                enemies_[k].cluster = enemies_[k].cluster == joined ? i : enemies_[k].cluster;
            }
        }
    }
}

void Clusters::pickMainBody(const Context& ctx, Vec2 centre, const Enemies& before) {
    // The largest. In a close call it is the one that was the main body, or else the nearest.
    std::array<float, maxThreats> weights{};
    for (const Enemy& enemy : enemies_) {
        const bool wasMain = std::any_of(before.begin(), before.end(), [&](const Enemy& e) {
            return e.id == enemy.id && e.kind == ClusterKind::Main;
        });
        weights[enemy.cluster] +=
            (wasMain ? 1.4F : 1) * (enemy.player ? 0.5F : 1) + 1 / (10 + distance(enemy.position, centre));
    }
    const auto largest =
        static_cast<std::size_t>(std::max_element(weights.begin(), weights.end()) - weights.begin());
    std::bitset<maxThreats> joins;
    for (const Enemy& enemy : enemies_) {
        joins[enemy.cluster] =
            joins[enemy.cluster] || std::any_of(enemies_.begin(), enemies_.end(), [&](const Enemy& e) {
                return e.cluster == largest && e.team == enemy.team &&
                       distance(e.position, enemy.position) <= 2 * ctx.tuning.clusterGap;
            });
    }
    for (Enemy& enemy : enemies_) {
        enemy.kind = joins[enemy.cluster] ? ClusterKind::Main : enemy.kind;
    }
}

void Clusters::sortTheRest(const Context& ctx, std::span<const Vec2> own) {
    const Frontline line =
        computeFrontline(own, body(), {FrontMode::Close, ctx.tuning.laneWidth, 0, ctx.tuning.enemyPadding})
            .value_or(Frontline{});
    std::bitset<maxThreats> behind;
    for (const Enemy& enemy : enemies_) {
        // Beyond the front edge of the main body, within a wedge that widens with depth.
        const Metres depth = line.depthOf(enemy.position);
        behind[enemy.cluster] =
            behind[enemy.cluster] || (depth > 0 && std::abs(line.offsetOf(enemy.position)) <
                                                       line.width / 2 + ctx.tuning.clusterGap + depth);
    }
    for (Enemy& enemy : enemies_) {
        if (enemy.kind == ClusterKind::Main || behind[enemy.cluster]) {
            enemy.kind = enemy.kind == ClusterKind::Main ? enemy.kind : ClusterKind::Behind;
            enemy.flankingSince.reset();
        } else {
            enemy.flankingSince = enemy.flankingSince.value_or(ctx.now);
            enemy.kind = ctx.since(*enemy.flankingSince) < ctx.tuning.flankTimer ? ClusterKind::Flanker
                                                                                 : ClusterKind::Rejoined;
        }
    }
}

FixedList<Vec2, maxThreats> Clusters::body() const {
    FixedList<Vec2, maxThreats> positions;
    for (const Enemy& enemy : enemies_) {
        if (enemy.kind != ClusterKind::Flanker) {
            positions.add(enemy.position);
        }
    }
    if (positions.empty() && playerFront_) {
        positions.add(*playerFront_);
    }
    return positions;
}

SoldierId Clusters::flanker(Vec2 to) const {
    const Enemy* nearest = nullptr;
    for (const Enemy& enemy : enemies_) {
        if (enemy.kind == ClusterKind::Flanker &&
            (nearest == nullptr || distance(enemy.position, to) < distance(nearest->position, to))) {
            nearest = &enemy;
        }
    }
    return nearest != nullptr ? nearest->id : SoldierId{};
}

std::vector<Cluster> Clusters::describe(const Context& ctx) const {
    std::vector<Cluster> clusters;
    for (std::size_t i = 0; i < enemies_.size(); ++i) {
        const Enemy& named = enemies_[i];
        if (named.cluster != i) {
            continue;
        }
        Cluster cluster{named.kind,
                        named.team,
                        {},
                        0,
                        0,
                        named.kind == ClusterKind::Flanker
                            ? ctx.tuning.flankTimer - ctx.since(named.flankingSince.value_or(ctx.now))
                            : 0};
        for (const Enemy& enemy : enemies_) {
            if (enemy.cluster == i) {
                cluster.centre = mix(cluster.centre, enemy.position, 1 / static_cast<float>(++cluster.size));
            }
        }
        for (const Enemy& enemy : enemies_) {
            cluster.radius =
                std::max(cluster.radius, enemy.cluster == i ? distance(cluster.centre, enemy.position) : 0);
        }
        clusters.push_back(cluster);
    }
    return clusters;
}

} // namespace sandtable::ai
