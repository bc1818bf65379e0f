#include <fmt/format.h>

#include "app/shell/workspace.hpp"
#include "engine/content/io/files.hpp"
#include "engine/content/io/folders.hpp"
#include "engine/content/io/text.hpp"

namespace sandtable {

void Workspace::runMapCommand(Command command) {
    if (command == Command::NewMap) {
        unlessItLosesEdits([this] { edit({}); });
    } else if (command == Command::ShowEditor && session_.level().map.host && !editorMode_) {
        question_ = {"Start a new map from this capture's obstacles?",
                     "A capture cannot be edited. It closes, and its file stays as it is.",
                     {{"New map", [this, text = session_.level().map.source.map] {
                           unlessItLosesWork([this, text] { edit(Document::unsaved(text, {})); });
                       }}}};
    } else if (command == Command::SaveMap && editorMode_) {
        saveMap();
    } else if (command == Command::ShowEditor) {
        mode_ = readyEditor() ? Mode::Editor : mode_;
    } else if (command == Command::SaveRules) {
        saveRules();
    } else if (!editing()) {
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

bool Workspace::readyEditor() {
    if (editorMode_) {
        return true;
    }
    try {
        std::error_code ignored;
        const bool onDisk = std::filesystem::is_regular_file(path_, ignored) && !isReplay(path_);
        Document document =
            onDisk ? Document::open(path_) : Document::unsaved(session_.level().map.source.map, {});
        Assets assets = loadStockAssets();
        readMap(document.root(), assets);
        played_ = document.text();
        newText_ += played_;
        path_ = onDisk ? path_ : std::filesystem::path(document.name());
        replayIsWhole_ = false;
        editorMode_ = std::make_unique<EditorMode>(std::move(document), std::move(assets),
                                                   session_.recording().roster().sharedLevel());
    } catch (const InputError& error) {
        notify("Cannot edit " + path_.filename().string(), error.what());
    }
    return editorMode_ != nullptr;
}

void Workspace::edit(Document document) {
    try {
        editorMode_ = std::make_unique<EditorMode>(std::move(document), loadStockAssets(),
                                                   session_.recording().roster().sharedLevel());
    } catch (const InputError& error) {
        notify("Cannot read the assets", error.what());
        return;
    }
    Editor& editor = editorMode_->editor();
    editor.preview().finish();
    loader_.reset();
    path_ = editor.document().path().empty() ? std::filesystem::path(editor.document().name())
                                             : editor.document().path();
    watch_ = FileWatch(path_, editor.preview().level() ? editor.preview().level()->map : Map{});
    newText_ += path_.string() + editor.document().text();
    overrides_.clear();
    lab_.clear();
    played_.clear();
    replayIsWhole_ = false;
    mode_ = Mode::Editor;
    camera_.fit(sizeOf(editor.shown()));
}

void Workspace::playMap(Mode mode) {
    Editor& editor = editorMode_->editor();
    editorMode_->gestures().finish();
    editor.preview().finish();
    if (!editor.preview().playable()) {
        notify("The map cannot be played yet", editor.preview().problems()[0].diagnostic.text());
        return;
    }
    unlessItLosesWork([this, mode, level = editor.preview().level(), text = editor.document().text()] {
        const Camera camera = camera_;
        show(level, std::filesystem::path(path_), {.seed = session_.seed(), .at = {}, .selected = {}});
        camera_ = camera;
        played_ = text;
        mode_ = mode;
    });
}

void Workspace::leaveEditor(Mode mode) {
    if (editing() && editorMode_->editor().document().text() != played_) {
        playMap(mode);
    } else {
        mode_ = mode;
    }
}

void Workspace::askWhereToSaveMap() {
    fileCommand_ = Command::SaveMapAs;
    fileDialog_.showSave("Save the map as",
                         editorMode_->editor().document().path().empty() || isInstalled(path_)
                             ? usualFolder() / path_.filename()
                             : path_);
}

void Workspace::saveMap(std::function<void()> then) {
    const Document& document = editorMode_->editor().document();
    afterSaving_ = std::move(then);
    if (document.path().empty() || isInstalled(document.path())) {
        askWhereToSaveMap();
    } else if (document.changedOnDisk()) {
        question_ = {
            document.name() + " has changed on disk",
            "Something else has written the file since you opened it. Saving over it would lose that.",
            {{"Save as…", [this] { askWhereToSaveMap(); }},
             {"Overwrite", [this, path = document.path()] { saveMapTo(path); }}}};
    } else {
        saveMapTo(std::filesystem::path(document.path()));
    }
}

void Workspace::saveMapTo(const std::filesystem::path& path) {
    Editor& editor = editorMode_->editor();
    try {
        editor.saveAs(path);
    } catch (const InputError& error) {
        if (fileCommand_ != Command::SaveMapAs || fileDialog_.chosen() != path) {
            askWhereToSaveMap();
        }
        fileDialog_.refuse(
            fmt::format("{} was not saved: {}. Your edits are still here; choose another place.",
                        path.filename().string(), error.diagnostics()[0].message));
        return;
    }
    const std::function<void()> then = std::exchange(afterSaving_, nullptr);
    path_ = path;
    lastFolder_ = path.parent_path();
    watch_ = FileWatch(path, editor.preview().level() ? editor.preview().level()->map : session_.level().map);
    layout_.noteRecent(path);
    receipt_ = "saved " + path.filename().string();
    autosave();
    if (then) {
        then();
    }
}

void Workspace::saveReplayOrEdits() {
    if (!edited()) {
        run(Command::SaveReplay);
        return;
    }
    question_ = {
        "Save the map, or a replay?",
        "The map has edits that are not saved.",
        {{"Map", [this] { run(Command::SaveMap); }}, {"Replay…", [this] { run(Command::SaveReplay); }}}};
}

std::vector<SetRule> Workspace::liveRules() const {
    std::vector<SetRule> rules;
    for (const Change& change : session_.recording().changes()) {
        if (const auto* rule = change.tick < session_.tick() ? std::get_if<SetRule>(&change.what) : nullptr) {
            rules.push_back(*rule);
        }
    }
    return rules;
}

void Workspace::saveRules(const std::function<void()>& then) {
    if (!readyEditor()) {
        return;
    }
    const std::vector<SetRule> rules = liveRules();
    const bool nothingElse =
        session_.recording().bookmarks.empty() && rules.size() == session_.recording().changes().size();
    const bool taken =
        editorMode_->editor().apply("Take the tuning of a fight", [&](Node& root, Items& /*selection*/) {
            for (const SetRule& rule : rules) {
                apply(rule, root);
            }
        });
    if (!taken) {
        notify("Cannot put these values in the map", editorMode_->editor().refusal());
        return;
    }
    saveMap([this, nothingElse, then] {
        unsaved_ = unsaved_ && !nothingElse;
        panelState_.savedRules = session_.recording().rosterAt(session_.tick()).settings();
        panelState_.liveRules.reset();
        if (then && !unsaved_) {
            then();
        }
    });
}

void Workspace::restart(std::uint64_t seed) {
    unlessItLosesWork([this, seed] {
        const bool stale = editorMode_ && editorMode_->editor().document().text() != played_;
        session_.restart(seed);
        stale ? playMap(mode_) : seatPlayer();
    });
}

void Workspace::unlessItLosesEdits(const std::function<void()>& action) {
    if (!edited()) {
        action();
        return;
    }
    question_ = {fmt::format("Save your edits to {}?", editorMode_->editor().document().name()),
                 "The map has edits that are not saved.",
                 {{"Save", [this, action] { saveMap(action); }}, {"Discard", action}}};
}

bool Workspace::refreshEditor() {
    if (!editorMode_) {
        return false;
    }
    try {
        editorMode_->editor().setAssets(loadStockAssets());
    } catch (const InputError& error) {
        notify("Cannot read the assets", error.what());
        return true;
    }
    const Document& document = editorMode_->editor().document();
    if (!document.dirty() && editing() && unsaved_ && document.changedOnDisk()) {
        // The fight has changes and so stays as it is, but the document has none.
        try {
            edit(Document::open(path_));
        } catch (const InputError& error) {
            notify("Cannot open " + document.name(), error.what());
        }
        return true;
    }
    if (!document.dirty() && !document.path().empty()) {
        return false;
    }
    notice_.open = false;
    receipt_ = document.changedOnDisk() ? "changed on disk; F5 reloads" : "assets reloaded";
    if (!editing() && !unsaved_ && !document.changedOnDisk()) {
        playMap(mode_);
    }
    return true;
}

void Workspace::autosaveIn(const std::filesystem::path& folder) {
    autosave_.emplace(folder);
    const auto left = std::make_shared<Autosave>(folder);
    if (const std::optional<Document> found = left->recover()) {
        newText_ += found->name();
        const auto restore = [this, left, document = *found] {
            edit(document);
            autosave();
            if (edited() && !notice_.open) {
                left->discard();
            }
        };
        question_ = {fmt::format("Restore your edits to {}?", found->name()),
                     "Sandtable stopped while this map had edits that were not saved.",
                     {{"Restore", restore}, {"Discard", [left] { left->discard(); }}},
                     "Later"};
    }
}

void Workspace::autosave() {
    try {
        if (autosave_) {
            editorMode_ ? autosave_->keep(editorMode_->editor().document()) : autosave_->discard();
        }
    } catch (const InputError& error) {
        autosave_.reset();
        notify("Autosave has stopped", std::string(error.what()) + "\nSave your map often.");
    }
}

} // namespace sandtable
