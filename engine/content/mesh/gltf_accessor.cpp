#include "engine/content/mesh/gltf_accessor.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstring>

namespace sandtable::gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are read as they lie in memory");

template <class Number>
double numberAt(const unsigned char* bytes, bool normalised) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const auto value = static_cast<double>(number);
    return normalised ? std::max(value / std::numeric_limits<Number>::max(), -1.0) : value;
}

double componentAt(const unsigned char* bytes, int type, bool normalised) {
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return numberAt<std::int8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return numberAt<std::uint8_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return numberAt<std::int16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return numberAt<std::uint16_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_INT: return numberAt<std::int32_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return numberAt<std::uint32_t>(bytes, normalised);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return numberAt<float>(bytes, false);
    default: return numberAt<double>(bytes, false);
    }
}

} // namespace

Accessor::Accessor(const tinygltf::Model& model, int index, int type) : index_(index) {
    const tinygltf::Accessor& source = itemOf(model.accessors, index, "accessors");
    components_ =
        static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(type)));
    if (source.type != type) {
        throw Fault(fmt::format("accessors[{}] must have {} numbers in each element", index, components_));
    }
    count_ = source.count;
    componentType_ = source.componentType;
    normalised_ = source.normalized;
    const std::size_t width = components_ * sizeOf(componentType_);
    if (source.bufferView >= 0) {
        dense_ = runIn(model, source.bufferView, source.byteOffset, count_, width);
    }
    if (const auto& sparse = source.sparse; sparse.isSparse) {
        // A negative count or offset becomes a huge one, which no buffer holds.
        const auto count = static_cast<std::size_t>(sparse.count);
        sparseIndexType_ = sparse.indices.componentType;
        sparseIndices_ =
            runIn(model, sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                  count, sizeOf(sparseIndexType_));
        sparseValues_ = runIn(model, sparse.values.bufferView,
                              static_cast<std::size_t>(sparse.values.byteOffset), count, width);
    }
}

std::size_t Accessor::sizeOf(int componentType) const {
    const int size = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(componentType));
    if (size <= 0) {
        throw Fault(fmt::format("accessors[{}] has the unknown componentType {}", index_, componentType));
    }
    return static_cast<std::size_t>(size);
}

Accessor::Run Accessor::runIn(const tinygltf::Model& model, int view, std::size_t offset, std::size_t count,
                              std::size_t width) const {
    const tinygltf::BufferView& range = itemOf(model.bufferViews, view, "bufferViews");
    const std::vector<unsigned char>& buffer = itemOf(model.buffers, range.buffer, "buffers").data;
    if (range.byteOffset > buffer.size() || range.byteLength > buffer.size() - range.byteOffset) {
        throw Fault(fmt::format("bufferViews[{}] runs past the end of buffers[{}], which has {} bytes", view,
                                range.buffer, buffer.size()));
    }
    const std::size_t stride = range.byteStride > 0 ? range.byteStride : width;
    const std::size_t room = range.byteLength - std::min(offset, range.byteLength);
    if (count == 0) {
        return {};
    }
    if (stride < width || room < width || count - 1 > (room - width) / stride) {
        throw Fault(fmt::format("accessors[{}] does not fit in bufferViews[{}]", index_, view));
    }
    return {buffer.data() + range.byteOffset + offset, stride, count};
}

const unsigned char* Accessor::find(std::size_t element) const {
    // The format has the sparse indices in rising order.
    for (std::size_t low = 0, high = sparseIndices_.count; low < high;) {
        const std::size_t middle = (low + high) / 2;
        const double listed = componentAt(sparseIndices_.at(middle), sparseIndexType_, false);
        if (listed == static_cast<double>(element)) {
            return sparseValues_.at(middle);
        }
        if (listed < static_cast<double>(element)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return dense_.count > 0 ? dense_.at(element) : nullptr;
}

std::array<double, 4> Accessor::operator[](std::size_t element) const {
    if (element >= count_) {
        throw Fault(
            fmt::format("it asks for element {} of accessors[{}], which has {}", element, index_, count_));
    }
    std::array<double, 4> value{};
    const unsigned char* bytes = find(element);
    for (std::size_t i = 0; bytes != nullptr && i < components_; ++i) {
        value[i] = componentAt(bytes + i * sizeOf(componentType_), componentType_, normalised_);
    }
    return value;
}

} // namespace sandtable::gltf
