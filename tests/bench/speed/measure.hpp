#pragma once

#include "engine/fight/level.hpp"

#include <benchmark/benchmark.h>

namespace sandtable::test {

/// Seconds of CPU time that this thread has used.
double cpuTime();
/// A square field with 300 boxes to each 200 m square, and so many soldiers.
LevelPtr fieldOf(int side, int soldiers);
/// Reports the cost of one agent's update, and returns it in microseconds.
double reportCost(benchmark::State& state, double seconds, double agentUpdates);
/// The share `rank` of the samples is at or below the result.
double quantile(std::vector<double> samples, double rank);

/// DetourCrowd's microseconds an agent-update, with as many agents as the state's argument.
double runCrowd(benchmark::State& state);
void runBodies(benchmark::State& state);

} // namespace sandtable::test
