#include "app/panels/common/gallery.hpp"

#include "app/panels/common/dialogs.hpp"
#include "app/panels/common/widgets.hpp"
#include "engine/content/io/folders.hpp"

namespace sandtable {
namespace {

constexpr float galleryWidth = 1240;
constexpr float narrowestCard = 225;
/// The height of the part of a card below its picture.
constexpr float captionHeight = 44;

std::string firstSentence(const std::string& text) {
    return text.substr(0, std::min(text.find(". "), text.find_last_not_of(".\n") + 1));
}

} // namespace

void Gallery::show() {
    open_ = true;
    cards_.clear();
    for (const std::string& name : shippedMaps()) {
        const std::filesystem::path path = dataFolder() / "maps" / (name + ".yaml");
        try {
            const Map map = loadMap(path);
            cards_.push_back({path, map.name.empty() ? name : map.name, map.description, Miniature(map)});
        } catch (const InputError&) {
            continue; // Opening it by name gives the error.
        }
    }
}

bool Gallery::drawCard(const Card& card, Vec2 size) {
    const bool clicked = ImGui::InvisibleButton(card.path.string().c_str(), im(size));
    const Box box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    ui::tooltip(card.description);
    ui::fill(box, ImGui::IsItemHovered() ? colour::selection : colour::control, 6);
    const Box inside = box.grown(-px(5));
    const float floor = box.max.y - px(captionHeight);
    card.picture.draw(*ImGui::GetWindowDrawList(), {inside.min, {inside.max.x, floor}});
    const float split = floor + px(23);
    ui::textIn({{inside.min.x + px(2), floor + px(3)}, {inside.max.x, split}}, 0,
               {card.name, colour::text, Font::Bold});
    ui::textIn({{inside.min.x + px(2), split}, inside.max}, 0,
               {firstSentence(card.description), colour::muted, Font::Small});
    return clicked;
}

std::optional<std::filesystem::path> Gallery::draw() {
    if (!beginDialog("gallery", "Shipped maps", galleryWidth, open_)) {
        return std::nullopt;
    }
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const float columns = std::max(std::floor(room / (px(narrowestCard) + gap)), 1.0F);
    const float width = std::floor(room / columns - gap);
    std::optional<std::filesystem::path> picked;
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        if (i % static_cast<std::size_t>(columns) != 0) {
            ImGui::SameLine();
        }
        picked = drawCard(cards_[i], {width, std::floor(width * 0.56F + px(captionHeight))}) ? cards_[i].path
                                                                                             : picked;
    }
    ui::gap(4);
    open_ = !ui::button("Close", "", 90) && open_ && !picked;
    endDialog(open_);
    return picked;
}

} // namespace sandtable
