#pragma once

#include "engine/fight/level.hpp"

#include <benchmark/benchmark.h>

namespace sandtable::test {

/// Seconds of CPU time that this thread has used.
double cpuTime();
/// A square field with 300 boxes to each 200 m square, and so many soldiers.
LevelPtr fieldOf(int side, int soldiers);
/// The share `rank` of the samples is at or below the result.
double quantile(std::vector<double> samples, double rank);

/// Something that updates agents, a tick at a time.
class Contender {
public:
    virtual ~Contender() = default;
    virtual void step() = 0;

    double microsEach() const { return seconds_ / updates_ * 1e6; }
    double seconds() const { return seconds_; }
    double updates() const { return updates_; }

protected:
    void charge(double seconds, double agents) {
        seconds_ += seconds;
        updates_ += agents;
    }

private:
    double seconds_ = 0;
    double updates_ = 0;
};

/// Both put an agent where each soldier starts. The level must outlive them.
std::unique_ptr<Contender> detourCrowdOn(const Level& level);
std::unique_ptr<Contender> box2dOn(const Level& level);

} // namespace sandtable::test
