#include "engine/lab/blunder_cell.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/format.h>

namespace sandtable {

std::string blunderCell(std::span<const Blunder> blunders) {
    std::string cell;
    for (const Blunder& b : blunders) {
        cell += fmt::format("{}{} {} {} {} {} {} {} {} {} {} {} {}", cell.empty() ? "" : "; ", nameOf(b.kind),
                            b.tick, b.soldier.value, b.place.x, b.place.y, b.place.z, b.lasted, b.count,
                            b.damage, b.fatal ? 1 : 0, b.other.value, static_cast<int>(b.between));
    }
    return cell;
}

std::optional<std::vector<Blunder>> blundersInCell(std::string_view cell) {
    std::vector<Blunder> blunders;
    while (!cell.empty()) {
        const std::size_t end = std::min(cell.find(';'), cell.size());
        const std::vector<std::string_view> words = splitWords(cell.substr(0, end));
        cell.remove_prefix(std::min(end + 1, cell.size()));
        std::array<double, 11> n{};
        const std::optional<std::size_t> kind =
            words.size() == n.size() + 1 ? findName(words[0], blunderKindNames) : std::nullopt;
        for (std::size_t i = 0; kind && i < n.size(); ++i) {
            n[i] = parseNumber(words[i + 1]).value_or(-1e9);
        }
        const auto sound = [](double number) { return number > -1 && number < 1e9; };
        if (!kind || !std::ranges::all_of(n, sound) || n[10] > static_cast<int>(Between::Weapons)) {
            return std::nullopt;
        }
        const auto real = [&](std::size_t i) { return static_cast<float>(n[i]); };
        const auto id = [&](std::size_t i) { return SoldierId{static_cast<std::uint32_t>(n[i])}; };
        blunders.push_back({static_cast<BlunderKind>(*kind),
                            static_cast<Tick>(n[0]),
                            id(1),
                            {real(2), real(3), real(4)},
                            std::max(real(5), 0.0F),
                            real(6),
                            real(7),
                            n[8] > 0,
                            id(9),
                            static_cast<Between>(n[10])});
    }
    return blunders;
}

} // namespace sandtable
