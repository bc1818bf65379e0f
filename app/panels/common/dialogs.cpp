#include "app/panels/common/dialogs.hpp"

#include "app/panels/common/commands.hpp"
#include "app/panels/common/widgets.hpp"

namespace sandtable {

bool beginDialog(const char* id, const std::string& title, float width, bool& open) {
    if (open && !ImGui::IsPopupOpen(id)) {
        ImGui::OpenPopup(id);
    }
    const Vec2 screen = vec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowPos(im(screen / 2), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({std::min(px(width), screen.x), 0},
                                        {std::min(px(width), screen.x), screen.y * 0.92F});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
    const bool shown = ImGui::BeginPopupModal(
        id, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    if (shown) {
        ui::row({title, colour::text, Font::Title}, {});
        ui::gap(4);
        open = open && !gui::pressed(ImGuiKey_Escape);
    }
    return shown;
}

void endDialog(bool open) {
    if (!open) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

void drawNotice(Notice& notice) {
    if (!beginDialog("notice", notice.title, 680, notice.open)) {
        return;
    }
    ui::paragraph({notice.text});
    ui::gap(8);
    const bool entered = !ImGui::IsWindowAppearing() && gui::pressed(ImGuiKey_Enter);
    if (ui::button("Close", "", 90, true) || entered) {
        notice.open = false;
    }
    ImGui::SameLine();
    if (ui::button("Copy", "Copy the message", 90)) {
        ImGui::SetClipboardText(notice.text.c_str());
    }
    endDialog(notice.open);
}

void drawQuestion(Question& question) {
    bool asking = !question.answers.empty();
    if (!beginDialog("question", question.title, 540, asking)) {
        return;
    }
    ui::paragraph({question.text});
    ui::gap(8);
    const bool entered = !ImGui::IsWindowAppearing() && gui::pressed(ImGuiKey_Enter);
    std::function<void()> chosen;
    for (std::size_t i = 0; i < question.answers.size(); ++i) {
        if (ui::button(question.answers[i].label, "", 110, i == 0) || (i == 0 && entered)) {
            chosen = question.answers[i].action;
        }
        ImGui::SameLine();
    }
    asking = !ui::button(question.neither, "", 90) && asking && !chosen;
    endDialog(asking);
    if (!asking) {
        question = {};
    }
    if (chosen) {
        chosen();
    }
}

void drawKeyList(bool& open, bool editing) {
    if (!beginDialog("keys", "Keys", 900, open)) {
        return;
    }
    ImGui::Columns(2, nullptr, false);
    const auto line = [](const char* what, const char* how) {
        const Box row = ui::claim(textSize("").y);
        const float split = row.min.x + px(132);
        ui::textIn({row.min, {split - px(10), row.max.y}}, 1, {how, colour::blue});
        ui::textIn({{split, row.min.y}, row.max}, 0, {what});
        ImGui::NextColumn();
    };
    line(editing ? "Select, or add to the selection" : "Select a soldier",
         editing ? "Click or box, Shift" : "Click");
    line("Pan", editing ? "Right drag" : "Drag");
    line("Zoom at the pointer", "Wheel");
    line(editing ? "Ignore the grid" : "Go to a moment", editing ? "Hold Ctrl" : "Drag the timeline");
    line(editing ? "Take a tool" : "Show or hide a layer", editing ? "See its tooltip" : "Its digit");
    for (const CommandInfo& info : commands()) {
        if (*info.shortcut != '\0' && info.worksWhile(editing)) {
            line(info.label, info.shortcut);
        }
    }
    ImGui::Columns();
    ui::gap(8);
    open = !ui::button("Close", "", 90, true) && open;
    endDialog(open);
}

} // namespace sandtable
