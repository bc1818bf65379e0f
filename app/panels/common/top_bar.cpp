#include "app/panels/common/panel_context.hpp"
#include "app/panels/common/storey_selector.hpp"
#include "app/panels/common/widgets.hpp"

#include <fmt/core.h>

#include <charconv>

namespace sandtable {
namespace {

void item(const PanelContext& context, Command command, bool ticked = false) {
    const CommandInfo& info = infoOf(command);
    if (ImGui::MenuItem(info.label, info.shortcut, ticked, !context.captured() || !simulates(command))) {
        context.ask(command);
    }
}

void recentMenu(const PanelContext& context) {
    if (!ImGui::BeginMenu("Recent", !context.layout.recent.empty())) {
        return;
    }
    for (std::size_t i = 0; i < context.layout.recent.size(); ++i) {
        const std::filesystem::path path = context.layout.recent[i];
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::Selectable("", false, 0, {px(260), 0})) {
            context.requests.open = path;
        }
        ImGui::PopID();
        ui::textIn({vec(ImGui::GetItemRectMin()) + Vec2{px(8), 0}, vec(ImGui::GetItemRectMax())}, 0,
                   {path.filename().string(), colour::text, Font::Body, path.string()});
    }
    ImGui::EndMenu();
}

void fileMenu(const PanelContext& context, const Status& status) {
    item(context, Command::NewMap);
    item(context, Command::Open);
    recentMenu(context);
    item(context, Command::ShowGallery);
    item(context, Command::Import);
    item(context, Command::Reload);
    ImGui::Separator();
    if (status.editing()) {
        item(context, Command::SaveMap);
        item(context, Command::SaveMapAs);
    } else {
        if (status.editor != nullptr && status.editor->document().dirty() &&
            ImGui::MenuItem("Save the map")) {
            context.ask(Command::SaveMap);
        }
        item(context, Command::Record, context.session.branch().recordingToFile());
        for (const Command command : {Command::SaveReplay, Command::ExportPng, Command::ExportGif,
                                      Command::ExportPage, Command::ExportMap}) {
            item(context, command);
        }
    }
    item(context, Command::ExportRulebook);
    ImGui::Separator();
    item(context, Command::Quit);
}

void editMenu(const PanelContext& context, const Status& status) {
    using Step = std::pair<Command, std::string>;
    for (const Step& step :
         {Step{Command::Undo, status.editor->undoLabel()}, Step{Command::Redo, status.editor->redoLabel()}}) {
        const CommandInfo& info = infoOf(step.first);
        if (ImGui::MenuItem((info.label + (step.second.empty() ? "" : ": " + step.second)).c_str(),
                            info.shortcut, false, !step.second.empty())) {
            context.ask(step.first);
        }
    }
    ImGui::Separator();
    item(context, Command::SelectAll);
    item(context, Command::Paste);
    ImGui::BeginDisabled(status.editor->selection().empty());
    for (const Command command :
         {Command::Cut, Command::Copy, Command::Duplicate, Command::Erase, Command::TurnRight,
          Command::FlipAcross, Command::FlipDown, Command::MirrorCopy}) {
        item(context, command);
    }
    ImGui::EndDisabled();
    ImGui::Separator();
    item(context, Command::ToggleSnap, status.snapping);
}

void fightMenu(const PanelContext& context, const Status& /*status*/) {
    for (const Command command :
         {Command::TogglePause, Command::Reverse, Command::StepForward, Command::StepBack, Command::NextEvent,
          Command::PreviousEvent, Command::AddBookmark, Command::GoLive, Command::Faster, Command::Slower}) {
        item(context, command);
    }
    ImGui::Separator();
    item(context, Command::ToggleControl);
    item(context, Command::GiveOrder);
    ImGui::Separator();
    item(context, Command::Restart);
    item(context, Command::NewSeed);
    if (context.captured()) {
        return;
    }
    TypedText text{};
    std::to_string(context.session.seed()).copy(text.data(), text.size() - 1);
    ImGui::SetNextItemWidth(px(130));
    if (ImGui::InputText("Seed", text.data(), text.size(),
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll |
                             ImGuiInputTextFlags_CharsNoBlank)) {
        const std::string_view typed = text.data();
        std::uint64_t seed = 0;
        const std::from_chars_result read = std::from_chars(typed.data(), typed.data() + typed.size(), seed);
        if (read.ec == std::errc{} && read.ptr == typed.data() + typed.size()) {
            context.requests.seed = seed;
            ImGui::CloseCurrentPopup();
        } else {
            context.state.activeControl.refusal = {
                ImGui::GetID("Seed"), fmt::format("A seed is a whole number from 0 to {}", UINT64_MAX)};
            return;
        }
    }
    ui::drawRefusal(context.state.activeControl, ImGui::GetID("Seed"));
    ui::tooltip("Type a seed and press Enter. The same map and seed always give the same fight.");
}

void viewMenu(const PanelContext& context, const Status& status) {
    item(context, Command::FitMap);
    if (status.storeys > 1) {
        item(context, Command::StoreyUp);
        item(context, Command::StoreyDown);
    }
    if (!status.editing()) {
        item(context, Command::Follow, context.following);
    }
    ImGui::Separator();
    if (ImGui::BeginMenu("Interface size")) {
        for (const float scale : {0.0F, 1.0F, 1.25F, 1.5F, 2.0F}) {
            const std::string label = scale > 0 ? fmt::format("{:.0f}%", scale * 100) : "As the screen";
            if (ImGui::MenuItem(label.c_str(), nullptr, context.layout.scale == scale)) {
                context.layout.scale = scale;
            }
        }
        ImGui::EndMenu();
    }
    item(context, Command::ResetLayout);
}

void modeButtons(const PanelContext& context, Mode current) {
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
        ImGui::BeginDisabled(context.captured() && simulates(tab.command) && current != Mode::Editor);
        if (ui::button(tab.label, fmt::format("{} ({})", info.label, info.shortcut), 74,
                       tab.mode == current)) {
            context.ask(tab.command);
        }
        ImGui::EndDisabled();
        x += px(77);
    }
    ImGui::SetCursorPos({x + px(12), (ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2});
    if (ui::button("Maps…", "The gallery of shipped maps (F7)", 70)) {
        context.ask(Command::ShowGallery);
    }
    ImGui::PopStyleVar();
}

void helpMenu(const PanelContext& context, const Status& /*status*/) {
    item(context, Command::StartTour);
    item(context, Command::ShowKeys);
    item(context, Command::ShowAbout);
}

void menus(const PanelContext& context, const Status& status) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(16), px(9)});
    using Menu = std::pair<const char*, void (*)(const PanelContext&, const Status&)>;
    for (const Menu& menu :
         {Menu{"File", fileMenu}, status.editing() ? Menu{"Edit", editMenu} : Menu{"Fight", fightMenu},
          Menu{"View", viewMenu}, Menu{"Help", helpMenu}}) {
        if (ImGui::BeginMenu(menu.first, menu.second != fightMenu || status.mode == Mode::Watch)) {
            menu.second(context, status);
            ui::closeOnEscape();
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
}

} // namespace

void drawTopBar(const PanelContext& context, const Status& status) {
    // The entries are centred on the frame padding that the bar starts with.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {0, (ImGui::GetWindowHeight() - ImGui::GetFontSize()) / 2});
    const bool shown = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    menus(context, status);

    modeButtons(context, status.mode);
    const bool selector = status.storeys > 1 && status.mode != Mode::Armoury;
    if (selector) {
        drawStoreySelector(context, status.storeys, status.mode == Mode::Watch);
    }

    const Box bar{vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowPos()) + vec(ImGui::GetWindowSize())};
    const float side = ImGui::GetCursorScreenPos().x + px(10);
    const Box middle{{side, bar.min.y},
                     {std::max(bar.max.x - side, bar.max.x * (selector ? 0.85F : 0.76F)), bar.max.y}};
    const Branch& branch = context.session.branch();
    if (status.loading) {
        ui::textIn(middle, 0.5F,
                   {fmt::format("{} {}   {:.0f}%", status.activity, status.file, *status.loading * 100)});
        ui::fill({{0, bar.max.y - px(3)}, {bar.max.x * *status.loading, bar.max.y}}, colour::blue, 0);
    } else if (status.editing() || status.mode == Mode::Lab) {
        ui::textIn(middle, 0.5F, {status.file, colour::muted});
    } else {
        ui::textIn(
            middle, 0.5F,
            {fmt::format("{}    {}{}{}", status.file,
                         context.captured() ? "capture" : fmt::format("seed {}", context.session.seed()),
                         branch.original() != nullptr ? "    branch" : "",
                         branch.recordingToFile() ? "    recording" : ""),
             branch.recordingToFile() ? colour::red : colour::muted, Font::Body,
             context.scene.level.map.description});
    }
    if (!status.receipt.empty() && !status.loading) {
        ui::textIn({{middle.max.x, bar.min.y}, bar.max - Vec2{px(14), 0}}, 1,
                   {status.receipt, colour::green});
    } else if (status.live && status.mode == Mode::Watch && context.session.moving() && branch.growing()) {
        ui::textIn({{middle.max.x, bar.min.y}, bar.max - Vec2{px(14), 0}}, 1,
                   {fmt::format("Tick {:.2f} ms    {:.0f} fps", Profile(branch.times()).mean.total() / 1000,
                                ImGui::GetIO().Framerate),
                    colour::muted, Font::Body,
                    "The time to simulate one tick, AI included, and the pictures drawn each second. K has "
                    "the detail."});
    }
    ImGui::EndMenuBar();
}

} // namespace sandtable
