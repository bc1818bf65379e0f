#include "capture/recorder.hpp"

namespace sandtable::ai {
namespace {

/// Sandtable shows no more than this.
constexpr double momentsASecond = 30;
/// The most that a crash of the host loses, in seconds.
constexpr double flushInterval = 1;
/// A large fight's chunks are shorter, so that reading one takes little memory.
constexpr std::size_t heaviestChunk = std::size_t{12} << 20U;

template <class T>
std::string columnsOf(const T& record) {
    ColumnWriter columns;
    columns.add(record);
    return columns.bytes();
}

} // namespace

Recorder::Recorder(ByteSink sink, const CaptureDef& def, const Setup& setup, CheckedWorld& world)
    : sink_(std::move(sink)) {
    CaptureHead head{def,
                     setup.seed,
                     world.bounds(),
                     setup.zones,
                     {},
                     writeRulebook({setup.tuning, setup.weapons}),
                     setup.teams,
                     setup.factions};
    world.coverNear({head.bounds.centre(), 0}, length(head.bounds.size()) / 2, head.cover);
    send(std::string(captureMagic) + wordOf(captureVersion) +
         chunkOf("WORD", columnsOf(CaptureWords{libraryWords()})) + chunkOf("HEAD", columnsOf(head)));
}

DecisionSink* Recorder::listen(DecisionSink* host) {
    host_ = host;
    return this;
}

void Recorder::record(const Decision& decision) {
    next_.decisions.push_back(decision);
    if (host_ != nullptr) {
        host_->record(decision);
    }
}

void Recorder::note(const Soldier& soldier, const Senses& senses) {
    soldiers_[soldier.id()] = {
        soldier.id(),        soldier.teamId(),   soldier.skill(),
        soldier.specialty(), soldier.control(),  soldier.body(),
        senses.mode,         senses.weaponState, {senses.weapons.begin(), senses.weapons.end()}};
}

void Recorder::note(std::span<const Transfer> transfers) {
    for (const Transfer& each : transfers) {
        next_.transfers.push_back({each.kind == Transfer::Kind::Split, each.from, each.to, each.soldier});
    }
}

void Recorder::noteDeparture(SoldierId id, Departure how) {
    if (soldiers_.erase(id) > 0 && how == Departure::Killed) {
        next_.killed.push_back(id);
    }
}

void Recorder::write(Snapshot minds) {
    CapturedStep step = std::exchange(next_, {});
    // Just short of the next thirtieth, since the host's steps are rounded.
    due_ = (std::floor(time_ * momentsASecond + 0.05) + 0.95) / momentsASecond;
    if (!sink_) {
        return;
    }
    step.microseconds = static_cast<std::uint64_t>(std::llround(time_ * 1e6));
    step.minds = std::move(minds);
    for (const auto& entry : soldiers_) {
        step.soldiers.push_back(entry.second);
    }
    columns_ = columns_ ? std::move(columns_) : std::make_unique<ColumnWriter>();
    columns_->add(step);
    ++steps_;
    if (time_ - flushed_ >= flushInterval || columns_->weight() > heaviestChunk) {
        flush();
    }
}

void Recorder::flush() {
    if (const std::unique_ptr<ColumnWriter> columns = std::move(columns_)) {
        send(chunkOf("STEP", wordOf(std::exchange(steps_, 0)) + columns->bytes()));
    }
    flushed_ = time_;
}

void Recorder::finish(Snapshot minds) {
    write(std::move(minds));
    flush();
    send(chunkOf("DONE", {}));
}

void Recorder::send(std::string_view bytes) {
    if (sink_ && !sink_(bytes)) {
        sink_ = nullptr;
    }
}

} // namespace sandtable::ai
