#pragma once

#include "tests/support/support.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

/// Mesh files that tests make for themselves.
namespace sandtable::test {

/// An OBJ file of floors and blocks. They are given in a map's coordinates, and face outward.
class ObjLevel {
public:
    /// `unit` is metres for each unit of the file.
    explicit ObjLevel(float unit = 1, UpAxis up = UpAxis::Y) : unit_(unit), up_(up) {}

    ObjLevel& floor(const Box& box, Metres height) {
        return quad({{{box.min, height},
                      {box.min.x, box.max.y, height},
                      {box.max, height},
                      {box.max.x, box.min.y, height}}});
    }

    /// It has no underside.
    ObjLevel& block(const Box& box, Metres bottom, Metres top) {
        const std::array<Vec2, 4> corners{{box.min, {box.min.x, box.max.y}, box.max, {box.max.x, box.min.y}}};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec2 next = corners[(i + 1) % corners.size()];
            quad({{{corners[i], bottom}, {next, bottom}, {next, top}, {corners[i], top}}});
        }
        return floor(box, top);
    }

    /// Four blocks, just inside the box.
    ObjLevel& walls(const Box& box, Metres bottom, Metres top) {
        constexpr Metres thick = 0.4F;
        return block({box.min, {box.max.x, box.min.y + thick}}, bottom, top)
            .block({{box.min.x, box.max.y - thick}, box.max}, bottom, top)
            .block({box.min, {box.min.x + thick, box.max.y}}, bottom, top)
            .block({{box.max.x - thick, box.min.y}, box.max}, bottom, top);
    }

    /// A walled floor of 40 by 24 m, with two walls that must be walked round and some crates.
    ObjLevel& yard(Vec2 at = {}, Metres height = 0) {
        floor({at, at + Vec2{40, 24}}, height).walls({at, at + Vec2{40, 24}}, height, height + 3);
        block({at + Vec2{12, 0}, at + Vec2{12.4F, 17}}, height, height + 3);
        block({at + Vec2{27, 7}, at + Vec2{27.4F, 24}}, height, height + 3);
        for (const Vec2 crate : {Vec2{17, 15}, {22, 8}, {7, 18}, {32, 5}}) {
            block({at + crate, at + crate + Vec2{1, 1}}, height, height + 1.1F);
        }
        return *this;
    }

    const std::string& text() const { return text_; }

private:
    ObjLevel& quad(const std::array<Vec3, 4>& corners) {
        for (const Vec3 corner : corners) {
            const Vec3 p = corner * (1 / unit_);
            text_ += up_ == UpAxis::Y ? fmt::format("v {} {} {}\n", p.x, p.z, p.y)
                                      : fmt::format("v {} {} {}\n", p.x, -p.y, p.z);
        }
        text_ += "f -4 -3 -2 -1\n";
        return *this;
    }

    float unit_;
    UpAxis up_;
    std::string text_;
};

/// A glTF file with one buffer.
struct GltfLevel {
    nlohmann::json json = {{"asset", {{"version", "2.0"}}}};
    std::string buffer{};

    /// Returns the index of a new buffer view.
    template <class Number>
    std::size_t view(const std::vector<Number>& numbers) {
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", numbers.size() * sizeof(Number)}});
        buffer.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number));
        buffer.resize((buffer.size() + 3) / 4 * 4);
        return json["bufferViews"].size() - 1;
    }

    /// Returns the index of a new accessor, which has a view of its own.
    template <class Number>
    std::size_t accessor(const std::vector<Number>& numbers, std::size_t width) {
        constexpr int whole =
            sizeof(Number) == 4 ? 5125 : 5119 + 2 * sizeof(Number) - (std::is_signed_v<Number> ? 1 : 0);
        json["accessors"].push_back({{"bufferView", view(numbers)},
                                     {"componentType", std::is_floating_point_v<Number> ? 5126 : whole},
                                     {"count", numbers.size() / width},
                                     {"type", width == 1 ? "SCALAR" : fmt::format("VEC{}", width)}});
        return json["accessors"].size() - 1;
    }

    /// Adds a mesh of one primitive, and returns that.
    nlohmann::json& primitive(std::size_t positions) {
        json["meshes"].push_back({{"primitives", {{{"attributes", {{"POSITION", positions}}}}}}});
        return json["meshes"].back()["primitives"][0];
    }

    /// With its buffer at `uri`.
    std::string text(const std::string& uri) const {
        nlohmann::json whole = json;
        whole["buffers"] = {{{"byteLength", buffer.size()}, {"uri", uri}}};
        return whole.dump(1);
    }

    std::string binary() const {
        nlohmann::json whole = json;
        whole["buffers"] = {{{"byteLength", buffer.size()}}};
        std::string head = whole.dump();
        head.resize((head.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::size_t value) {
            return std::string(reinterpret_cast<const char*>(&value), 4);
        };
        return "glTF" + word(2) + word(28 + head.size() + buffer.size()) + word(head.size()) + "JSON" + head +
               word(buffer.size()) + std::string("BIN\0", 4) + buffer;
    }
};

} // namespace sandtable::test
