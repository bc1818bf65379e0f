#include "tests/support/support.hpp"

#include "engine/content/assets/kit_keys.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace sandtable::test {
namespace {

std::string codeList(std::span<const std::string_view> words) {
    return fmt::format("`{}`", fmt::join(words, "`, `"));
}

std::string conditionText(const KeyCondition& condition) {
    return condition.words.empty() ? fmt::format("a `{}`", condition.key)
                                   : fmt::format("`{}` {}", condition.key, codeList(condition.words));
}

std::string valueCell(const Key& key) {
    std::string range = fmt::format("{:.7g} to {:.7g}{}{}", key.range.min, key.range.max,
                                    key.unit.empty() ? "" : " ", key.unit);
    switch (key.type) {
    case KeyType::Number: return range;
    case KeyType::Whole: return range + ", whole";
    case KeyType::Flag: return "`true`, `false`";
    case KeyType::Word: return codeList(key.words);
    case KeyType::Text: return "Text";
    case KeyType::Structure:
        return fmt::format("`{}`{}", key.form, key.range.max > 0 ? ", each " + range : "");
    default: return "A name";
    }
}

std::string defaultCell(const Key& key) {
    if (key.alwaysRequired()) {
        return "Required";
    }
    std::string text = key.fallback + std::string(key.derived);
    for (const auto& [kind, value] : key.fallbackByKind) {
        text += fmt::format("; {:g} for `{}`", value, kind);
    }
    return key.example.empty() ? text : text + "; required with " + conditionText(key.neededBy);
}

std::string referenceTable(const KeyList& keys) {
    std::string text = "| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (const Key& key : keys.own()) {
        text +=
            fmt::format("| `{}` | {} | {} | {}{} |\n", key.name, valueCell(key), defaultCell(key), key.help,
                        key.only.key.empty() ? "" : " Only with " + conditionText(key.only) + ".");
    }
    return text;
}

using PageTables = std::vector<std::pair<std::string, const KeyList*>>;

/// Each table lies between the comments `<!-- keys: NAME -->` and `<!-- end -->`.
void expectCurrentTables(const std::string& page, const PageTables& tables) {
    const std::string written = readText(sourcePath(page), megabyte);
    std::string text = written;
    for (const auto& [name, keys] : tables) {
        const std::string marker = "<!-- keys: " + name + " -->\n";
        const std::size_t start = text.find(marker);
        const std::size_t end = text.find("<!-- end -->", start);
        ASSERT_NE(end, std::string::npos) << page << " has no place for " << name;
        text.replace(start, end - start, marker + "\n" + referenceTable(*keys) + "\n");
    }
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no test sets the environment from another thread.
    if (std::getenv("SANDTABLE_WRITE_DOCS") != nullptr) {
        writeFile(sourcePath(page), text);
    } else {
        EXPECT_EQ(written, text)
            << "run: SANDTABLE_WRITE_DOCS=1 build/tests/sandtable_tests --gtest_filter='Docs.*'";
    }
}

TEST(Docs, TheTablesOfMapKeysAreCurrent) {
    expectCurrentTables("docs/reference/maps.md", {{"map", &mapKeys()},
                                                   {"shape", &shapeKeys()},
                                                   {"obstacle", &obstacleKeys()},
                                                   {"cover", &coverSlotKeys()},
                                                   {"zone", &zoneKeys()},
                                                   {"pickup", &pickupKeys()},
                                                   {"squad", &squadKeys()},
                                                   {"member", &memberKeys()},
                                                   {"kit", &kitKeys()},
                                                   {"archetype", &archetypeKeys()}});
    expectCurrentTables(
        "docs/reference/encounters.md",
        {{"trigger", &triggerKeys()}, {"condition", &conditionKeys()}, {"objective", &objectiveKeys()}});
    expectCurrentTables("docs/reference/factions.md", {{"faction", &factionKeys()}, {"team", &teamKeys()}});
}

const char* const everySort = R"(size: [50, 50]
obstacles:
  - {kind: window, rect: [20, 20, 4, 1]}
  - {kind: LOW, line: [[5, 30], [9, 30]]}
  - {kind: platform, rect: [30, 30, 5, 5]}
  - {kind: water, circle: [40, 10, 2]}
  - {kind: window, rect: [20, 40, 4, 1], lintel: 4}
zones: [{name: yard, kind: defend, rect: [1, 1, 9, 9]}]
cover: [{at: [7, 29], facing: 90}]
pickups: [{item: ammo, at: [3, 3]}]
squads: [{team: red, at: [5, 5], members: [{count: 2}]}]
triggers: [{when: casualties, do: order, squad: squad_1, to: yard}]
objectives: [{kind: hold, zone: yard, team: red}, {kind: capture, zone: yard}])";

std::string errorOfSetting(const std::string& setting) {
    return errorFrom(everySort, {setting});
}

TEST(MapKeys, DefaultsFollowTheKind) {
    const Map map = mapFrom(everySort);
    EXPECT_EQ(map.obstacles[0].sill, 1);
    EXPECT_EQ(map.obstacles[0].lintel, 2.1F);
    EXPECT_EQ(map.obstacles[0].height, 3);
    EXPECT_EQ(map.obstacles[1].height, 1.1F);
    EXPECT_EQ(map.obstacles[1].lintel, 0);
    EXPECT_EQ(map.obstacles[2].height, 2);
    EXPECT_EQ(map.obstacles[3].height, 0);
    EXPECT_EQ(map.obstacles[4].height, 4);
    EXPECT_EQ(map.objectives[0].seconds, 120);
    EXPECT_EQ(map.objectives[1].seconds, 10);
}

TEST(MapKeys, EveryNumberIsHeldToItsRangeWhenItIsSet) {
    const PageTables entries{{"obstacles.1", &obstacleKeys()},   {"zones.1", &zoneKeys()},
                             {"cover.1", &coverSlotKeys()},      {"pickups.1", &pickupKeys()},
                             {"squads.1", &squadKeys()},         {"squads.1.members.1", &memberKeys()},
                             {"squads.1.members.1", &kitKeys()}, {"triggers.1", &triggerKeys()},
                             {"objectives.1", &objectiveKeys()}};
    const Node root = parseYaml(everySort, {});
    int checked = 0;
    for (const auto& [path, keys] : entries) {
        const Node& entry = root.field(path.substr(0, path.find('.')))->items[0];
        for (const Key& key : keys->own()) {
            if ((key.type == KeyType::Number || key.type == KeyType::Whole) && keys->applies(key, entry)) {
                EXPECT_THAT(errorOfSetting(fmt::format("{}.{}={}", path, key.name, key.range.max + 1)),
                            testing::HasSubstr(fmt::format("'{}' must be a", key.name)));
                ++checked;
            }
        }
    }
    EXPECT_GE(checked, 16);
}

TEST(MapKeys, AKeyOfAnotherKindIsRefusedButNotForAMisspeltKind) {
    EXPECT_THAT(errorOfSetting("obstacles.2.sill=1"),
                testing::HasSubstr("'sill' applies only to a window; remove it"));
    EXPECT_THAT(errorOfSetting("obstacles.2.angle=5"), testing::HasSubstr("'angle' applies only to a rect"));
    EXPECT_THAT(errorOfSetting("triggers.1.when=time"),
                testing::HasSubstr("'after' is missing; add it, as in 'after: 60'"));
    EXPECT_THAT(errorOfSetting("obstacles.5.kind=windw"),
                testing::AllOf(testing::HasSubstr("did you mean 'window'?"),
                               testing::Not(testing::HasSubstr("applies only"))));
}

} // namespace
} // namespace sandtable::test
