#include "app/editor/editor.hpp"
#include <utility>

namespace sandtable {

Editor::Editor(Document document, Assets assets) : document_(std::move(document)) {
    setAssets(std::move(assets));
}

void Editor::setAssets(Assets assets) {
    assets_ = std::make_shared<const Assets>(std::move(assets));
    refresh();
}

void Editor::saveAs(const std::filesystem::path& path) {
    document_.saveAs(path);
    settle(selection_);
}

void Editor::listFigures() {
    figures_.clear();
    for (std::size_t s = 0; s < sectionKeys.size(); ++s) {
        const auto section = static_cast<Section>(s);
        for (std::size_t i = 0; i < entriesIn(shown(), section).size(); ++i) {
            for (const Item& item : partsOf(shown(), {section, i})) {
                if (std::optional<Shape> shape = figureOf(shown(), item); shape && !hidden(item)) {
                    figures_.push_back({item, std::move(*shape)});
                }
            }
        }
    }
}

void Editor::refresh() {
    listFigures();
    preview_.request(shown(), assets_);
}

void Editor::settle(Items selection) {
    draft_.reset();
    select(std::move(selection));
    for (Items* marks : {&hidden_, &locked_}) {
        std::erase_if(*marks, [&](const Item& item) { return fieldsOf(shown(), item) == nullptr; });
    }
    refresh();
}

void Editor::select(Items items) {
    dropDraft();
    std::erase_if(items, [&](const Item& item) {
        const std::vector<Item> parts = partsOf(shown(), item.whole());
        return std::find(parts.begin(), parts.end(), item) == parts.end();
    });
    selection_ = std::move(items);
    refusal_.clear();
    remark_.clear();
    ++revision_;
}

std::string Editor::faultIn(const Node& root) const {
    try {
        readMap(root, *assets_);
        return {};
    } catch (const InputError& error) {
        const std::optional<Item> item = itemAt(root, error.diagnostics()[0].place);
        return error.diagnostics()[0].message + (item ? " (" + labelOf(root, *item) + ")" : "");
    }
}

bool Editor::apply(const std::string& label, const Edit& edit) {
    Draft next{document_.root(), selection_};
    std::string fault;
    try {
        edit(next.root, next.selection);
        // A map that is broken already, as by a change to the assets, must be open to mending.
        fault = faultIn(next.root);
        fault = !fault.empty() && faultIn(document_.root()).empty() ? fault : "";
        if (fault.empty() && document_.change(next.root)) {
            steps_.resize(done_++);
            steps_.push_back({label, selection_, next.selection});
        }
    } catch (const InputError& error) {
        fault = error.diagnostics()[0].message;
    }
    settle(fault.empty() ? next.selection : selection_);
    refusal_ = fault;
    return fault.empty();
}

void Editor::draft(const Edit& edit) {
    Draft next{document_.root(), selection_};
    edit(next.root, next.selection);
    const bool same = sameContent(next.root, shown());
    draft_ = std::move(next);
    if (!same) {
        refresh();
    }
}

void Editor::dropDraft() {
    if (std::exchange(draft_, std::nullopt)) {
        refresh();
    }
}

void Editor::undo() {
    // In the middle of a gesture, that is the last thing done.
    if (!draft_ && document_.undo()) {
        shiftMarks(steps_[--done_].removed, false);
        selection_ = steps_[done_].before;
    }
    settle(selection_);
}

void Editor::redo() {
    if (document_.redo()) {
        shiftMarks(steps_[done_].removed, true);
        selection_ = steps_[done_++].after;
    }
    settle(selection_);
}

void Editor::shiftMarks(const Items& entries, bool removed) {
    for (Items* marks : {&hidden_, &locked_}) {
        Items shifted;
        for (const Item& old : *marks) {
            Item item = old;
            for (auto other = entries.lower_bound({old.section});
                 other != entries.end() && *other <= (removed ? old : item); ++other) {
                item.index = removed ? item.index - 1 : item.index + 1;
            }
            if (!removed || !entries.contains(old)) {
                shifted.insert(item);
            }
        }
        *marks = std::move(shifted);
    }
}

void Editor::mark(Items& marks, const Item& item, bool on) {
    Items rest = selection_;
    if (on) {
        marks.insert(item.whole());
        std::erase_if(rest, [&](const Item& other) { return other.whole() == item.whole(); });
    } else {
        marks.erase(item.whole());
    }
    select(std::move(rest));
    listFigures();
}

void Editor::selectAll() {
    dropDraft();
    Items all;
    for (const Figure& figure : figures_) {
        if (!locked(figure.item)) {
            all.insert({figure.item, figure.item.whole()});
        }
    }
    select(std::move(all));
}

void Editor::removeSelection() {
    Items removed;
    const std::size_t before = done_;
    const std::pair<Items, Items> marks{hidden_, locked_};
    const auto encounters = [&] {
        return std::ssize(entriesIn(document_.root(), Section::Triggers)) +
               std::ssize(entriesIn(document_.root(), Section::Objectives));
    };
    const auto kept =
        encounters() - std::count_if(selection_.begin(), selection_.end(), [](const Item& item) {
            return item.section > Section::Squads && item.part == Part::Whole;
        });
    apply("Delete",
          [&](Node& root, Items& selection) { removed = removeItems(root, std::exchange(selection, {})); });
    if (const auto lost = kept - encounters(); lost > 0) {
        remark_ = lost == 1 ? "A trigger or an objective that needed it has gone too. Ctrl+Z undoes this."
                            : std::to_string(lost) +
                                  " triggers or objectives that needed it have gone too. Ctrl+Z undoes this.";
    }
    if (done_ > before) {
        steps_.back().removed = removed;
        std::tie(hidden_, locked_) = marks;
        shiftMarks(removed, true);
        listFigures();
    }
}

void Editor::transformSelection(const std::string& label, Transform transform) {
    apply(label, [&](Node& root, Items& selection) {
        transform.pivot = boundsOf(root, selection).value_or(Box{}).centre();
        transformItems(root, selection, transform);
    });
}

void Editor::paste(const std::string& text, std::optional<Vec2> at) {
    apply("Paste", [&](Node& root, Items& selection) {
        selection = pasteItems(root, text);
        if (const std::optional<Box> box = boundsOf(root, selection); box && at) {
            transformItems(
                root, selection,
                {.shift = {std::round(at->x - box->centre().x), std::round(at->y - box->centre().y)}});
        }
    });
}

void Editor::duplicate(const std::string& label, const Transform& transform) {
    apply(label, [&](Node& root, Items& selection) {
        if (!selection.empty()) {
            selection = duplicateItems(root, selection);
            transformItems(root, selection, transform);
        }
    });
}

} // namespace sandtable
