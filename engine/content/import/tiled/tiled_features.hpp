#pragma once

#include "engine/content/import/tiled/tiled_names.hpp"

namespace sandtable::tiled {

/// Warnings, with those that have one cause said once.
class Warnings {
public:
    void add(const std::string& cause, const Origin& origin, const std::string& message);
    /// In the order of their lines.
    std::vector<Diagnostic> all() const;

private:
    std::map<std::string, std::pair<Diagnostic, std::size_t>> byCause_;
};

/// Something that is to be in our map: an object, or all the tiles of a layer that are alike.
struct Feature {
    ImportKind kind;
    Verdict verdict;
    Lineage lineage;
    Origin origin;
    std::string handle;             ///< A name that picks it out, or most of it.
    const Object* object = nullptr; ///< Null for tiles.
    std::vector<Shape> shapes{};    ///< In metres.
    Vec2 at{};                      ///< Of what is put at a point.
};

struct Features {
    Transform toMap; ///< From the screen.
    Vec2 size;
    std::vector<Feature> list{};
    Warnings warnings{};
    bool allIgnored = false; ///< There were things, and the user asked for each to be left out.
};

/// Gives each thing its kind and its place, and joins the shapes of tiles. Throws `InputError`.
Features featuresOf(const Drawing& drawing, const ImportOptions& options);

} // namespace sandtable::tiled
