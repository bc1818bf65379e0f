#include "engine/content/import/source_map.hpp"

#include "engine/content/yaml/yaml.hpp"

namespace sandtable {
namespace {

/// Of the innermost value, or key, that starts at the place.
std::optional<std::string> pathTo(const Node& node, const Place& place) {
    const auto there = [&](const Node& each) {
        return each.place.line == place.line && each.place.column == place.column;
    };
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        const std::optional<std::string> rest = pathTo(node.items[i], place);
        if (rest || (!node.keys.empty() && there(node.keys[i]))) {
            return "/" + (node.keys.empty() ? std::to_string(i) : node.keys[i].text) + rest.value_or("");
        }
    }
    return there(node) ? std::optional<std::string>("") : std::nullopt;
}

Node treeOrNothing(const std::string& text, const std::string& name) {
    try {
        return parseYaml(text, Place::startOf(name));
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

Diagnostic Origin::error(const std::string& message) const {
    return {place, subject.empty() ? message : subject + ": " + message};
}

Diagnostic Origin::warning(const std::string& message) const {
    return {place, error(message).message, Severity::Warning};
}

void Origin::fail(const std::string& message) const {
    throw InputError({error(message)});
}

SourceMap::SourceMap(Origin whole, std::string converted) : converted_(std::move(converted)) {
    note("", std::move(whole));
}

const Origin& SourceMap::originOf(std::string path) const {
    while (!origins_.contains(path)) {
        path.erase(path.rfind('/'));
    }
    return origins_.at(path);
}

InputError SourceMap::traced(const InputError& error, const std::string& text) const {
    const Node root = treeOrNothing(text, converted_);
    std::vector<Diagnostic> diagnostics;
    for (const Diagnostic& each : error.diagnostics()) {
        const bool ours = !each.place.file || *each.place.file == converted_;
        Diagnostic moved = ours ? originOf(pathTo(root, each.place).value_or("")).error(each.message) : each;
        // One wrong property of a layer is wrong in each of its objects.
        if (std::none_of(diagnostics.begin(), diagnostics.end(),
                         [&](const Diagnostic& earlier) { return earlier.text() == moved.text(); })) {
            diagnostics.push_back(std::move(moved));
        }
    }
    return InputError(diagnostics);
}

} // namespace sandtable
