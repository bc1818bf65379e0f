#include "app/panels/common/controls.hpp"

#include <fmt/format.h>

#include "engine/content/io/text.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable::ui {
namespace {

constexpr float nameShare = 0.47F;

void placeAt(const Box& box) {
    ImGui::SetCursorScreenPos(im(box.min));
    ImGui::SetNextItemWidth(box.size().x);
}

/// Where the value lies in its range, as a line under the box.
void drawLevel(const Box& box, const Range& range, double value) {
    const bool wide = range.max - range.min > 50 && range.min >= 0;
    const double share =
        wide ? std::log1p(std::max(value - range.min, 0.0)) / std::log1p(range.max - range.min)
             : (value - range.min) / (range.max - range.min);
    if (range.min >= 0) {
        fill({{box.min.x + px(2), box.max.y - px(2)},
              {box.min.x + px(2) + (box.size().x - px(4)) * ai::clamp01(static_cast<float>(share)),
               box.max.y}},
             colour::accent, 0);
    }
}

/// Dear ImGui would drop it, and read 1,2 as 12.
void acceptDecimalComma(bool accept) {
    ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
    if (accept) {
        std::replace(typed.begin(), typed.end(), ImWchar{','}, ImWchar{'.'});
    }
}

void noteWhetherActive(ActiveControl& activeControl, ImGuiID id) {
    if (ImGui::IsItemActive()) {
        activeControl.activeNumber = id;
    } else if (activeControl.activeNumber == id) {
        activeControl.activeNumber = 0;
    }
}

/// Empty if the field can have this value. A drag stays within the range, but anything can be typed.
std::string faultInNumber(const Field& field, double number) {
    const bool whole = field.type == Field::Type::Whole;
    return field.range.holds(number) && (!whole || number == std::round(number))
               ? ""
               : fmt::format("{:.10g} is not taken: it must be {}from {:.7g} to {:.7g} {}", number,
                             whole ? "a whole number " : "", field.range.min, field.range.max, field.unit);
}

/// Text that is no number, as for a mixed selection, is shown as such.
std::optional<Node> numberBox(ActiveControl& activeControl, const Field& field, const std::string& text,
                              const Box& box) {
    const double value = parseNumber(text).value_or(field.range.min);
    const ImGuiID id = ImGui::GetID("##number");
    const bool whole = field.type == Field::Type::Whole;
    const bool signedRange = field.range.min < 0;
    const double speed =
        signedRange ? 0.1
                    : std::max(std::abs(value), std::min(field.range.max / 2, whole ? 10.0 : 0.5)) / 150;
    double shown = activeControl.id == id ? activeControl.number : value;
    const char* digits =
        whole || (activeControl.id == id && !signedRange && shown >= 100)
            ? "%.0f"
            : (activeControl.id != id ? "%g" : (signedRange || shown >= 10 ? "%.1f" : "%.2f"));
    std::string unit = field.unit == "deg" ? "°" : " " + field.unit;
    unit = unit.find('%') != std::string::npos ? " %%" : unit;
    placeAt(box);
    ImGui::GetIO().ConfigDragClickToInputText = true;
    acceptDecimalComma(activeControl.activeNumber == id && !whole);
    if (ImGui::DragScalar("##number", ImGuiDataType_Double, &shown, static_cast<float>(speed),
                          &field.range.min, &field.range.max,
                          parseNumber(text) || activeControl.id == id ? (digits + unit).c_str() : "mixed")) {
        activeControl.id = id;
        activeControl.number = shown;
    }
    noteWhetherActive(activeControl, id);
    drawLevel(box, field.range, shown);
    drawRefusal(activeControl, id);
    if (activeControl.id != id || ImGui::IsItemActive()) {
        return std::nullopt;
    }
    activeControl.id = 0;
    if (std::string fault = faultInNumber(field, shown); !fault.empty()) {
        activeControl.refusal = {id, std::move(fault)};
        return std::nullopt;
    }
    return shown != value ? std::optional(scalar(fmt::format("{:g}", shown))) : std::nullopt;
}

std::optional<Node> textBox(ActiveControl& activeControl, const Field& field, const std::string& value,
                            Box box) {
    std::optional<Node> result;
    if (!field.words.empty()) {
        const Box button{{box.max.x - px(20), box.min.y}, box.max};
        box.max.x = button.min.x - px(2);
        placeAt(button);
        if (const std::optional<std::size_t> chosen = chooser("hints", "", field.words, 20)) {
            result = scalar(field.words[*chosen]);
        }
    }
    const ImGuiID id = ImGui::GetID("##text");
    decltype(activeControl.text) text{};
    if (activeControl.id == id) {
        text = activeControl.text;
    } else {
        value.copy(text.data(), text.size() - 1);
    }
    placeAt(box);
    if (ImGui::InputText("##text", text.data(), text.size(), ImGuiInputTextFlags_AutoSelectAll)) {
        activeControl.id = id;
        activeControl.text = text;
    }
    if (activeControl.id == id && !ImGui::IsItemActive()) {
        activeControl.id = 0;
        if (text.data() != value) {
            result = text[0] != 0 ? scalar(text.data()) : Node{};
        }
    }
    return result;
}

std::optional<Node> valueBox(ActiveControl& activeControl, const Field& field, const std::string& value,
                             const Box& box) {
    placeAt(box);
    if (field.type == Field::Type::Flag) {
        bool on = sameWord(value, "true") || sameWord(value, "yes") || sameWord(value, "on");
        return ImGui::Checkbox("##flag", &on) ? std::optional(scalar(on ? "true" : "false")) : std::nullopt;
    }
    if (field.type == Field::Type::Word) {
        const std::optional<std::size_t> chosen = chooser("word", value, field.words, box.size().x / px(1));
        return chosen && field.words[*chosen] != value ? std::optional(scalar(field.words[*chosen]))
                                                       : std::nullopt;
    }
    return field.type == Field::Type::Text ? textBox(activeControl, field, value, box)
                                           : numberBox(activeControl, field, value, box);
}

/// Edits one weapon of a loadout, and returns whether it has changed.
bool ammunitionBoxes(ActiveControl& activeControl, Node& entry, const WeaponDef& weapon, Box& row) {
    const FeedDef& feed = weapon.feeds[0];
    const int clips = static_cast<int>(numberIn(entry, "clips", static_cast<float>(feed.clips)));
    bool changed = false;
    for (const Field& field :
         {wholeField("spare", clips * feed.magazine, {0, 1e6}, "Spare rounds"),
          wholeField("rounds", feed.magazine, {0, static_cast<double>(feed.magazine)}, "Rounds loaded")}) {
        ImGui::PushID(field.key.c_str());
        const Box box{{row.max.x - px(48), row.min.y}, row.max - Vec2{px(3), 0}};
        row.max.x = box.min.x;
        if (std::optional<Node> value =
                valueBox(activeControl, field, sandtable::textIn(entry, field.key, field.fallback), box)) {
            entry = entry.is(Node::Kind::Map) ? entry : mapOf({{"name", entry}});
            setField(entry, field.key, std::move(*value));
            removeField(entry, field.key == "spare" ? "clips" : "");
            changed = true;
        }
        tooltip(field.help);
        ImGui::PopID();
    }
    return changed;
}

void endRow(const Box& row) {
    ImGui::SetCursorScreenPos(im(row.min));
    claim(row.size().y);
}

} // namespace

Compact::Compact() {
    gui::pushFont(fontOf(Font::Small));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(6), px(3)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(4), px(4)});
}

Compact::~Compact() {
    ImGui::PopStyleVar(2);
    ImGui::PopFont();
}

void drawRefusal(ActiveControl& activeControl, ImGuiID id) {
    if (activeControl.refusal.id != id) {
        return;
    }
    // The click that ends the typing comes before the refusal, and any later one clears it.
    const bool underDialog = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && !ImGui::IsWindowFocused();
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsItemEdited() || underDialog) {
        activeControl.refusal = {};
        return;
    }
    const Vec2 padding{px(8), px(5)};
    const Vec2 size = textSize(activeControl.refusal.text, Font::Small) + padding * 2;
    const Vec2 corner{std::max(ImGui::GetItemRectMax().x - size.x, 0.0F), ImGui::GetItemRectMax().y + px(2)};
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), colour::red, px(5));
    list.AddRectFilled(im(corner), im(corner + size), blended(colour::ink, colour::red, 0.3F), px(5));
    drawText(list, corner + padding, activeControl.refusal.text, colour::white, Font::Small);
}

bool glyphButton(const char* glyph, std::string_view help, Box& row) {
    const Box box{{row.max.x - row.size().y, row.min.y}, row.max};
    row.max.x = box.min.x;
    ImGui::SetCursorScreenPos(im(box.min));
    const bool clicked = ImGui::InvisibleButton(glyph, im(box.size()));
    if (ImGui::IsItemHovered()) {
        fill(box, colour::controlHover);
    }
    tooltip(help);
    const Vec2 size = textSize(glyph, Font::Small);
    drawText(*ImGui::GetWindowDrawList(), box.centre() - size / 2, glyph, colour::muted, Font::Small);
    return clicked;
}

std::optional<std::size_t> chooser(const char* id, const std::string& shown,
                                   std::span<const std::string> labels, float width) {
    std::optional<std::size_t> chosen;
    const auto longest =
        std::max_element(labels.begin(), labels.end(),
                         [](const std::string& a, const std::string& b) { return a.size() < b.size(); });
    if (dropDown(id, shown, width, labels.empty() ? 0 : std::min(textSize(*longest).x + px(44), px(420)))) {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            chosen = choice(static_cast<int>(i), labels[i]) ? i : chosen;
        }
        ImGui::EndPopup();
    }
    return chosen;
}

std::optional<Node> control(ActiveControl& activeControl, const Field& field, const std::string& value,
                            bool resettable) {
    const Box row = claim(ImGui::GetFrameHeight());
    if (!ImGui::IsItemVisible() && activeControl.id == 0) {
        return std::nullopt;
    }
    ImGui::PushID(field.key.data(), field.key.data() + field.key.size());
    Box name{row.min, {row.min.x + std::round(row.size().x * nameShare), row.max.y}};
    const Box box{{name.max.x, row.min.y}, row.max};
    const bool reset = resettable && glyphButton("×", "Reset", name);
    const bool number = field.type == Field::Type::Number || field.type == Field::Type::Whole;
    const std::string range = number ? fmt::format("\n{:g} to {:g} {}. Drag it, or click to type.",
                                                   field.range.min, field.range.max, field.unit)
                                     : "";
    textIn(name, 0,
           {asTitle(field.key), resettable ? colour::violet : colour::text, Font::Small, field.help + range});
    std::optional<Node> result = valueBox(activeControl, field, value, box);
    ImGui::PopID();
    endRow(row);
    return reset ? Node{} : result;
}

std::optional<Node> wideControl(ActiveControl& activeControl, const Field& field, const std::string& value) {
    text({asTitle(field.key), colour::text, Font::Small, field.help});
    const Box row = claim(ImGui::GetFrameHeight());
    ImGui::PushID(field.key.c_str());
    std::optional<Node> result = valueBox(activeControl, field, value, row);
    ImGui::PopID();
    endRow(row);
    return result;
}

std::optional<Node> loadout(ActiveControl& activeControl, const Node& list, const Rules& rules,
                            bool resettable) {
    gap(8);
    const Box top = claim(ImGui::GetFrameHeight());
    Box title = top;
    std::optional<Node> result =
        resettable && glyphButton("×", "Reset the weapons", title) ? std::optional(Node{}) : std::nullopt;
    textIn(title, 0,
           {"Weapons", resettable ? colour::violet : colour::text, Font::Bold,
            "The first starts in hand. Each has its loaded and its spare rounds."});
    textIn({top.min, top.max - Vec2{2 * top.size().y + px(10), 0}}, 1,
           {"loaded    spare", colour::faint, Font::Small});
    endRow(top);
    std::vector<std::string> others;
    for (const WeaponDef& weapon : rules.weapons) {
        others.push_back(weapon.name);
    }
    for (std::size_t i = 0; i < list.items.size(); ++i) {
        Node edited = list;
        const auto entry = edited.items.begin() + static_cast<std::ptrdiff_t>(i);
        const std::string name = sandtable::textIn(*entry, "name", entry->text);
        const std::optional<std::size_t> known = findName(name, namesOf(rules.weapons));
        const WeaponDef* weapon = known ? &rules.weapons[*known] : nullptr;
        std::erase(others, known ? weapon->name : name);
        ImGui::PushID(static_cast<int>(i));
        const Box row = claim(ImGui::GetFrameHeight());
        Box rest = row;
        const bool removed = glyphButton("×", "Take it away", rest);
        const bool raised = glyphButton("↑", "Start with it in hand", rest);
        const bool refilled = known && ammunitionBoxes(activeControl, *entry, *weapon, rest);
        textIn(rest, 0, {known ? weapon->label : name, colour::text, Font::Small});
        if (removed) {
            edited.items.erase(entry);
        } else if (raised) {
            std::rotate(edited.items.begin(), entry, entry + 1);
        }
        result = removed || raised || refilled ? std::move(edited) : result;
        ImGui::PopID();
        endRow(row);
    }
    if (const std::optional<std::size_t> added = chooser("add", "Add a weapon", others, shareOfWidth(1))) {
        result = listOf(list.items);
        result->items.push_back(scalar(others[*added]));
    }
    return result;
}

} // namespace sandtable::ui
