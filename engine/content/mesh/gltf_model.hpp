#pragma once

#include "engine/content/mesh/gltf.hpp"

#include <tiny_gltf.h>

namespace sandtable::gltf {

/// The geometry of a file as tinygltf reads it, in which no index or range has been checked. Throws
/// `InputError`.
tinygltf::Model loadModel(std::string_view bytes, const Place& place, const ReadBuffer& readBuffer);

/// A fault in a model. The reader adds the file's name.
struct Fault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[noreturn]] void failOnMissing(std::string_view list, int index, std::size_t count);

/// Throws `Fault` if the list has no such item.
template <class Item>
const Item& itemOf(const std::vector<Item>& items, int index, std::string_view list) {
    if (index < 0 || index >= std::ssize(items)) {
        failOnMissing(list, index, items.size());
    }
    return items[static_cast<std::size_t>(index)];
}

} // namespace sandtable::gltf
