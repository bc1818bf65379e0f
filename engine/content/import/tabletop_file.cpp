#include "engine/content/import/tabletop_file.hpp"

#include "engine/content/io/files.hpp"
#include "engine/content/io/json.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include <glib.h>

namespace sandtable {
namespace {

constexpr std::size_t largestTabletopFile = 256 * megabyte;
constexpr std::size_t mostTabletopPoints = 500'000;

/// A value of the file, with the way to it, since an export is often all on one line.
class TabletopValue {
public:
    TabletopValue(const nlohmann::json& json, const Place& place, std::string path)
        : json_(json), place_(place), path_(std::move(path)) {}

    bool missing() const { return json_.is_null(); }

    TabletopValue operator[](const char* key) const {
        return {memberOf(json_, key), place_, path_.empty() ? key : path_ + "." + key};
    }

    [[noreturn]] void fail(std::string_view wanted) const {
        throw InputError(place_, fmt::format("'{}' {} {}", path_,
                                             missing() ? "is missing; it must be" : "must be", wanted));
    }

    /// A list that is missing is empty.
    std::vector<TabletopValue> list() const {
        if (!missing() && !json_.is_array()) {
            fail("a list");
        }
        std::vector<TabletopValue> items;
        for (const nlohmann::json& item : json_) {
            items.emplace_back(item, place_, fmt::format("{}[{}]", path_, items.size()));
        }
        return items;
    }

    Vec2 point() const {
        const auto coordinate = [&](const char* key) {
            const nlohmann::json& value = memberOf(json_, key);
            const std::optional<double> number =
                value.is_number() ? value.get<double>()
                                  : parseNumber(value.is_string() ? value.get<std::string>() : "");
            if (!number || std::abs(*number) > 1e6) {
                fail(R"(a point in grid squares, as in {"x": 3, "y": 4.5})");
            }
            return static_cast<float>(number.value_or(0));
        };
        return {coordinate("x"), coordinate("y")};
    }

    bool flag(bool fallback) const {
        if (json_.is_number() || json_.is_boolean()) {
            return json_ != 0 && json_ != false;
        }
        if (!missing()) {
            fail("true or false");
        }
        return fallback;
    }

    std::string decoded() const {
        if (!missing() && !json_.is_string()) {
            fail("a picture in base64");
        }
        std::string text = missing() ? "" : json_.get<std::string>();
        text.erase(0, text.starts_with("data:") ? text.find(',') + 1 : 0);
        text += "\n\n"; // GLib wants at least two characters.
        gsize size = 0;
        g_base64_decode_inplace(text.data(), &size);
        text.resize(size);
        return text;
    }

private:
    const nlohmann::json& json_;
    const Place& place_;
    std::string path_;
};

} // namespace

TabletopFile loadTabletopFile(const std::filesystem::path& path) {
    const Place place = Place::startOf(path.string());
    const std::string text = readText(path, largestTabletopFile);
    // Each point is an object, and a picture has no braces.
    if (static_cast<std::size_t>(std::ranges::count(text, '{')) > mostTabletopPoints) {
        throw InputError(place, fmt::format("too many points; the limit is {}", mostTabletopPoints));
    }
    const nlohmann::json json = parseJson(text, place);
    const TabletopValue root(json, place, "");
    if (root["resolution"].missing()) {
        throw InputError(place, "this is not a Universal VTT file: it has no 'resolution'");
    }
    const TabletopValue corner = root["resolution"]["map_origin"];
    const Vec2 origin = corner.missing() ? Vec2{} : corner.point();

    TabletopFile file{root["resolution"]["map_size"].point(), {}, {}, root["image"].decoded()};
    for (const char* key : {"line_of_sight", "objects_line_of_sight"}) {
        for (const TabletopValue& line : root[key].list()) {
            std::vector<Vec2>& wall = file.walls.emplace_back();
            for (const TabletopValue& point : line.list()) {
                wall.push_back(point.point() - origin);
            }
        }
    }
    for (const TabletopValue& portal : root["portals"].list()) {
        const std::vector<TabletopValue> ends = portal["bounds"].list();
        if (ends.size() != 2) {
            portal["bounds"].fail("the two ends of a door");
        }
        file.portals.push_back(
            {ends[0].point() - origin, ends[1].point() - origin, portal["closed"].flag(true)});
    }
    return file;
}

} // namespace sandtable
