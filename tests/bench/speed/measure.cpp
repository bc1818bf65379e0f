#include "tests/bench/speed/measure.hpp"

#include "engine/content/assets/assets.hpp"
#include "tests/support/fields.hpp"

#include <algorithm>
#include <ctime>

namespace sandtable::test {

double cpuTime() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

LevelPtr fieldOf(int side, int soldiers) {
    const std::string text = crowdedField(side, 300 * side * side / (200 * 200), soldiers);
    return std::make_shared<const Level>(readMap(parseYaml(text, {}), loadStockAssets()));
}

double quantile(std::vector<double> samples, double rank) {
    std::sort(samples.begin(), samples.end());
    return samples[static_cast<std::size_t>(rank * static_cast<double>(samples.size() - 1))];
}

} // namespace sandtable::test
