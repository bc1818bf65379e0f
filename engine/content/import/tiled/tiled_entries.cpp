#include "engine/content/import/tiled/tiled_entries.hpp"

#include "engine/content/import/tiled/tiled_buildings.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

#include <fmt/core.h>

#include <set>

namespace sandtable::tiled {
namespace {

using Fields = std::vector<std::string_view>;

bool among(std::string_view word, const Fields& words) {
    return std::any_of(words.begin(), words.end(),
                       [&](std::string_view each) { return sameWord(word, each); });
}

/// Names that differ, for entries whose names in Tiled need not.
class UniqueNames {
public:
    std::string take(const std::string& wanted) {
        std::string name = wanted;
        while (!taken_.insert(name).second) {
            name = fmt::format("{}_{}", wanted, ++repeats_[wanted] + 1);
        }
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> repeats_;
};

class EntryWriter {
public:
    EntryWriter(const Drawing& drawing, Features& features, SourceMap& sources)
        : features_(features), sources_(sources) {
        for (const Layer& layer : drawing.layers) {
            for (const Object& object : layer.objects) {
                objects_.try_emplace(object.id, &object);
            }
        }
        objects_.erase("");
        setField(root_, "version", scalar(mapVersion));
        setField(root_, "name", scalar(validUtf8(drawing.path.stem().string())));
        copyProperties({&drawing.traits}, mapKeys(), "", root_);
        setField(root_, "size", pointNode(features.size));
    }

    Node run() {
        // Shapes go first, so that a squad can link to a zone by the name that it ends up with.
        for (const Feature& feature : features_.list) {
            for (const Shape& shape : feature.shapes) {
                addArea(feature, shape);
            }
        }
        for (const Feature& feature : features_.list) {
            if (feature.kind.role == ImportKind::Role::Squad) {
                addSquad(feature);
            } else if (feature.kind.role == ImportKind::Role::Pickup) {
                addPickup(feature);
            } else if (feature.kind.isPoint()) {
                append(
                    "obstacles", feature, obstacleKeys(),
                    mapOf({{"kind", scalar(std::string(feature.kind.name))}, {"at", pointNode(feature.at)}}));
            }
        }
        return std::move(root_);
    }

private:
    /// The object that a property links to. A bare id in the text of one of these fields is a link too.
    const Object* linkOf(const Property& property, bool whole, std::string_view field) const {
        const auto found = objects_.find(property.text);
        if (property.type == Property::Type::Link && found == objects_.end()) {
            property.origin.fail(
                fmt::format("it links to object {}, which is not in the map; choose another, or unset it",
                            property.text));
        }
        const bool link =
            property.type == Property::Type::Link || (whole && among(field, {"goal", "patrol", "kill_zone"}));
        return link && found != objects_.end() ? found->second : nullptr;
    }

    Node linkedValue(const Object& other, const Property& property, bool whole,
                     std::string_view field) const {
        const Transform transform = other.toScreen.then(features_.toMap);
        if (field == "kill_zone") {
            const std::optional<Shape> shape = other.figure.shape(transform);
            if (!shape) {
                property.origin.fail(
                    fmt::format("it links to {}, which has no area", other.lineage[0]->origin.subject));
            }
            Node value;
            addShape(value, *shape);
            return value;
        }
        if (field != "goal" && field != "patrol") {
            const auto zone = zoneNames_.find(&other);
            const Node name = scalar(zone != zoneNames_.end() ? zone->second : other.name);
            return whole && field == "zones" ? listOf({name}) : name;
        }
        if (whole && (other.figure.form == Figure::Form::Polyline ||
                      (field == "patrol" && !other.figure.points.empty()))) {
            return pointsNode(other.figure.corners(transform));
        }
        const Node point = pointNode(other.figure.centre(transform));
        return whole && field == "patrol" ? listOf({point}) : point;
    }

    /// Text is written as in a map, but `members` and `zones` may leave out their brackets.
    static Node textValue(const Property& property, bool whole, std::string_view field) {
        const std::string& text = property.text;
        const bool structured =
            (text.starts_with('[') || text.starts_with('{')) && !among(field, {"name", "description"});
        if (!structured && !(whole && among(field, {"members", "zones"}))) {
            return scalar(text);
        }
        try {
            return parseYaml(structured ? text : "[" + text + "]", property.origin.place);
        } catch (const InputError& error) {
            property.origin.fail("it is not valid YAML: " + error.diagnostics()[0].message);
        }
    }

    /// `whole` is false for a part of a list or of a class.
    Node valueOf(const Property& property, bool whole, std::string_view field) const {
        if (const Object* other = linkOf(property, whole, field)) {
            return linkedValue(*other, property, whole, field);
        }
        if (property.parts.empty()) {
            return textValue(property, whole, field);
        }
        Node value = listOf({});
        for (const Property& part : property.parts) {
            if (property.type == Property::Type::Class) {
                value.add({}, part.name, valueOf(part, false, field));
            } else {
                value.items.push_back(valueOf(part, false, field));
            }
        }
        return whole && field == "members" && value.is(Node::Kind::Map) ? listOf({value}) : value;
    }

    void copyProperty(const Property& property, const KeyList& keys, std::string_view field, Node& entry) {
        if (const std::optional<std::string> fault = buildingKeyFault(keys, field, scalar(property.text))) {
            features_.warnings.add("property " + property.name, property.origin, "skipped, since " + *fault);
        } else {
            setField(entry, field, valueOf(property, true, field));
        }
    }

    void copyProperties(const Lineage& lineage, const KeyList& keys, const std::string& path, Node& entry) {
        const Fields fields = keys.importedNames(&entry);
        for (const std::string_view field : fields) {
            if (const Property* property = propertyOf(lineage, field)) {
                copyProperty(*property, keys, field, entry);
                sources_.note(fmt::format("{}/{}", path, field), property->origin);
            }
        }
        for (const Traits* traits : lineage) {
            for (const Property& property : traits->properties) {
                // What is inherited may be meant for another kind, and a flag is a name to pick things out
                // by.
                const bool ours =
                    among(property.name, fields) || sameWord(property.name, "kind") ||
                    (traits != lineage[0] && among(property.name, obstacleKeys().importedNames()));
                if (!ours && property.set() && !sameWord(property.text, "true") &&
                    said_.insert(&property).second) {
                    features_.warnings.add("property " + property.name,
                                           {traits->origin.place, property.origin.subject},
                                           "skipped, since it is none of our fields here");
                }
            }
        }
    }

    void append(const char* list, const Feature& feature, const KeyList& keys, Node entry) {
        if (root_.field(list) == nullptr) {
            setField(root_, list, listOf({}));
        }
        std::vector<Node>& entries = root_.field(list)->items;
        if (entries.size() == mostObstacles) {
            feature.origin.fail(
                fmt::format("the map would have over {} {}; import a part of it", mostObstacles, list));
        }
        const std::string path = fmt::format("/{}/{}", list, entries.size());
        sources_.note(path, feature.origin);
        copyProperties(feature.lineage, keys, path, entry);
        if (feature.verdict.guessed) {
            if (const std::optional<std::string> fault = obstacleFault(entry, root_, features_.size)) {
                features_.warnings.add(*fault, feature.origin, "skipped, since " + *fault);
                return;
            }
        }
        entries.push_back(std::move(entry));
    }

    /// An object's own name, or else the name that the user picked it out by.
    static std::string nameOf(const Feature& feature) {
        if (feature.object != nullptr && !feature.object->name.empty()) {
            return feature.object->name;
        }
        return feature.verdict.chosen ? feature.verdict.label->text : "";
    }

    std::string rename(UniqueNames& names, const std::string& wanted, const Feature& feature,
                       const char* noun) {
        std::string name = names.take(wanted);
        if (name != wanted && feature.object != nullptr && feature.object->name == wanted) {
            features_.warnings.add(noun + name, feature.origin,
                                   fmt::format("renamed {}, since another {} is called {}", inQuotes(name),
                                               noun, inQuotes(wanted)));
        }
        return name;
    }

    void addArea(const Feature& feature, const Shape& shape) {
        const bool zone = feature.kind.role == ImportKind::Role::Zone;
        Node entry;
        if (zone) {
            const bool numbered = feature.object != nullptr && feature.object->name.empty();
            const std::string wanted = numbered ? "zone " + feature.object->id : nameOf(feature);
            const std::string name = rename(zones_, wanted.empty() ? "zone" : wanted, feature, "zone");
            zoneNames_[feature.object] = name;
            setField(entry, "name", scalar(name));
        }
        setField(entry, "kind", scalar(std::string(feature.kind.name)));
        addShape(entry, shape);
        if (zone) {
            append("zones", feature, zoneKeys(), std::move(entry));
        } else {
            append("obstacles", feature, obstacleKeys(), std::move(entry));
        }
    }

    void addSquad(const Feature& feature) {
        const std::string name = nameOf(feature);
        Node entry;
        if (!name.empty()) {
            setField(entry, "name", scalar(rename(squads_, name, feature, "squad")));
        }
        setField(entry, "at", pointNode(feature.at));
        setField(entry, "team", scalar(name.empty() ? "blue" : name));
        setField(entry, "members", listOf(std::vector(4, scalar("rifleman"))));
        append("squads", feature, squadKeys(), std::move(entry));
    }

    void addPickup(const Feature& feature) {
        // Something of the user's own that is made a pickup is seldom named for one of our weapons.
        std::string item = nameOf(feature);
        if (feature.verdict.chosen) {
            if (!stockWeapons_) {
                stockWeapons_ = loadStockAssets().weapons;
            }
            const Node* own = root_.field("weapons");
            item = stockWeapons_->field(item) != nullptr || (own != nullptr && own->field(item) != nullptr)
                       ? item
                       : "";
        }
        append("pickups", feature, pickupKeys(),
               mapOf({{"item", scalar(item.empty() ? "ammo" : item)}, {"at", pointNode(feature.at)}}));
    }

    Features& features_;
    SourceMap& sources_;
    Node root_;
    std::map<std::string, const Object*> objects_; ///< By id.
    std::map<const Object*, std::string> zoneNames_;
    std::set<const Property*> said_;
    std::optional<Node> stockWeapons_;
    UniqueNames zones_;
    UniqueNames squads_;
};

} // namespace

Node mapTreeOf(const Drawing& drawing, Features& features, SourceMap& sources) {
    return EntryWriter(drawing, features, sources).run();
}

} // namespace sandtable::tiled
