// Feeds the map reader, and the patcher that saves an edit.

#include "engine/content/yaml/yaml_patch.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include "tests/fuzz/trial.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    using namespace sandtable;
    try {
        const Place place = Place::startOf("fuzz.yaml");
        const YamlText yaml = YamlText::parse(decodeText(bytes, place), place);
        fuzz::tryMap(yaml.root);
        Node edited = yaml.root;
        for (Node& section : edited.items) {
            if (section.is(Node::Kind::List) && !section.items.empty()) {
                section.items.erase(section.items.begin() +
                                    static_cast<std::ptrdiff_t>(size % section.items.size()));
                section.items.push_back(pointNode({1, 2}));
            }
        }
        if (!sameContent(patchYaml(yaml, edited, place).root, edited)) {
            std::abort();
        }
    } catch (const InputError&) { // Refusing is the right answer to most inputs.
    }
    return 0;
}
