#include "engine/content/import/tiled/tiled_traits.hpp"

#include "engine/content/io/text.hpp"

#include <glib.h>

namespace sandtable::tiled {
namespace {

Property typedProperty(const Json& json, const Origin& origin);

void addPart(Property& whole, Property part) {
    if (part.set()) {
        whole.parts.push_back(std::move(part));
    }
}

/// JSON gives no types for the members of a class, and before Tiled 1.2 it gave none for any property.
Property plainProperty(const std::string& name, const Json& value, const Origin& origin) {
    Property property{name, Property::Type::Text, textOf(value), {}, origin};
    if (value.is_array()) {
        property.type = Property::Type::List;
        for (const Json& item : value) {
            addPart(property,
                    item.contains("value") ? typedProperty(item, origin) : plainProperty("", item, origin));
        }
    } else if (value.is_object()) {
        property.type = Property::Type::Class;
        for (const auto& member : value.items()) {
            if (member.key() != placeKey) {
                addPart(property, plainProperty(member.key(), member.value(), origin));
            }
        }
    }
    return property;
}

Property typedProperty(const Json& json, const Origin& origin) {
    Property property = plainProperty(textIn(json, "name"), fieldIn(json, "value"), origin);
    const std::string type = textIn(json, "type");
    if (type == "object") {
        property.type = Property::Type::Link;
    } else if (type == "list" || type == "class") {
        property.type = type == "list" ? Property::Type::List : Property::Type::Class;
        property.text.clear();
        for (const Json& part : listIn(json, type == "list" ? "items" : "properties")) {
            addPart(property, typedProperty(part, origin));
        }
    }
    return property;
}

} // namespace

void Traits::addLabel(NameSort sort, const std::string& text) {
    if (!text.empty()) {
        labels.push_back({sort, text, foldCase(text)});
    }
}

void Traits::read(const Json& owner, const std::string& className) {
    const auto originOf = [&](const std::string& name, const Json& json) {
        return Origin{placeIn(json, origin.place), "property " + inQuotes(name) + " of " +
                                                       (origin.subject.empty() ? "the map" : origin.subject)};
    };
    const Json& all = fieldIn(owner, "properties");
    for (const auto& each : all.items()) {
        if (all.is_array()) {
            properties.push_back(
                typedProperty(each.value(), originOf(textIn(each.value(), "name"), each.value())));
        } else if (all.is_object() && each.key() != placeKey) {
            properties.push_back(plainProperty(each.key(), each.value(), originOf(each.key(), all)));
        }
    }
    if (const Property* kind = propertyOf({this}, "kind")) {
        addLabel(NameSort::Class, kind->text);
    }
    addLabel(NameSort::Class, className);
    for (const Property& property : properties) {
        if (sameWord(property.text, "true")) {
            addLabel(NameSort::Property, property.name);
        }
    }
}

std::string foldCase(const std::string& text) {
    const std::unique_ptr<gchar, decltype(&g_free)> folded(g_utf8_casefold(text.c_str(), -1), &g_free);
    return folded.get();
}

std::string classOf(const Json& owner) {
    return textIn(owner, "type").empty() ? textIn(owner, "class") : textIn(owner, "type");
}

const Property* propertyOf(const Lineage& lineage, std::string_view name) {
    for (const Traits* traits : lineage) {
        for (const Property& property : traits->properties) {
            if (sameWord(property.name, name)) {
                return property.set() ? &property : nullptr;
            }
        }
    }
    return nullptr;
}

} // namespace sandtable::tiled
