#include "app/workspace/map_editing.hpp"

#include "app/editor/replay_map.hpp"
#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/map/override.hpp"
#include <fmt/format.h>

namespace sandtable {

namespace {

constexpr const char* tunedStep = "Apply the tuned values";

} // namespace

void MapEditing::run(Command command) {
    if (command == Command::NewMap) {
        unlessItLosesEdits([this] { edit({}); });
    } else if (command == Command::ShowEditor && view_.session().level().map.host && !editorMode_) {
        app_.messages.question = {"Start a new map from this capture's obstacles?",
                                  "A capture cannot be edited. It closes, and its file stays as it is.",
                                  {{"New map", [this, text = view_.session().level().map.source.map] {
                                        changes_.unlessItLosesWork(
                                            [this, text] { edit(Document::unsaved(text, {})); });
                                    }}}};
    } else if (command == Command::SaveMap && editorMode_) {
        saveMap();
    } else if (command == Command::ShowEditor) {
        app_.mode = readyEditor() ? Mode::Editor : app_.mode;
    } else if (command == Command::SaveRules) {
        saveRules();
    } else if (!app_.editing()) {
        return;
    } else if (command == Command::PlayMap) {
        playMap(Mode::Watch);
    } else if (command == Command::SaveMapAs) {
        afterSaving_ = nullptr;
        askWhereToSaveMap();
    } else {
        editorMode_->run(command);
    }
}

bool MapEditing::readyEditor() {
    if (editorMode_) {
        return true;
    }
    try {
        std::error_code ignored;
        const bool onDisk =
            std::filesystem::is_regular_file(app_.file.path, ignored) && !isReplay(app_.file.path);
        Document document =
            onDisk
                ? Document::open(app_.file.path)
                : Document::unsaved(editableTextOf(view_.session().level().map, userFolder() / "meshes"), {});
        Assets assets = loadStockAssets();
        readMap(document.root(), assets);
        played_ = document.text();
        app_.messages.newText += played_;
        app_.file.path = onDisk ? app_.file.path : std::filesystem::path(document.name());
        app_.file.isWholeReplay = false;
        editorMode_ = std::make_unique<EditorMode>(std::move(document), std::move(assets),
                                                   view_.session().recording().roster().sharedLevel(),
                                                   view_.panels().storey);
    } catch (const InputError& error) {
        app_.messages.notify("Cannot edit " + app_.file.path.filename().string(), error.what());
    }
    return editorMode_ != nullptr;
}

void MapEditing::edit(Document document) {
    try {
        editorMode_ = std::make_unique<EditorMode>(std::move(document), loadStockAssets(),
                                                   view_.session().recording().roster().sharedLevel(),
                                                   view_.panels().storey);
    } catch (const InputError& error) {
        app_.messages.notify("Cannot read the assets", error.what());
        return;
    }
    Editor& editor = editorMode_->editor();
    editor.preview().finish();
    onNewDocument_();
    view_.panels().storey = {};
    app_.file.path = editor.document().path().empty() ? std::filesystem::path(editor.document().name())
                                                      : editor.document().path();
    app_.file.watch =
        FileWatch(app_.file.path, editor.preview().level() ? editor.preview().level()->map : Map{});
    app_.messages.newText += app_.file.path.string() + editor.document().text();
    app_.file.overrides.clear();
    played_.clear();
    app_.file.isWholeReplay = false;
    app_.mode = Mode::Editor;
    view_.camera().fit(sizeOf(editor.shown()));
}

void MapEditing::playMap(Mode mode) {
    Editor& editor = editorMode_->editor();
    editorMode_->gestures().finish();
    editor.preview().finish();
    if (!editor.preview().playable()) {
        app_.messages.notify("The map cannot be played yet",
                             editor.preview().problems()[0].diagnostic.text());
        return;
    }
    changes_.unlessItLosesWork(
        [this, mode, level = editor.preview().level(), text = editor.document().text()] {
            const Camera camera = view_.camera();
            view_.show(level, std::filesystem::path(app_.file.path),
                       {.seed = view_.session().seed(), .at = {}, .selected = {}});
            view_.camera() = camera;
            played_ = text;
            app_.mode = mode;
        });
}

void MapEditing::leaveEditor(Mode mode) {
    if ((app_.editing() ||
         (mode == Mode::Watch && editorMode_ && editorMode_->editor().undoLabel() == tunedStep)) &&
        aheadOfFight()) {
        playMap(mode);
    } else {
        app_.mode = mode;
    }
}

void MapEditing::askWhereToSaveMap() {
    prompt_.askToSave("Save the map as",
                      editorMode_->editor().document().path().empty() || isInstalled(app_.file.path)
                          ? prompt_.usualFolder() / app_.file.path.filename()
                          : app_.file.path,
                      [this](const std::filesystem::path& path) { saveMapTo(path); });
}

void MapEditing::saveMap(std::function<void()> then) {
    const Document& document = editorMode_->editor().document();
    afterSaving_ = std::move(then);
    if (document.path().empty() || isInstalled(document.path())) {
        askWhereToSaveMap();
    } else if (document.changedOnDisk()) {
        app_.messages.question = {
            document.name() + " has changed on disk",
            "Something else has written the file since you opened it. Saving over it would lose that.",
            {{"Save as…", [this] { askWhereToSaveMap(); }},
             {"Overwrite", [this, path = document.path()] { saveMapTo(path); }}}};
    } else {
        saveMapTo(std::filesystem::path(document.path()));
    }
}

void MapEditing::saveMapTo(const std::filesystem::path& path) {
    Editor& editor = editorMode_->editor();
    try {
        editor.saveAs(path);
    } catch (const InputError& error) {
        if (!prompt_.answering(path)) {
            askWhereToSaveMap();
        }
        prompt_.refuse(fmt::format("{} was not saved: {}. Your edits are still here; choose another place.",
                                   path.filename().string(), error.diagnostics()[0].message));
        return;
    }
    const std::function<void()> then = std::exchange(afterSaving_, nullptr);
    app_.file.path = path;
    prompt_.rememberFolderOf(path);
    app_.file.watch = FileWatch(path, editor.preview().level() ? editor.preview().level()->map
                                                               : view_.session().level().map);
    app_.layout.noteRecent(path);
    app_.messages.receipt = "saved " + path.filename().string();
    autosave();
    if (then) {
        then();
    }
}

void MapEditing::saveRules(const std::function<void()>& then) {
    if (!readyEditor()) {
        return;
    }
    const std::vector<SetRule> rules = changes_.liveRules();
    const bool nothingElse = view_.session().recording().bookmarks.empty() &&
                             rules.size() == view_.session().recording().changes().size();
    const bool taken =
        editorMode_->editor().apply("Take the tuning of a fight", [&](Node& root, Items& /*selection*/) {
            for (const SetRule& rule : rules) {
                apply(rule, root);
            }
        });
    if (!taken) {
        app_.messages.notify("Cannot put these values in the map", editorMode_->editor().refusal());
        return;
    }
    saveMap([this, nothingElse, then] {
        if (nothingElse) {
            changes_.forgetUnsaved();
        }
        view_.panels().savedRules = view_.session().recording().rosterAt(view_.session().tick()).settings();
        view_.panels().liveRules.reset();
        if (then && !changes_.unsaved()) {
            then();
        }
    });
}

bool MapEditing::applyTuned(const std::vector<std::string>& settings) {
    if (!readyEditor()) {
        return false;
    }
    const bool taken = editorMode_->editor().apply(
        tunedStep, [&](Node& root, Items& /*selection*/) { applyOverrides(root, settings); });
    taken ? void(app_.messages.receipt = "the values are in the map")
          : app_.messages.notify("Cannot put these values in the map", editorMode_->editor().refusal());
    return taken;
}

void MapEditing::undoTuned() {
    if (editorMode_ && editorMode_->editor().undoLabel() == tunedStep) {
        editorMode_->editor().undo();
    } else if (!app_.messages.notice.open) {
        app_.messages.notify("Cannot undo that from here",
                             "The map has been edited since. Undo in the editor, with Ctrl+Z.");
    }
}

void MapEditing::restart(std::uint64_t seed) {
    changes_.unlessItLosesWork([this, seed] {
        view_.session().restart(seed);
        aheadOfFight() ? playMap(app_.mode) : view_.seatPlayer();
    });
}

void MapEditing::unlessItLosesEdits(const std::function<void()>& action) {
    if (!edited()) {
        action();
        return;
    }
    app_.messages.question = {fmt::format("Save your edits to {}?", editorMode_->editor().document().name()),
                              "The map has edits that are not saved.",
                              {{"Save", [this, action] { saveMap(action); }}, {"Discard", action}}};
}

bool MapEditing::refresh() {
    if (!editorMode_) {
        return false;
    }
    try {
        editorMode_->editor().setAssets(loadStockAssets());
    } catch (const InputError& error) {
        app_.messages.notify("Cannot read the assets", error.what());
        return true;
    }
    const Document& document = editorMode_->editor().document();
    if (!document.dirty() && app_.editing() && changes_.unsaved() && document.changedOnDisk()) {
        // The fight has changes and so stays as it is, but the document has none.
        try {
            edit(Document::open(app_.file.path));
        } catch (const InputError& error) {
            app_.messages.notify("Cannot open " + document.name(), error.what());
        }
        return true;
    }
    if (!document.dirty() && !document.path().empty()) {
        return false;
    }
    app_.messages.notice.open = false;
    app_.messages.receipt = document.changedOnDisk() ? "changed on disk; F5 reloads" : "assets reloaded";
    if (!app_.editing() && !changes_.unsaved() && !document.changedOnDisk()) {
        playMap(app_.mode);
    }
    return true;
}

void MapEditing::fileLoaded(const std::filesystem::path& path) {
    if (editorMode_ && (edited() || editorMode_->editor().document().path() != path ||
                        editorMode_->editor().document().changedOnDisk())) {
        editorMode_.reset();
    }
    played_ = editorMode_ ? editorMode_->editor().document().text() : "";
}

void MapEditing::autosaveIn(const std::filesystem::path& folder) {
    autosave_.emplace(folder);
    const auto left = std::make_shared<Autosave>(folder);
    if (const std::optional<Document> found = left->recover()) {
        app_.messages.newText += found->name();
        const auto restore = [this, left, document = *found] {
            edit(document);
            autosave();
            if (edited() && !app_.messages.notice.open) {
                left->discard();
            }
        };
        app_.messages.question = {fmt::format("Restore your edits to {}?", found->name()),
                                  "Sandtable stopped while this map had edits that were not saved.",
                                  {{"Restore", restore}, {"Discard", [left] { left->discard(); }}},
                                  "Later"};
    }
}

void MapEditing::autosave() {
    try {
        if (autosave_) {
            editorMode_ ? autosave_->keep(editorMode_->editor().document()) : autosave_->discard();
        }
    } catch (const InputError& error) {
        autosave_.reset();
        app_.messages.notify("Autosave has stopped", std::string(error.what()) + "\nSave your map often.");
    }
}

void MapEditing::discardAutosave() {
    if (autosave_) {
        autosave_->discard();
    }
}

} // namespace sandtable
