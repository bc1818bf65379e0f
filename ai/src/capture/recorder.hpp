#pragma once

#include "soldier/soldier.hpp"

#include <sandtable/core/capture_format.hpp>
#include <sandtable/core/columns.hpp>

namespace sandtable::ai {

/// Writes a capture. However often the host steps, it keeps some thirty moments a second, and every decision.
class Recorder final : private DecisionSink {
public:
    Recorder(ByteSink sink, const CaptureDef& def, const Setup& setup, CheckedWorld& world);

    /// The sink for a step, which passes each decision on to the host's own, if it has one.
    DecisionSink* listen(DecisionSink* host);
    void note(const Soldier& soldier, const Senses& senses);
    void note(const Shot& shot) { next_.shots.push_back(shot); }
    void note(std::span<const Transfer> transfers);
    void noteDeparture(SoldierId id, Departure how);

    /// Whether this step is one to write.
    bool due() const { return time_ >= due_; }
    void write(Snapshot minds);
    void advance(Seconds dt) { time_ += static_cast<double>(dt); }
    void finish(Snapshot minds);
    Status status() const { return {sink_ ? "" : "the sink refused the capture's bytes, so it stops short"}; }

private:
    void record(const Decision& decision) override;
    void flush();
    void send(std::string_view bytes);

    ByteSink sink_; ///< Empty once it has failed.
    DecisionSink* host_ = nullptr;
    std::map<SoldierId, CapturedSoldier> soldiers_;
    CapturedStep next_;
    std::unique_ptr<ColumnWriter> columns_;
    std::size_t steps_ = 0; ///< In `columns_`.
    double time_ = 0;
    double due_ = 0;
    double flushed_ = 0;
};

} // namespace sandtable::ai
