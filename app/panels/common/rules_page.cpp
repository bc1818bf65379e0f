#include "app/panels/common/rules_page.hpp"

#include "app/session/search_words.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <utility>

namespace sandtable {
namespace {

std::vector<std::string> labelsOf(std::span<const Topic> topics) {
    std::vector<std::string> labels;
    std::transform(topics.begin(), topics.end(), std::back_inserter(labels),
                   [](const Topic& topic) { return topic.label; });
    return labels;
}

bool differsFromBaseline(const RulesPage::Source& source, const KeyPath& path) {
    const Node* now = valueAt(source.settings, path);
    const Node* base = valueAt(source.baseline, path);
    return now != nullptr && base != nullptr ? !sameContent(*now, *base) : now != base;
}

SetRule settingOf(const RulesPage::Source& source, const KeyPath& path, const Node& value) {
    const Node* wanted = value.is(Node::Kind::Null) ? valueAt(source.baseline, path) : &value;
    return {path, wanted != nullptr ? toFlow(*wanted) : ""};
}

} // namespace

void RulesPage::open(const Topic& topic) {
    topic_ = subtopic_ = topic;
    search_ = {};
}

void RulesPage::drawTopics(const Source& source) {
    const std::vector<Topic> topics = topicsOf(source.settings, source.assets, source.rules);
    if (const auto wanted = std::ranges::find(topics, wanted_, &Topic::path); wanted != topics.end()) {
        open(*wanted);
        wanted_.clear();
    }
    if (std::none_of(topics.begin(), topics.end(), [&](const Topic& t) { return t.path == topic_.path; })) {
        topic_ = subtopic_ = {};
    }
    if (const std::optional<std::size_t> chosen =
            ui::chooser("topic", topic_.label, labelsOf(topics), ui::shareOfWidth(1))) {
        open(topics[*chosen]);
    }
    ui::tooltip("Choose the tuning, a faction, an archetype, a weapon or a type of ammunition.");
    if (const std::vector<Topic> parts = subtopicsOf(topic_, source.settings, source.assets);
        parts.size() > 1) {
        subtopic_ = subtopic_.label == topic_.label ? parts[0] : subtopic_;
        if (const std::optional<std::size_t> chosen =
                ui::chooser("part", subtopic_.label, labelsOf(parts), ui::shareOfWidth(1))) {
            subtopic_ = parts[*chosen];
        }
    }
    ui::input("##search", "Search this page, or for another", search_);
    constexpr int mostOffered = 4;
    int offered = 0;
    for (const Topic& topic : search_[0] != 0 ? topics : std::vector<Topic>()) {
        const std::string rest = wordsNotIn(topic.label, search_.data());
        const bool named = splitWords(rest).size() < splitWords(search_.data()).size();
        if (Box row; topic.path != topic_.path && named && offered++ < mostOffered) {
            if (ui::pickable(offered, false, px(19), row)) {
                open(topic);
                rest.copy(search_.data(), search_.size() - 1);
                break;
            }
            ui::textIn(row, 0, {topic.label, colour::blue, Font::Small});
        }
    }
    if (search_[0] != 0 && offered == 0 && topic_.path[0] == "tuning") {
        ui::paragraph({"Each weapon, archetype and faction has its own page. Type its name to go there.",
                       colour::muted, Font::Small});
    }
}

std::optional<SetRule> RulesPage::drawLoadout(const Source& source, const Kit& kit) {
    KeyPath path = subtopic_.path;
    path.emplace_back("weapons");
    const std::optional<Node> list = ui::loadout(activeControl_, loadoutOf(kit, source.rules), source.rules,
                                                 differsFromBaseline(source, path));
    return list ? std::optional(settingOf(source, path, *list)) : std::nullopt;
}

std::optional<SetRule> RulesPage::draw(const Source& source) {
    const ui::Compact compact;
    drawTopics(source);
    ImGui::BeginChild("rules", {0, std::max(ImGui::GetContentRegionAvail().y, px(120))});
    std::optional<SetRule> change;
    std::string group;
    for (const Rule& rule : rulesOf(subtopic_, source.settings, source.assets, source.rules)) {
        const Field& field = rule.field;
        if (!wordsNotIn(topic_.label + " " + field.group + " " + field.key + " " + field.help, search_.data())
                 .empty()) {
            continue;
        }
        if (std::exchange(group, field.group) != field.group) {
            ui::heading(field.group, "");
        }
        const Node* own = valueAt(source.settings, rule.path);
        ImGui::PushID(group.c_str());
        if (const std::optional<Node> value =
                ui::control(activeControl_, field, own != nullptr ? own->text : field.fallback,
                            differsFromBaseline(source, rule.path))) {
            change = settingOf(source, rule.path, *value);
        }
        ImGui::PopID();
    }
    const Kit* kit = kitOfTopic(subtopic_, source.rules);
    if (const std::optional<SetRule> loadout = kit != nullptr ? drawLoadout(source, *kit) : std::nullopt) {
        change = loadout;
    }
    ImGui::EndChild();
    return change;
}

} // namespace sandtable
