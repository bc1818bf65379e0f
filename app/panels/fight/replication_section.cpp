#include "app/panels/common/widgets.hpp"
#include "app/panels/fight/sections.hpp"
#include "app/session/words.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/format.h>

namespace sandtable {
namespace {

constexpr Tick chartTicks = 75;

Colour colourOf(ai::WeaponState state) {
    constexpr std::array tints{colour::control, rgb(0x3f8f6c),  rgb(0x39465a),
                               rgb(0xc9762f),   colour::accent, rgb(0x7c62ad)};
    return tints[static_cast<std::size_t>(state)];
}

Colour colourOf(MessageKind kind) {
    if (kind == MessageKind::Owner) {
        return colour::yellow;
    }
    return kind < MessageKind::State ? colour::white
                                     : faded(kind == MessageKind::State ? colour::blue : colour::muted, 0.7F);
}

/// The client, the authority and the observer, one above the other.
class LinkChart {
public:
    LinkChart(const Scene& scene, const Box& box)
        : scene_(scene), box_(box), first_(scene.frame.tick - chartTicks + 1) {}

    void draw() {
        constexpr std::array names{"Client", "Authority", "Observer"};
        for (std::size_t side = 0; side < names.size(); ++side) {
            ui::fill(lane(side), colour::bar, 0);
        }
        ImGui::PushClipRect(im(box_.min), im(box_.max), true);
        for (Tick tick = std::max(first_, scene_.recording.first()); tick <= scene_.frame.tick; ++tick) {
            if (const Frame& frame = scene_.recording.at(tick); frame.player) {
                drawStates(frame);
                for (const Packet& packet : frame.player->packets) {
                    drawPacket(tick, packet);
                }
            }
        }
        ImGui::PopClipRect();
        for (std::size_t side = 0; side < names.size(); ++side) {
            ui::textIn({lane(side).min + Vec2{px(5), 0}, lane(side).max}, 0,
                       {names[side], colour::white, Font::Small});
        }
        if (ImGui::IsWindowHovered() && box_.contains(vec(ImGui::GetMousePos()))) {
            ui::showTooltip(hint_);
        }
    }

private:
    float x(Tick tick) const {
        return ai::mix(box_.min.x, box_.max.x, static_cast<float>(tick - first_) / chartTicks);
    }
    Box lane(std::size_t side) const {
        const float top = ai::mix(box_.min.y, box_.max.y - px(20), std::array{0.0F, 0.6F, 1.0F}[side]);
        return {{box_.min.x, top}, {box_.max.x, top + px(20)}};
    }
    Box cell(std::size_t side, Tick tick) const {
        return {{std::floor(x(tick)), lane(side).min.y}, {std::floor(x(tick + 1)), lane(side).max.y}};
    }
    void explain(const Box& box, const std::string& text) {
        hint_ = box.contains(vec(ImGui::GetMousePos())) ? text : hint_;
    }
    void flash(const Box& box) const {
        ui::fill({box.min, {box.min.x + px(1.5F), box.min.y + px(5)}}, colour::white, 0);
    }

    void drawStates(const Frame& frame) {
        const PlayerFrame& player = *frame.player;
        const SoldierFrame& authority = *frame.soldier(player.soldier);
        const std::array<std::pair<ArmsStatus, std::span<const ai::CarriedWeapon>>, 2> sides{
            {{player.arms, player.weapons}, {authority.arms, authority.weapons}}};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const ArmsStatus& arms = sides[side].first;
            const bool waits = side == 0 && player.awaitingOwner;
            const Box box = cell(side, frame.tick);
            ui::fill(box, waits ? colour::yellow : colourOf(arms.state), 0);
            explain(box,
                    fmt::format("Tick {}: {}, {}, {}{}", frame.tick, words::weapon(scene_.rules, arms.hand),
                                waits ? "waiting for its owner" : nameOf(arms.state),
                                words::ammunition(scene_.rules, arms.hand, sides[side].second),
                                side == 0 && player.corrected ? "\nCorrected by the authority" : ""));
        }
        const auto fired = [&](const Event& event) {
            return event.agent == player.soldier &&
                   (event.type == EventType::Shot || event.type == EventType::Throw);
        };
        const std::array shots{player.shots > 0, std::any_of(frame.events.begin(), frame.events.end(), fired),
                               flashes_.value_or(player.observed.flashes) != player.observed.flashes};
        flashes_ = player.observed.flashes;
        ui::fill(cell(2, frame.tick),
                 player.observed.weapon.value % 2 == 0 ? colour::control : colour::controlHover, 0);
        explain(cell(2, frame.tick),
                fmt::format("Tick {}: he sees only {} and its flashes, {} so far", frame.tick,
                            words::weapon(scene_.rules, {player.observed.weapon, {}}),
                            player.observed.flashes));
        for (std::size_t side = 0; side < shots.size(); ++side) {
            if (shots[side]) {
                flash(cell(side, frame.tick));
            }
        }
        if (const Box box = cell(0, frame.tick); player.corrected) {
            ui::fill({{box.min.x, box.max.y - px(6)}, box.max}, colour::red, 0);
        }
    }

    void drawPacket(Tick tick, const Packet& packet) {
        const bool up = packet.kind < MessageKind::State;
        const bool watched = packet.kind == MessageKind::Attachment;
        const float near = watched ? lane(1).max.y : lane(1).min.y;
        const float far = watched ? lane(2).min.y : lane(0).max.y;
        const Vec2 from{x(tick), up ? far : near};
        const Vec2 to = mix(from, Vec2{x(tick + packet.flight), up ? near : far}, packet.lost ? 0.5F : 1);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddLine(im(from), im(to), packet.lost ? colour::red : colourOf(packet.kind), px(up ? 1.5F : 1));
        list.AddCircleFilled(im(to), px(2), packet.lost ? colour::red : colourOf(packet.kind));
        if (const Vec2 pointer = vec(ImGui::GetMousePos());
            distance(pointer, closestOnSegment(pointer, from, to)) < px(3)) {
            hint_ = fmt::format(
                "{}{}, at tick {}: {}", asTitle(nameOf(packet.kind)), packet.resent ? ", sent again" : "",
                tick, packet.lost ? "lost" : fmt::format("takes {:.0f} ms", secondsAt(packet.flight) * 1000));
        }
    }

    const Scene& scene_;
    Box box_;
    Tick first_;
    std::optional<int> flashes_;
    std::string hint_ = "The last 2.5 s. White lines are commands, blue ones corrections and red ones lost. "
                        "A notch is a shot, and a red foot a wrong prediction.";
};

void drawLinkSettings(const PanelContext& context) {
    SetPlayOptions options = context.scene.frame.playOptions;
    LinkSettings& link = options.link;
    link.remote = link.remote != ui::tickRow(3,
                                             {"Play as a remote client", colour::text, Font::Small,
                                              "Otherwise you are the listen server: your weapon is the "
                                              "authority's own, and only the observer is far away."},
                                             link.remote, colour::blue, px(17));
    const auto setting = [&](const char* key, float& value, float scale, float most, const char* unit,
                             const char* help) {
        const Field field = numberField(key, std::round(value * scale), {0, most * scale}, unit, help);
        if (const std::optional<Node> typed =
                ui::control(context.state.activeControl, field, field.fallback, false)) {
            value = static_cast<float>(parseNumber(typed->text).value_or(0)) / scale;
        }
    };
    setting("latency", link.latency, 1000, longestLatency, "ms", "One way.");
    setting("jitter", link.jitter, 1000, longestLatency, "ms", "Up to this much more, at random.");
    setting("loss", link.loss, 100, highestLoss, "%",
            "A lost packet is sent again, and holds up all that follow.");
    if (options != context.scene.frame.playOptions) {
        context.requests.change = options;
    }
}

} // namespace

void section::replication(const PanelContext& context) {
    ui::heading(
        "Replication",
        "Your weapon runs twice: on a client that predicts, and on the authority, which alone deals damage.");
    drawLinkSettings(context);
    ui::gap(4);
    LinkChart(context.scene, ui::claim(px(150))).draw();
    std::vector<ui::Run> key;
    for (const ai::WeaponState state :
         {ai::WeaponState::Equipping, ai::WeaponState::Active, ai::WeaponState::Firing,
          ai::WeaponState::Reloading, ai::WeaponState::PuttingDown}) {
        key.push_back({asTitle(nameOf(state)), blended(colourOf(state), colour::white, 0.35F), Font::Small});
    }
    key.push_back({"Waiting for its owner", colour::yellow, Font::Small,
                   "Only a client has this state: a new weapon has come before word of whose it is."});
    ui::flow(key);
}

} // namespace sandtable
