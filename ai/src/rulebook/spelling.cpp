#include <sandtable/core/spelling.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace sandtable::ai {
namespace {

/// Of a name, in bytes.
constexpr std::size_t longestCompared = 60;

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = lowerCase(a[i - 1]) == lowerCase(b[j - 1]) ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace

std::optional<std::string_view> nearestName(std::string_view wrong, std::span<const std::string_view> names) {
    wrong = wrong.substr(0, longestCompared);
    std::optional<std::string_view> nearest;
    std::size_t fewest = std::max<std::size_t>(wrong.size() / 3, 1) + 1;
    for (const std::string_view name : names) {
        const bool prefix = wrong.size() > 2 && name.starts_with(wrong);
        const std::size_t edits = prefix ? 1 : editDistance(wrong, name.substr(0, longestCompared));
        if (edits < fewest) {
            nearest = name;
            fewest = edits;
        }
    }
    return nearest;
}

} // namespace sandtable::ai
