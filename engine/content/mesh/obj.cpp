#include "engine/content/mesh/obj.hpp"

#include "engine/content/io/text.hpp"
#include "engine/content/mesh/triangulate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <tiny_obj_loader.h>

namespace sandtable {
namespace {

/// Hands tinyobjloader the `v` and `f` statements of a file one at a time, with no comments and with
/// continued lines joined. The library knows of neither, nor of line numbers.
class ObjStatements : public std::streambuf {
public:
    explicit ObjStatements(std::string_view text) : rest_(text) {}

    /// Moves to the next statement. False at the end.
    bool advance() {
        while (!rest_.empty()) {
            const std::string_view first = takeLine();
            if (!first.empty() && (first[0] == 'v' || first[0] == 'f') &&
                (first.size() == 1 || first[1] == ' ' || first[1] == '\t')) {
                line_ = linesTaken_;
                statement_ = first;
                while (statement_.ends_with('\\')) {
                    statement_.back() = ' ';
                    statement_ += takeLine();
                }
                statement_ += " \n";
                return true;
            }
        }
        return false;
    }

    /// The one that the library is reading, with no line end.
    std::string_view statement() const {
        return std::string_view(statement_).substr(0, statement_.size() - 2);
    }

    int line() const { return line_; }

protected:
    int_type underflow() override {
        if (!advance()) {
            return traits_type::eof();
        }
        setg(statement_.data(), statement_.data(), statement_.data() + statement_.size());
        return traits_type::to_int_type(statement_[0]);
    }

private:
    /// With no comment, and no space at either end.
    std::string_view takeLine() {
        const auto* end = std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; });
        std::string_view text(rest_.begin(), end);
        rest_.remove_prefix(text.size());
        rest_.remove_prefix(std::min<std::size_t>(rest_.starts_with("\r\n") ? 2 : 1, rest_.size()));
        ++linesTaken_;
        // Old Windows programs write infinity as 1.#INF, which is no comment.
        std::size_t comment = text.find('#');
        while (comment != std::string_view::npos && text.substr(0, comment).ends_with("1.")) {
            comment = text.find('#', comment + 1);
        }
        text = text.substr(0, comment);
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
        return text.substr(0, text.find_last_not_of(" \t") + 1);
    }

    std::string_view rest_;
    std::string statement_;
    int linesTaken_ = 0;
    int line_ = 0;
};

/// Gathers what the library reports. It takes any word that is not a number for 0, so the words are checked
/// here.
class ObjReader {
public:
    ObjReader(std::string_view text, Place start) : statements_(text), start_(std::move(start)) {}

    std::vector<FileFace> read() {
        tinyobj::callback_t callbacks;
        callbacks.vertex_cb = [](void* self, double x, double y, double z, double /*w*/) {
            static_cast<ObjReader*>(self)->addVertex({x, y, z});
        };
        callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
            static_cast<ObjReader*>(self)->addPolygon({corners, static_cast<std::size_t>(count)});
        };
        std::istream stream(&statements_);
        tinyobj::LoadObjWithCallback(stream, callbacks, this);
        if (vertices_.empty() && polygons_.empty()) {
            throw InputError(start_, "this is not an OBJ file: it has no 'v' or 'f' lines");
        }
        return triangles();
    }

private:
    struct Polygon {
        std::size_t corners = 0;
        int line = 0;
    };

    Place here() const { return start_.at(statements_.line(), 1); }

    void addVertex(FilePoint vertex) {
        const std::vector<std::string_view> words = splitWords(statements_.statement());
        if (words.size() < 4) {
            throw InputError(here(), "a vertex needs three numbers, as in 'v 1.5 0 2'");
        }
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (parseNumber(words[axis + 1])) {
                continue;
            }
            const std::string word = lowerCased(words[axis + 1]);
            if (word.find("nan") == std::string::npos && word.find("inf") == std::string::npos &&
                word.find("1.#") == std::string::npos) {
                throw InputError(here(), fmt::format("{} is not a number; write a vertex as 'v 1.5 0 2'",
                                                     inQuotes(words[axis + 1])));
            }
            vertex[axis] = std::numeric_limits<double>::quiet_NaN();
        }
        vertices_.push_back(vertex);
    }

    void addPolygon(std::span<const tinyobj::index_t> corners) {
        const std::vector<std::string_view> words = splitWords(statements_.statement());
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const int number = corners[i].vertex_index;
            const std::string_view word = words[std::min(i + 1, words.size() - 1)];
            const std::int64_t index = number < 0 ? std::ssize(vertices_) + number : number - 1;
            if (index < 0 || parseNumber(word.substr(0, word.find('/'))) != number) {
                throw InputError(here(),
                                 fmt::format("{} is not the number of a vertex; they count from 1, or "
                                             "back from -1",
                                             inQuotes(word)));
            }
            corners_.push_back(static_cast<std::uint32_t>(index));
        }
        polygons_.push_back({corners.size(), statements_.line()});
    }

    /// A face may come before its vertices, so this waits for the end of the file.
    std::vector<FileFace> triangles() const {
        std::vector<FileFace> faces;
        std::vector<FilePoint> outline;
        Triangulator triangulator;
        std::size_t next = 0;
        for (const Polygon& polygon : polygons_) {
            outline.clear();
            for (const std::uint32_t index : std::span(corners_).subspan(next, polygon.corners)) {
                if (index >= vertices_.size()) {
                    throw InputError(start_.at(polygon.line, 1),
                                     fmt::format("this face uses vertex {}, but the file has only {}",
                                                 index + 1, vertices_.size()));
                }
                outline.push_back(vertices_[index]);
            }
            next += polygon.corners;
            if (!triangulator.add(outline, faces)) {
                throw InputError(start_.at(polygon.line, 1),
                                 "the concave faces have too many corners; triangulate them as you export");
            }
        }
        return faces;
    }

    ObjStatements statements_;
    Place start_;
    std::vector<FilePoint> vertices_;
    std::vector<std::uint32_t> corners_;
    std::vector<Polygon> polygons_;
};

/// Counting is many times quicker than reading, so a file that is too big is refused at once.
void checkObjCounts(std::string_view text, const Place& start) {
    std::size_t triangles = 0;
    std::size_t vertices = 0;
    for (ObjStatements statements(text); statements.advance();) {
        const std::string_view statement = statements.statement();
        std::size_t corners = 0;
        for (std::size_t i = 1; statement[0] == 'f' && i < statement.size(); ++i) {
            corners += statement[i - 1] <= ' ' && statement[i] > ' ' ? 1 : 0;
        }
        // What is too short to be a face counts as one, since it takes memory too.
        triangles += statement[0] == 'f' ? std::max<std::size_t>(corners, 3) - 2 : 0;
        vertices += statement[0] == 'v' ? 1 : 0;
        if (const std::size_t count = std::max(triangles, vertices / 3); count > mostTriangles) {
            checkTriangleCount(count, start.at(statements.line(), 1));
        }
    }
}

} // namespace

Mesh readObj(std::string bytes, const Place& place) {
    // Names and comments come in any 8-bit encoding, and none of them is used.
    if (bytes.find('\0') != std::string::npos) {
        bytes = decodeText(std::move(bytes), place);
    }
    const std::string_view text = std::string_view(bytes).substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (text.empty()) {
        throw InputError(place, "the file is empty");
    }
    checkObjCounts(text, place);
    return meshOf(ObjReader(text, place).read(), place);
}

std::string objText(const Mesh& mesh) {
    std::string text;
    for (const Mesh::Vertex& vertex : mesh.vertices) {
        fmt::format_to(std::back_inserter(text), "v {}\n", fmt::join(vertex, " "));
    }
    for (const auto& [a, b, c] : mesh.faces) {
        fmt::format_to(std::back_inserter(text), "f {} {} {}\n", a + 1, b + 1, c + 1);
    }
    return text;
}

} // namespace sandtable
