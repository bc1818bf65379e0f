#include "app/editor/document.hpp"

#include <algorithm>

#include "app/editor/map_files.hpp"
#include "engine/content/io/files.hpp"
#include <utility>

namespace sandtable {

Document::Document()
    : yaml_(YamlText::parse("version: 1\nsize: [120, 80]\n", start())), savedText_(yaml_.text),
      savedBytes_(savedText_) {}

Document Document::open(const std::filesystem::path& path) {
    std::string bytes = readBytes(path, largestYamlFile);
    Document document = unsaved(decodeText(bytes, Place::startOf(path.string())), path);
    document.savedText_ = document.text();
    document.savedBytes_ = std::move(bytes);
    return document;
}

Document Document::unsaved(std::string text, const std::filesystem::path& path) {
    Document document;
    document.path_ = path;
    document.yaml_ = YamlText::parse(std::move(text), document.start());
    if (!document.root().is(Node::Kind::Map)) {
        throw InputError(document.start(), "this is not a map; a map needs at least 'size: [120, 80]'");
    }
    document.savedText_.clear();
    document.savedBytes_.clear();
    return document;
}

Document Document::recovered(std::string text, const std::filesystem::path& path,
                             std::filesystem::file_time_type edited) {
    Document document = unsaved(std::move(text), path);
    std::error_code error;
    if (std::filesystem::last_write_time(path, error) <= edited && !error) {
        document.savedBytes_ = readBytes(path, largestYamlFile);
    }
    return document;
}

Document::Splice Document::adopt(YamlText next) {
    const std::string& a = text();
    const std::string& b = next.text;
    const auto head = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    const auto tail = std::mismatch(a.rbegin(), std::make_reverse_iterator(head.first), b.rbegin(),
                                    std::make_reverse_iterator(head.second));
    Splice back{static_cast<std::size_t>(head.first - a.begin()),
                static_cast<std::size_t>(tail.second.base() - head.second),
                std::string(head.first, tail.first.base())};
    yaml_ = std::move(next);
    return back;
}

bool Document::change(const Node& wanted) {
    if (sameContent(root(), wanted)) {
        return false;
    }
    YamlText next = patchYaml(yaml_, wanted, start());
    if (encodeLike(savedBytes_, next.text).size() > largestYamlFile) {
        throw InputError(start(), "the file would be too large; the limit is 4 MB");
    }
    past_.push_back(adopt(std::move(next)));
    future_.clear();
    return true;
}

bool Document::travel(std::vector<Splice>& from, std::vector<Splice>& to) {
    if (from.empty()) {
        return false;
    }
    to.push_back(adopt(YamlText::parse(
        std::string(text()).replace(from.back().at, from.back().length, from.back().text), start())));
    from.pop_back();
    return true;
}

bool Document::undo() {
    return travel(past_, future_);
}
bool Document::redo() {
    return travel(future_, past_);
}

std::string Document::bytes() const {
    return dirty() ? encodeLike(savedBytes_, text()) : savedBytes_;
}

bool Document::changedOnDisk() const {
    try {
        return !path_.empty() && readBytes(path_, largestYamlFile) != savedBytes_;
    } catch (const InputError&) {
        std::error_code ignored;
        return std::filesystem::exists(path_, ignored);
    }
}

void Document::moveFiles(const std::filesystem::path& folder) {
    const std::size_t done = past_.size();
    while (undo()) {
    }
    std::vector<std::string> versions;
    for (bool more = true; more; more = redo()) {
        Node moved = root();
        versions.push_back(
            rebaseFiles(moved, folderOfMap(path_), folder) ? patchYaml(yaml_, moved, start()).text : text());
    }
    past_.clear();
    yaml_ = YamlText::parse(versions[0], start());
    for (std::size_t i = 1; i < versions.size(); ++i) {
        past_.push_back(adopt(YamlText::parse(std::move(versions[i]), start())));
    }
    while (past_.size() > done) {
        undo();
    }
}

void Document::saveAs(const std::filesystem::path& path) {
    std::optional<Document> moved;
    if (Node probe = root(); rebaseFiles(probe, folderOfMap(path_), folderOfMap(path))) {
        moved = *this;
        moved->moveFiles(folderOfMap(path));
    }
    std::string written = moved ? moved->bytes() : bytes();
    writeFile(path, written);
    if (moved) {
        *this = std::move(*moved);
    }
    savedBytes_ = std::move(written);
    savedText_ = text();
    if (std::exchange(path_, path) != path) {
        yaml_ = YamlText::parse(text(), start());
    }
}

} // namespace sandtable
