#include "app/panels/desk.hpp"
#include "app/panels/widgets.hpp"

#include <fmt/core.h>

#include <charconv>

namespace sandtable {
namespace {

void item(const Desk& desk, Command command, bool ticked = false) {
    const CommandInfo& info = infoOf(command);
    if (ImGui::MenuItem(info.label, info.shortcut, ticked, !desk.captured() || !simulates(command))) {
        desk.ask(command);
    }
}

void recentMenu(const Desk& desk) {
    if (!ImGui::BeginMenu("Recent", !desk.layout.recent.empty())) {
        return;
    }
    for (std::size_t i = 0; i < desk.layout.recent.size(); ++i) {
        const std::filesystem::path path = desk.layout.recent[i];
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::Selectable("", false, 0, {px(260), 0})) {
            desk.requests.open = path;
        }
        ImGui::PopID();
        ui::textIn({vec(ImGui::GetItemRectMin()) + Vec2{px(8), 0}, vec(ImGui::GetItemRectMax())}, 0,
                   {path.filename().string(), colour::text, Font::Body, path.string()});
    }
    ImGui::EndMenu();
}

void fileMenu(const Desk& desk, const Status& status) {
    item(desk, Command::NewMap);
    item(desk, Command::Open);
    recentMenu(desk);
    item(desk, Command::ShowGallery);
    item(desk, Command::Import);
    item(desk, Command::Reload);
    ImGui::Separator();
    if (status.editing()) {
        item(desk, Command::SaveMap);
        item(desk, Command::SaveMapAs);
    } else {
        if (status.editor != nullptr && status.editor->document().dirty() &&
            ImGui::MenuItem("Save the map")) {
            desk.ask(Command::SaveMap);
        }
        item(desk, Command::Record, desk.session.take().recordingToFile());
        for (const Command command :
             {Command::SaveReplay, Command::ExportPng, Command::ExportGif, Command::ExportMap}) {
            item(desk, command);
        }
    }
    item(desk, Command::ExportRulebook);
    ImGui::Separator();
    item(desk, Command::Quit);
}

void editMenu(const Desk& desk, const Status& status) {
    using Step = std::pair<Command, std::string>;
    for (const Step& step :
         {Step{Command::Undo, status.editor->undoLabel()}, Step{Command::Redo, status.editor->redoLabel()}}) {
        const CommandInfo& info = infoOf(step.first);
        if (ImGui::MenuItem((info.label + (step.second.empty() ? "" : ": " + step.second)).c_str(),
                            info.shortcut, false, !step.second.empty())) {
            desk.ask(step.first);
        }
    }
    ImGui::Separator();
    item(desk, Command::SelectAll);
    item(desk, Command::Paste);
    ImGui::BeginDisabled(status.editor->selection().empty());
    for (const Command command :
         {Command::Cut, Command::Copy, Command::Duplicate, Command::Erase, Command::TurnRight,
          Command::FlipAcross, Command::FlipDown, Command::MirrorCopy}) {
        item(desk, command);
    }
    ImGui::EndDisabled();
    ImGui::Separator();
    item(desk, Command::ToggleSnap, status.snapping);
}

void fightMenu(const Desk& desk, const Status& /*status*/) {
    for (const Command command :
         {Command::TogglePause, Command::Reverse, Command::StepForward, Command::StepBack, Command::NextEvent,
          Command::PreviousEvent, Command::AddBookmark, Command::GoLive, Command::Faster, Command::Slower}) {
        item(desk, command);
    }
    ImGui::Separator();
    item(desk, Command::ToggleControl);
    item(desk, Command::GiveOrder);
    ImGui::Separator();
    item(desk, Command::Restart);
    item(desk, Command::NewSeed);
    if (desk.captured()) {
        return;
    }
    TypedText text{};
    std::to_string(desk.session.seed()).copy(text.data(), text.size() - 1);
    ImGui::SetNextItemWidth(px(130));
    if (ImGui::InputText("Seed", text.data(), text.size(),
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll |
                             ImGuiInputTextFlags_CharsNoBlank)) {
        const std::string_view typed = text.data();
        std::uint64_t seed = 0;
        const std::from_chars_result read = std::from_chars(typed.data(), typed.data() + typed.size(), seed);
        if (read.ec == std::errc{} && read.ptr == typed.data() + typed.size()) {
            desk.requests.seed = seed;
            ImGui::CloseCurrentPopup();
        } else {
            desk.tools.typing.refusal = {ImGui::GetID("Seed"),
                                         fmt::format("A seed is a whole number from 0 to {}", UINT64_MAX)};
            return;
        }
    }
    ui::drawRefusal(desk.tools.typing, ImGui::GetID("Seed"));
    ui::tooltip("Type a seed and press Enter. The same map and seed always give the same fight.");
}

void viewMenu(const Desk& desk, const Status& status) {
    item(desk, Command::FitMap);
    if (!status.editing()) {
        item(desk, Command::Follow, desk.following);
    }
    ImGui::Separator();
    if (ImGui::BeginMenu("Interface size")) {
        for (const float scale : {0.0F, 1.0F, 1.25F, 1.5F, 2.0F}) {
            const std::string label = scale > 0 ? fmt::format("{:.0f}%", scale * 100) : "As the screen";
            if (ImGui::MenuItem(label.c_str(), nullptr, desk.layout.scale == scale)) {
                desk.layout.scale = scale;
            }
        }
        ImGui::EndMenu();
    }
    item(desk, Command::ResetLayout);
}

void modeButtons(const Desk& desk, Mode current) {
    struct Tab {
        Mode mode;
        const char* label;
        Command command;
    };
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(10), px(5)});
    float x = std::max(ImGui::GetCursorPosX() + px(8), px(modeButtonsLeft));
    for (const Tab& tab :
         {Tab{Mode::Watch, "Watch", Command::ShowWatch}, Tab{Mode::Editor, "Edit##tab", Command::ShowEditor},
          Tab{Mode::Lab, "Lab", Command::ShowLab}, Tab{Mode::Armoury, "Armoury", Command::ShowArmoury}}) {
        ImGui::SetCursorPos({x, (ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2});
        const CommandInfo& info = infoOf(tab.command);
        ImGui::BeginDisabled(desk.captured() && simulates(tab.command) && current != Mode::Editor);
        if (ui::button(tab.label, fmt::format("{} ({})", info.label, info.shortcut), 74,
                       tab.mode == current)) {
            desk.ask(tab.command);
        }
        ImGui::EndDisabled();
        x += px(77);
    }
    ImGui::SetCursorPos({x + px(12), (ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2});
    if (ui::button("Maps…", "The gallery of shipped maps (F7)", 70)) {
        desk.ask(Command::ShowGallery);
    }
    ImGui::PopStyleVar();
}

void helpMenu(const Desk& desk, const Status& /*status*/) {
    item(desk, Command::StartTour);
    item(desk, Command::ShowKeys);
    item(desk, Command::ShowAbout);
}

} // namespace

void drawTopBar(const Desk& desk, const Status& status) {
    // The entries are centred on the frame padding that the bar starts with.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {0, (ImGui::GetWindowHeight() - ImGui::GetFontSize()) / 2});
    const bool shown = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(16), px(9)});
    using Menu = std::pair<const char*, void (*)(const Desk&, const Status&)>;
    for (const Menu& menu :
         {Menu{"File", fileMenu}, status.editing() ? Menu{"Edit", editMenu} : Menu{"Fight", fightMenu},
          Menu{"View", viewMenu}, Menu{"Help", helpMenu}}) {
        if (ImGui::BeginMenu(menu.first, menu.second != fightMenu || status.mode == Mode::Watch)) {
            menu.second(desk, status);
            ui::closeOnEscape();
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();

    modeButtons(desk, status.mode);

    const Box bar{vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowPos()) + vec(ImGui::GetWindowSize())};
    const float side = ImGui::GetCursorScreenPos().x + px(10);
    const Box middle{{side, bar.min.y}, {std::max(bar.max.x - side, bar.max.x * 0.76F), bar.max.y}};
    const Take& take = desk.session.take();
    if (status.loading) {
        ui::textIn(middle, 0.5F,
                   {fmt::format("{} {}   {:.0f}%", status.activity, status.file, *status.loading * 100)});
        ui::fill({{0, bar.max.y - px(3)}, {bar.max.x * *status.loading, bar.max.y}}, colour::blue, 0);
    } else if (status.editing() || status.mode == Mode::Lab) {
        ui::textIn(middle, 0.5F, {status.file, colour::muted});
    } else {
        ui::textIn(middle, 0.5F,
                   {fmt::format("{}    {}{}{}", status.file,
                                desk.captured() ? "capture" : fmt::format("seed {}", desk.session.seed()),
                                take.original() != nullptr ? "    branch" : "",
                                take.recordingToFile() ? "    recording" : ""),
                    take.recordingToFile() ? colour::red : colour::muted, Font::Body,
                    desk.scene.level.map.description});
    }
    if (!status.receipt.empty() && !status.loading) {
        ui::textIn({{middle.max.x, bar.min.y}, bar.max - Vec2{px(14), 0}}, 1,
                   {status.receipt, colour::green});
    } else if (status.live && status.mode == Mode::Watch && desk.session.moving() && take.growing()) {
        ui::textIn({{middle.max.x, bar.min.y}, bar.max - Vec2{px(14), 0}}, 1,
                   {fmt::format("Tick {:.2f} ms    {:.0f} fps", Profile(take.times()).mean.total() / 1000,
                                ImGui::GetIO().Framerate),
                    colour::muted, Font::Body,
                    "The time to simulate one tick, AI included, and the pictures drawn each second. K has "
                    "the detail."});
    }
    ImGui::EndMenuBar();
}

} // namespace sandtable
