#include "app/workspace/fight_changes.hpp"

#include <utility>

namespace sandtable {

bool FightChanges::run(Command command) {
    switch (command) {
    case Command::AddBookmark: {
        std::vector<Bookmark> bookmarks = view_.session().recording().bookmarks;
        bookmarks.push_back({view_.session().tick(), view_.panels().note[0] != 0
                                                         ? std::exchange(view_.panels().note, {}).data()
                                                         : "Bookmark"});
        setBookmarks(std::move(bookmarks));
        break;
    }
    case Command::GoLive: branchOff(std::nullopt); break;
    case Command::RemoveSoldier:
        if (view_.panels().page == Page::Change &&
            view_.session().frame().mind(view_.session().selected()) != nullptr) {
            branchOff(RemoveSoldier{view_.session().selected()});
        }
        break;
    case Command::ToggleControl: toggleControl(); break;
    case Command::Record:
        view_.session().branch().recordingToFile() ? view_.session().branch().stopRecording() : askToRecord();
        break;
    case Command::SaveReplay: askToSaveReplay(); break;
    default: return false;
    }
    return true;
}

void FightChanges::toggleControl() {
    const std::optional<PlayerFrame>& player = view_.session().frame().player;
    const SoldierId chosen = view_.session().frame().mind(view_.session().selected()) != nullptr
                                 ? view_.session().selected()
                                 : (player ? player->soldier : SoldierId{});
    if (chosen) {
        branchOff(TakeControl{player && player->soldier == chosen && view_.session().atLiveEnd() ? SoldierId{}
                                                                                                 : chosen});
    } else {
        view_.panels().page = Page::Play;
        app_.messages.receipt = "select a living soldier first";
    }
}

void FightChanges::branchOff(const std::optional<Change::What>& change) {
    const Recording& recording = view_.session().recording();
    const Tick tick = view_.session().tick();
    if (const auto* rule = change ? std::get_if<SetRule>(&*change) : nullptr) {
        try {
            Roster(recording.rosterAt(tick)).revise(*rule);
        } catch (const InputError& error) {
            app_.messages.notify("That value does not work", error.diagnostics()[0].message);
            return;
        }
    }
    const auto go = [this, change] {
        view_.session().branchOff(change);
        const auto* control = change ? std::get_if<TakeControl>(&*change) : nullptr;
        const auto* recruit = change ? std::get_if<SpawnSoldier>(&*change) : nullptr;
        const auto* options = change ? std::get_if<SetPlayOptions>(&*change) : nullptr;
        const bool dropsIn = recruit != nullptr && recruit->player;
        if (options != nullptr) {
            view_.player().keepOptions(*options);
        }
        // A game is played to be played again, so losing one is not asked about.
        unsaved_ = unsaved_ || (change && control == nullptr && options == nullptr && !dropsIn &&
                                !view_.session().branch().recordingToFile());
        if (dropsIn || (control != nullptr && control->soldier)) {
            view_.startPlaying();
        } else if (!change) {
            view_.session().play(false);
        }
    };
    // Only one original is kept, so going back within a branch rewrites it.
    const bool rewrites =
        view_.session().branch().original() != nullptr &&
        ((change && !recording.changes().empty() && recording.changes().back().tick >= tick) ||
         (!recording.bookmarks.empty() && recording.bookmarks.back().tick > tick));
    rewrites ? unlessItLosesWork(go) : go();
}

void FightChanges::setBookmarks(std::vector<Bookmark> bookmarks) {
    std::stable_sort(bookmarks.begin(), bookmarks.end(),
                     [](const Bookmark& a, const Bookmark& b) { return a.tick < b.tick; });
    for (const Bookmark& mark : bookmarks) {
        app_.messages.newText += mark.note;
    }
    view_.session().branch().bookmarks() = std::move(bookmarks);
    unsaved_ = !view_.session().branch().recordingToFile();
    if (app_.file.isWholeReplay && view_.session().branch().fight() == nullptr) {
        prompt_.saveOrAsk(dialogTitle(Command::SaveReplay), app_.file.path, replayWriter());
    } else if (unsaved_) {
        app_.messages.receipt = "Ctrl+S saves bookmarks";
    }
}

std::vector<SetRule> FightChanges::liveRules() const {
    std::vector<SetRule> rules;
    for (const Change& change : view_.session().recording().changes()) {
        if (const auto* rule =
                change.tick < view_.session().tick() ? std::get_if<SetRule>(&change.what) : nullptr) {
            rules.push_back(*rule);
        }
    }
    return rules;
}

void FightChanges::unlessItLosesWork(const Action& action) {
    if (!unsaved_) {
        action();
        return;
    }
    app_.messages.question = {"Save a replay of this fight?",
                              "It has changes or bookmarks that are in no replay yet.",
                              {{"Save…", [this] { askToSaveReplay(); }}, {"Discard", [this, action] {
                                                                              unsaved_ = false;
                                                                              action();
                                                                          }}}};
    const bool kept = view_.panels().savedRules &&
                      sameContent(view_.session().recording().rosterAt(view_.session().tick()).settings(),
                                  *view_.panels().savedRules);
    if (!kept && !liveRules().empty()) {
        app_.messages.question.text +=
            " The values that you have tuned go with it, unless you save them into the map.";
        app_.messages.question.answers.push_back({"Save values", [this, action] { saveRules_(action); }});
    }
}

std::filesystem::path FightChanges::suggestedReplay() const {
    const Session& session = view_.session();
    const std::string stem = app_.file.path.stem().string();
    const std::string version =
        session.branch().original() != nullptr ? "branch" : std::to_string(session.seed());
    return prompt_.usualFolder() /
           (session.level().map.host ? stem + ".capture" : stem + "-" + version + ".replay");
}

void FightChanges::askToSaveReplay() {
    prompt_.askToSave(dialogTitle(Command::SaveReplay), suggestedReplay(), replayWriter());
}

void FightChanges::askToRecord() {
    prompt_.askToSave("Record, from the start, to", suggestedReplay(),
                      [this](const std::filesystem::path& path) {
                          view_.session().branch().startRecording(path);
                          unsaved_ = false;
                          prompt_.rememberFolderOf(path);
                      });
}

FilePrompt::Action FightChanges::replayWriter() {
    return [this](const std::filesystem::path& path) {
        saveReplay(path, view_.session().recording());
        unsaved_ = false;
        prompt_.noteWritten(path);
    };
}

} // namespace sandtable
