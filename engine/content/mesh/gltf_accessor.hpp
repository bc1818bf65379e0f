#pragma once

#include "engine/content/mesh/gltf_model.hpp"

namespace sandtable::gltf {

/// An array of a model, whose every range has been checked against its buffer. Faults throw `Fault`.
class Accessor {
public:
    /// `type` is the `TINYGLTF_TYPE_` that its use calls for.
    Accessor(const tinygltf::Model& model, int index, int type);

    std::size_t size() const { return count_; }

    /// Components that it lacks are 0.
    std::array<double, 4> operator[](std::size_t element) const;

private:
    /// Evenly spaced elements in a buffer.
    struct Run {
        const unsigned char* first = nullptr;
        std::size_t stride = 0;
        std::size_t count = 0;

        const unsigned char* at(std::size_t element) const { return first + element * stride; }
    };

    Run runIn(const tinygltf::Model& model, int view, std::size_t offset, std::size_t count,
              std::size_t width) const;
    std::size_t sizeOf(int componentType) const;
    /// Null for one that is all zeros.
    const unsigned char* find(std::size_t element) const;

    int index_;
    std::size_t count_ = 0;
    std::size_t components_ = 0;
    int componentType_ = 0;
    bool normalised_ = false;
    Run dense_;
    Run sparseIndices_;
    Run sparseValues_;
    int sparseIndexType_ = 0;
};

} // namespace sandtable::gltf
