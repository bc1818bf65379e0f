#include "app/session/session.hpp"

#include <chrono>

namespace sandtable {
namespace {

double wallClock() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

void Session::restart(std::uint64_t seed) {
    const LevelPtr level = recording().roster().sharedLevel();
    branch_.stopRecording();
    branch_ = Branch(level, seed);
    scan_ = BlunderScan(recording());
    pilot_ = {};
    probe_.forget();
    select(selected_);
    playhead_ = 0;
    reversed_ = false;
    destination_.reset();
    stop_.reset();
}

void Session::simulateTick() {
    if (const Frame& latest = recording().at(recording().last()); latest.player && !branch_.repeating()) {
        if (const std::optional<OrderCompanions> order = pilot_.order(latest)) {
            Change::What word = *order;
            quantise(word);
            branch_.queue(std::move(word));
        }
        Change::What buttons = PressButtons{pilot_.next(recording().roster(), latest)};
        quantise(buttons);
        const ai::Intent& now = std::get<PressButtons>(buttons).intent;
        const auto* before = recording().changes().empty()
                                 ? nullptr
                                 : std::get_if<PressButtons>(&recording().changes().back().what);
        if (before == nullptr || stillHeld(before->intent) != now) {
            branch_.queue(std::move(buttons));
        }
    }
    const bool keepingUp = !findingBlunders() || recording().last() == 0;
    branch_.grow();
    while (keepingUp && findingBlunders()) {
        scan_.step(recording());
    }
}

void Session::findBlunders(double workLimit) {
    for (const double deadline = wallClock() + workLimit; findingBlunders() && wallClock() < deadline;) {
        scan_.step(recording());
        recording().tidy();
    }
}

void Session::advance(double elapsed, double workLimit) {
    const double deadline = wallClock() + workLimit;
    recording().tidy();
    if (branch_.original() != nullptr) {
        branch_.original()->tidy();
    }
    if (branch_.progress()) {
        for (branch_.work(); branch_.progress() && wallClock() < deadline;) {
            branch_.work();
        }
        if (!branch_.progress()) {
            scan_ = BlunderScan(recording());
        }
        arrive();
    } else if (destination_) {
        moveToward(*destination_, jumping_ ? Breakpoints::notable() : Breakpoints{}, deadline);
    } else if (!paused_) {
        moveToward(playhead_ + (reversed_ ? -elapsed : elapsed) * speed_ * ticksPerSecond, breakpoints_,
                   deadline);
        setPaused(paused_ || (atEnd() && (reversed_ || (!frame().result && !moreExpected_))));
    }
    do {
        probing_ = !probe_.update(branch_, tick(), selected_);
    } while (probing_ && wallClock() < deadline);
}

void Session::moveToward(double wanted, const Breakpoints& breakpoints, double deadline) {
    const ai::SoldierSnapshot* mind = breakpoints.selectionOnly ? frame().mind(selected_) : nullptr;
    const SquadId squad = mind != nullptr ? mind->squad : SquadId{};
    const auto goal = static_cast<Tick>(std::ceil(std::max<double>(wanted, recording().first())));
    const Tick step = goal < tick() ? -1 : 1;
    stop_.reset();
    for (Tick next = tick(); next != goal;) {
        next += step;
        if (next > recording().last()) {
            if (!branch_.growing()) {
                break;
            }
            simulateTick();
            if (wallClock() > deadline && next != goal) {
                wanted = next;
            }
        }
        stop_ = breakpoints.on.any() ? stopAt(recording().history(), next, breakpoints, selected_, squad)
                                     : std::nullopt;
        if (stop_ || wanted == next) {
            playhead_ = next;
            paused_ = paused_ || stop_;
            destination_ = stop_ || next == goal ? std::nullopt : destination_;
            return;
        }
    }
    playhead_ = std::clamp<double>(wanted, recording().first(), recording().last());
    destination_.reset();
}

void Session::seek(Tick tick) {
    destination_ = tick;
    jumping_ = false;
    advance(0, 0);
}

std::optional<float> Session::seekProgress() const {
    if (!destination_ || jumping_ || *destination_ <= recording().last() + ticksPerSecond) {
        return std::nullopt;
    }
    return static_cast<float>(recording().last()) / static_cast<float>(*destination_);
}

void Session::jumpToEvent(bool forward) {
    setPaused(true);
    Tick limit = forward ? std::max(recording().last(), tick() + 120 * ticksPerSecond) : 0;
    for (const Bookmark& mark : recording().bookmarks) {
        if (forward ? mark.tick > tick() && mark.tick < limit : mark.tick < tick() && mark.tick > limit) {
            limit = mark.tick;
        }
    }
    destination_ = limit;
    jumping_ = true;
    advance(0, 0.05);
}

void Session::branchOff(std::optional<Change::What> change) {
    destination_.reset();
    reversed_ = false;
    playhead_ = tick();
    branch_.branchOff(tick(), std::move(change));
    arrive();
}

void Session::arrive() {
    if (const std::optional<Tick> tick = branch_.takeArrival()) {
        playhead_ = *tick;
        probe_.forget();
        select(frame().player && !paused_ ? frame().player->soldier : selected_);
    }
}

void Session::returnToOriginal() {
    branch_.returnToOriginal();
    scan_ = BlunderScan(recording());
    probe_.forget();
    select(selected_);
    playhead_ = std::clamp<double>(playhead_, recording().first(), recording().last());
}

void Session::stepBy(Tick ticks) {
    setPaused(true);
    seek(tick() + ticks);
}

void Session::skipToAction() {
    constexpr Tick longestWait = 60 * ticksPerSecond;
    constexpr Tick warmUp = 9 * ticksPerSecond;
    const auto shooting = [&] {
        const std::vector<Event>& events = recording().at(recording().last()).events;
        return std::any_of(events.begin(), events.end(),
                           [](const Event& e) { return e.type == EventType::Shot; });
    };
    while (branch_.growing() && !shooting() && recording().last() < longestWait) {
        simulateTick();
    }
    seek(recording().last() + warmUp);
    catchUp();
}

void Session::setPaused(bool paused) {
    paused_ = paused;
    reversed_ = reversed_ && !paused;
    playhead_ = paused ? tick() : playhead_;
}

void Session::shiftSpeed(int notches) {
    const auto now =
        std::lower_bound(playbackSpeeds.begin(), playbackSpeeds.end(), speed_) - playbackSpeeds.begin();
    speed_ = playbackSpeeds[static_cast<std::size_t>(
        std::clamp<std::ptrdiff_t>(now + notches, 0, playbackSpeeds.size() - 1))];
}

void Session::selectNext(bool forward) {
    const std::vector<ai::SoldierSnapshot>& living = frame().minds.soldiers;
    if (living.empty()) {
        return;
    }
    if (forward) {
        const auto next =
            std::find_if(living.begin(), living.end(), [&](const auto& s) { return s.id > selected_; });
        selected_ = next != living.end() ? next->id : living.front().id;
    } else {
        const auto next =
            std::find_if(living.rbegin(), living.rend(), [&](const auto& s) { return s.id < selected_; });
        selected_ = next != living.rend() ? next->id : living.back().id;
    }
}

} // namespace sandtable
