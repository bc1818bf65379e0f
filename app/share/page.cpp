#include "app/share/page_parts.hpp"
#include "engine/content/io/files.hpp"
#include <glib.h>
#include <zlib.h>

namespace sandtable {

namespace {

/// CMake puts this together from the files in web/.
constexpr std::string_view viewer =
#include "viewer.inc"
    ;
constexpr std::string_view dataMark = "<!-- fight -->";

/// Deflated, and then in base 64, so that no text of a user's is ever in the page as markup.
std::string packed(std::string_view text) {
    uLongf size = compressBound(static_cast<uLong>(text.size()));
    std::vector<Bytef> bytes(size);
    if (compress2(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()),
                  static_cast<uLong>(text.size()), Z_DEFAULT_COMPRESSION) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<char, void (*)(void*)> encoded(g_base64_encode(bytes.data(), size), g_free);
    return encoded.get();
}

} // namespace

std::string pageOf(const Recording& recording, const PageOptions& options) {
    const Level& level = recording.level();
    JsonWriter json;
    json.beginObject().key("source").text(
        level.map.host ? "capture" : "seed " + std::to_string(recording.options().seed));
    json.key("note")
        .text(validUtf8(options.note))
        .key("rate")
        .integer(ticksPerSecond)
        .key("first")
        .integer(options.first)
        .key("last")
        .integer(options.last);
    json.key("at")
        .integer(std::clamp(options.at, options.first, options.last))
        .key("selected")
        .integer(level.map.shown(options.selected).value);
    writeSetting(json, level, Scenery(level, {}));
    writeAction(json, recording, options);
    std::string page(viewer);
    return page.replace(page.find(dataMark), dataMark.size(), packed(json.endObject().str()));
}

} // namespace sandtable
