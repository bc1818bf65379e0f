#include "app/editor/editor.hpp"
#include "app/editor/groups.hpp"
#include "app/editor/storeys.hpp"
#include "app/editor/walls.hpp"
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
    links_ = linksBetweenEntries(shown());
    std::erase_if(links_, [&](const EntryLink& link) { return hidden(link.from) || hidden(link.to); });
    for (const Item& item : allItems(shown())) {
        if (std::optional<Shape> shape = figureOf(shown(), item); shape && !hidden(item)) {
            const std::vector<Storey> storeys = storeysOf(shown(), item);
            figures_.push_back(
                {item, std::move(*shape), storeys.back(), std::ranges::count(storeys, storey_) > 0});
        }
    }
}

void Editor::showStorey(Storey storey) {
    if (std::exchange(storey_, std::clamp(storey, 0, highestStorey)) != storey) {
        listFigures();
    }
}

Storey Editor::storeyToShow(const Item& item, std::optional<Vec2> spot) const {
    if (item.section == Section::Objectives) {
        const std::span<const Node> zones = entriesIn(shown(), Section::Zones);
        for (std::size_t i = 0; i < zones.size() && fieldsOf(shown(), item) != nullptr; ++i) {
            if (textIn(zones[i], "name") == textIn(*fieldsOf(shown(), item), "zone")) {
                return storeyOf(shown(), {Section::Zones, i});
            }
        }
        return storey_;
    }
    const bool trigger = item.section == Section::Triggers;
    Storey storey = storeyOf(shown(), trigger ? Item{item.section, item.index, Part::Goal} : item);
    for (const Item& part : spot ? partsOf(shown(), item.whole()) : std::vector<Item>()) {
        const std::optional<Shape> figure = figureOf(shown(), part);
        const std::vector<Vec2> points = figure ? outlineOf(*figure) : std::vector<Vec2>();
        const std::vector<Storey> storeys = storeysOf(shown(), part);
        for (std::size_t i = 0; i < std::min(points.size(), storeys.size()); ++i) {
            storey = distance(points[i], *spot) < 0.05F ? storeys[i] : storey;
        }
    }
    return storey;
}

Storey Editor::storeyOfSelection() const {
    const Items all = withFollowers(shown(), selection());
    std::optional<Storey> first;
    for (const Figure& figure : figures_) {
        if (all.contains(figure.item) ||
            (figure.item.section == Section::Triggers && all.contains(figure.item.whole()))) {
            if (figure.onShow) {
                return storey_;
            }
            first = first.value_or(figure.storey);
        }
    }
    return first.value_or(storey_);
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
    const std::size_t before = done_;
    const bool watched = storeyOfSelection() == storey_;
    std::string fault;
    try {
        edit(next.root, next.selection);
        // A map that is broken already, as by a change to the assets, must be open to mending.
        fault = faultIn(next.root);
        fault = !fault.empty() && faultIn(document_.root()).empty() ? fault : "";
        if (fault.empty() && document_.change(next.root)) {
            steps_.resize(done_++);
            steps_.push_back({label, selection_, next.selection, storey_, storey_});
        }
    } catch (const InputError& error) {
        fault = error.diagnostics()[0].message;
    }
    settle(fault.empty() ? next.selection : selection_);
    // A selection that was left on another storey does not pull the view back to it.
    if (done_ > before && (watched || selection_ != steps_.back().before)) {
        showStorey(storeyOfSelection());
        steps_.back().storeyAfter = storey_;
    }
    refusal_ = fault;
    return fault.empty();
}

void Editor::draft(const Edit& edit) {
    Draft next{document_.root(), selection_};
    try {
        edit(next.root, next.selection);
    } catch (const InputError&) {
        // It may yet become sound, and the reason is given if it is applied.
        next = {document_.root(), selection_};
    }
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
        storey_ = steps_[done_].storeyBefore;
    }
    settle(selection_);
}

void Editor::redo() {
    if (document_.redo()) {
        shiftMarks(steps_[done_].removed, true);
        storey_ = steps_[done_].storeyAfter;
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

void Editor::mark(Items& marks, const Items& items, bool on) {
    for (const Item& item : items) {
        if (on) {
            marks.insert(item.whole());
        } else {
            marks.erase(item.whole());
        }
    }
    Items rest = selection_;
    std::erase_if(rest, [&](const Item& other) { return on && items.contains(other.whole()); });
    select(std::move(rest));
    listFigures();
}

void Editor::selectAll() {
    dropDraft();
    Items all;
    Items here;
    for (const Figure& figure : figures_) {
        if (locked(figure.item)) {
            continue;
        }
        all.insert({figure.item, figure.item.whole()});
        if (figure.onShow) {
            here.insert(figure.item);
        }
        // A goal up here does not bring its squad from downstairs.
        if (figure.onShow &&
            (figure.item.section == Section::Triggers || isOnStorey(shown(), figure.item.whole(), storey_))) {
            here.insert(figure.item.whole());
        }
    }
    const bool again = std::ranges::includes(selection_, here);
    const bool more = !again && here != all;
    select(again ? std::move(all) : std::move(here));
    remark_ = more ? "All on this storey is selected. Ctrl+A again selects every storey." : "";
}

Items Editor::selectionWithFittings() const {
    return withFittings(shown(), selection());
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
    apply("Delete", [&](Node& root, Items& selection) {
        removed = removeItems(root, withFittings(root, std::exchange(selection, {})));
    });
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
        transformItems(root, withFittings(root, selection), transform);
    });
}

void Editor::paste(const std::string& text, std::optional<Vec2> at) {
    apply("Paste", [&](Node& root, Items& selection) {
        selection = pasteItems(root, text);
        shiftOnto(root, selection, storey_);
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
            selection = duplicateItems(root, withFittings(root, selection));
            transformItems(root, selection, transform);
        }
    });
}

void Editor::raiseSelection(int rise, bool copy) {
    const Storey from = storey_;
    const std::string label =
        std::string(copy ? "Copy" : "Move") + (rise > 0 ? " up a storey" : " down a storey");
    const std::size_t before = done_;
    apply(label, [&](Node& root, Items& selection) {
        if (selection.empty()) {
            throw InputError(root.place, "select something first");
        }
        selection = copy ? duplicateItems(root, withFittings(root, selection)) : selection;
        shiftStoreys(root, copy ? selection : withFittings(root, selection), rise);
    });
    if (done_ > before) {
        showStorey(from + rise);
        showStorey(storeyOfSelection());
        steps_.back().storeyAfter = storey_;
    }
}

void Editor::groupSelection() {
    apply("Group", [](Node& root, Items& selection) {
        selection = withFittings(root, selection);
        if (selection.empty() || selection.begin()->whole() == selection.rbegin()->whole()) {
            throw InputError(root.place, "select two or more things to group");
        }
        setGroup(root, selection, freeGroupName(root, "group"));
    });
}

void Editor::ungroupSelection() {
    apply("Ungroup", [](Node& root, Items& selection) { setGroup(root, selection, ""); });
}

} // namespace sandtable
