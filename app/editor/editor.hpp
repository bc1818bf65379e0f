#pragma once

#include <functional>

#include "app/editor/clipboard.hpp"
#include "app/editor/document.hpp"
#include "app/editor/preview.hpp"
#include "app/editor/references.hpp"

namespace sandtable {

/// Changes a copy of the map's YAML, and the selection with it. It may throw `InputError`.
using Edit = std::function<void(Node& root, Items& selection)>;

/// An item with its shape, as it is on show.
struct Figure {
    Item item;
    Shape shape;
    Storey storey = 0;  ///< Of a route, that of its last point.
    bool onShow = true; ///< Some of it is on the storey on show.
};

/// A document with its selection, its history and its preview. An edit that would make a sound map unreadable
/// is refused.
class Editor {
public:
    Editor(Document document, Assets assets);

    const Document& document() const { return document_; }
    const Assets& assets() const { return *assets_; }
    Preview& preview() { return preview_; }
    const Preview& preview() const { return preview_; }
    /// The document, or the draft while there is one.
    const Node& shown() const { return draft_ ? draft_->root : document_.root(); }
    /// Of `shown`, on every storey, less what is hidden.
    const std::vector<Figure>& figures() const { return figures_; }
    /// Of `shown`, less those of what is hidden.
    const std::vector<EntryLink>& links() const { return links_; }
    const Items& selection() const { return draft_ ? draft_->selection : selection_; }
    /// Leaves out what does not exist.
    void select(Items items);

    /// What is drawn goes on this storey, and only what is on it can be picked.
    Storey storey() const { return storey_; }
    /// The selection stays, so that a squad can be given a goal on another storey.
    void showStorey(Storey storey);
    /// The item's storey, or that of the point of its entry that is at `spot`. An objective's is its zone's.
    Storey storeyToShow(const Item& item, std::optional<Vec2> spot = std::nullopt) const;

    /// One step, on the document. It ends any draft, and follows the selection if that goes to another
    /// storey. False if it is refused.
    bool apply(const std::string& label, const Edit& edit);
    /// Shows what an edit would do to the document, in place of any earlier draft. One that throws shows
    /// nothing.
    void draft(const Edit& edit);
    void dropDraft();
    /// Counts whatever has changed the document, its selection or its history, so that a gesture can tell
    /// that it is stale.
    std::uint64_t revision() const { return revision_; }
    /// Why the last edit was refused; empty if it was not.
    const std::string& refusal() const { return refusal_; }
    /// What the last edit did besides what was asked; empty if nothing.
    const std::string& remark() const { return remark_; }
    void refuse(std::string why) { refusal_ = std::move(why); }
    void setRemark(std::string text) { remark_ = std::move(text); }

    void undo();
    void redo();
    /// Empty if there is no such step.
    std::string undoLabel() const { return done_ > 0 ? steps_[done_ - 1].label : ""; }
    std::string redoLabel() const { return done_ < steps_.size() ? steps_[done_].label : ""; }

    /// Selects all on the storey on show, or if that is selected already, all on every storey.
    void selectAll();
    /// The selection, with the doors, windows and floors that go wherever its walls go.
    Items selectionWithFittings() const;
    void removeSelection();
    void transformSelection(const std::string& label, Transform transform);
    /// With the middle of what is pasted at `at`, to the nearest metre; or where it was copied from. Its
    /// lowest storey goes on the one on show.
    void paste(const std::string& text, std::optional<Vec2> at);
    /// Adds a copy of the selection and transforms that.
    void duplicate(const std::string& label, const Transform& transform);
    /// Moves the selection, or a copy of it, up by so many storeys, and goes there with it.
    void raiseSelection(int rise, bool copy);
    void groupSelection();
    void ungroupSelection();

    const Items& hiddenItems() const { return hidden_; }
    bool hidden(const Item& item) const { return hidden_.contains(item.whole()); }
    bool locked(const Item& item) const { return locked_.contains(item.whole()); }
    void setHidden(const Items& items, bool on) { mark(hidden_, items, on); }
    void setLocked(const Items& items, bool on) { mark(locked_, items, on); }

    void setAssets(Assets assets);
    /// Throws `InputError`.
    void saveAs(const std::filesystem::path& path);

private:
    struct Step {
        std::string label;
        Items before; ///< The selection.
        Items after;
        Storey storeyBefore = 0;
        Storey storeyAfter = 0;
        Items removed{}; ///< Entries, by where they were.
    };
    struct Draft {
        Node root;
        Items selection;
    };

    /// The first error in a version of the map, or nothing.
    std::string faultIn(const Node& root) const;
    void mark(Items& marks, const Items& items, bool on);
    /// Keeps the marks on their entries as others go or come back.
    void shiftMarks(const Items& entries, bool removed);
    /// The storey on show if any of the selection is on it, or nothing is selected.
    Storey storeyOfSelection() const;
    void settle(Items selection);
    void refresh();
    void listFigures();

    Document document_;
    std::shared_ptr<const Assets> assets_;
    Preview preview_;
    std::optional<Draft> draft_;
    std::vector<Figure> figures_;
    std::vector<EntryLink> links_;
    Items selection_;
    Items hidden_;
    Items locked_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    Storey storey_ = 0;
    std::uint64_t revision_ = 0;
    std::string refusal_;
    std::string remark_;
};

} // namespace sandtable
