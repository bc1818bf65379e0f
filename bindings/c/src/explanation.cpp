#include "fights.hpp"
#include <charconv>
#include <functional>
#include <variant>

namespace sandtable::c {

namespace {

/// A JSON value, as text. The library may link nothing but the standard one, so it writes its own.
class Json {
public:
    Json() = default;
    Json(bool flag) : text_(flag ? "true" : "false") {}
    Json(int number) : text_(std::to_string(number)) {}
    Json(float number) {
        std::array<char, 32> digits{};
        if (std::isfinite(number)) {
            text_.assign(digits.data(),
                         std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
        }
    }
    Json(std::string_view words) : text_("\"") {
        for (const char letter : words) {
            text_ += letter == '"' || letter == '\\' ? "\\" : "";
            text_ += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
        text_ += '"';
    }
    Json(const std::string& words) : Json(std::string_view(words)) {}
    Json(ai::Vec3 v) : Json(list(std::array{v.x, v.y, v.z})) {}
    Json(ai::Vec2 v) : Json(list(std::array{v.x, v.y})) {}
    Json(ai::Reason reason) : Json(reason != ai::Reason::None ? Json(describe(reason)) : Json()) {}
    template <class Tag>
    Json(ai::Id<Tag> id) : text_(id ? std::to_string(id.value) : "null") {}
    template <class Enum>
    requires std::is_enum_v<Enum> Json(Enum value) : Json(nameOf(value)) {}
    template <class T>
    Json(const std::optional<T>& maybe) : Json(maybe ? Json(*maybe) : Json()) {}

    static Json object(std::initializer_list<std::pair<std::string_view, Json>> fields) {
        return joined("{}", fields,
                      [](const auto& field) { return Json(field.first).text_ + ":" + field.second.text_; });
    }
    template <class Items, class Convert = std::identity>
    static Json list(const Items& items, Convert convert = {}) {
        return joined("[]", items, [&](const auto& item) { return Json(convert(item)).text_; });
    }
    static Json terms(const ai::Terms& all) {
        return joined("{}", all, [](ai::Term term) {
            return Json(describe(term.id).name).text_ + ":" + Json(term.value).text_;
        });
    }

    const std::string& text() const { return text_; }

private:
    template <class Items, class Write>
    static Json joined(std::string_view brackets, const Items& items, Write write) {
        Json all;
        all.text_ = brackets.substr(0, 1);
        for (const auto& item : items) {
            all.text_ += (all.text_.size() > 1 ? "," : "") + write(item);
        }
        all.text_ += brackets[1];
        return all;
    }

    std::string text_ = "null";
};

class Explainer {
public:
    Explainer(const ai::Snapshot& snapshot, const ai::Rulebook& rules) : snapshot_(snapshot), rules_(rules) {}

    Json soldier(const ai::SoldierSnapshot& s) const {
        const auto action = [&](const ai::ActionReport& report) {
            return Json::object(
                {{"name", snapshot_.actions[static_cast<std::size_t>(&report - s.actions.data())].name},
                 {"state", report.state},
                 {"reason", why(report)}});
        };
        const auto weapon = [&](const ai::WeaponRating& r) {
            return Json::object({{"name", subject(r.option)},
                                 {"score", r.score},
                                 {"terms", Json::terms(r.terms)},
                                 {"veto", r.veto}});
        };
        const auto belief = [](const ai::Belief& b) {
            return Json::object({{"id", b.id},
                                 {"position", b.position},
                                 {"uncertainty", b.uncertainty},
                                 {"age", b.age},
                                 {"source", b.source},
                                 {"in_view", b.inView}});
        };
        return Json::object({{"id", s.id},
                             {"squad", s.squad},
                             {"role", s.customRole.empty() ? Json(s.role) : Json(s.customRole)},
                             {"action", s.action},
                             {"lane", s.lane},
                             {"target", s.target},
                             {"not_firing", s.notFiring},
                             {"not_moving", s.notMoving},
                             {"alertness", s.alertness},
                             {"confidence", Json::object({{"name", s.confidence},
                                                          {"score", s.odds.value},
                                                          {"terms", Json::terms(s.odds.terms)}})},
                             {"aim", s.aim.active ? Json::object({{"point", s.aim.point},
                                                                  {"error", s.aim.error},
                                                                  {"fires_below", s.aim.firesBelow},
                                                                  {"terms", Json::terms(s.aim.terms)}})
                                                  : Json()},
                             {"weapons", Json::list(s.weapons.options, weapon)},
                             {"weapon_grounds", s.weapons.grounds},
                             {"actions", Json::list(s.actions, action)},
                             {"beliefs", Json::list(s.beliefs, belief)},
                             {"spots", Json::list(s.spots, spot)},
                             {"path", Json::list(s.path)}});
    }

    static Json squad(const ai::SquadSnapshot& s) {
        const auto term = [](const ai::ManoeuvreReport::Part& part) {
            return Json::object({{"name", part.name}, {"value", part.value}});
        };
        const auto manoeuvre = [&](const ai::ManoeuvreReport& m) {
            return Json::object({{"name", m.name},
                                 {"state", m.state},
                                 {"reason", why(m)},
                                 {"score", m.score},
                                 {"weight", m.weight},
                                 {"terms", Json::list(m.terms, term)},
                                 {"soldiers", Json::list(m.soldiers)}});
        };
        const auto line = [](const ai::Frontline& f) {
            return Json::object({{"origin", f.origin},
                                 {"direction", f.direction},
                                 {"width", f.width},
                                 {"neutral_depth", f.neutralDepth},
                                 {"lanes", f.lanes}});
        };
        return Json::object({{"id", s.id},
                             {"team", s.team},
                             {"members", Json::list(s.members)},
                             {"state", s.state},
                             {"reason", s.reason},
                             {"confidence", s.confidence},
                             {"odds", s.odds},
                             {"frontline", s.frontline ? line(*s.frontline) : Json()},
                             {"destination", s.destination},
                             {"manoeuvres", Json::list(s.manoeuvres, manoeuvre)}});
    }

    Json decision(const ai::Decision& d) const {
        const auto veto = [&](const ai::Veto& each) {
            return Json::object({{"name", subject(each.subject)}, {"reason", each.reason}});
        };
        constexpr std::array<std::string_view, std::variant_size_v<ai::Subject>> kinds{
            "target", "cover", "weapon", "action", "confidence", "state", "role", "alertness"};
        return Json::object({{"soldier", d.soldier},
                             {"squad", d.squad},
                             {"kind", kinds[d.choice.subject.index()]},
                             {"reason", d.reason},
                             {"choice", option(d.choice)},
                             {"runner_up", d.runnerUp ? option(*d.runnerUp) : Json()},
                             {"vetoes", Json::list(d.vetoes, veto)}});
    }

private:
    template <class Report>
    static Json why(const Report& report) {
        return report.words.empty() ? Json(report.reason) : Json(report.words);
    }

    static Json spot(const ai::SpotRating& r) {
        return Json::object({{"cover", r.spot.id},
                             {"position", r.spot.hide},
                             {"score", r.score},
                             {"terms", Json::terms(r.terms)},
                             {"veto", r.veto}});
    }

    Json subject(const ai::Subject& chosen) const {
        return std::visit(
            [&]<class T>(const T& value) {
                if constexpr (std::is_same_v<T, ai::WeaponMode>) {
                    return value.weapon.index() < rules_.weapons.size()
                               ? Json(ai::nameOf(value, rules_.weapons))
                               : Json();
                } else {
                    return Json(value);
                }
            },
            chosen);
    }

    Json option(const ai::Option& o) const {
        return Json::object(
            {{"name", subject(o.subject)}, {"score", o.score}, {"terms", Json::terms(o.terms)}});
    }

    const ai::Snapshot& snapshot_;
    const ai::Rulebook& rules_;
};

} // namespace

std::string explanationOf(const ai::Snapshot& snapshot, std::span<const ai::Decision> decisions,
                          const ai::Rulebook& rules) {
    const Explainer explainer(snapshot, rules);
    return Json::object(
               {{"soldiers", Json::list(snapshot.soldiers, std::bind_front(&Explainer::soldier, &explainer))},
                {"squads", Json::list(snapshot.squads, Explainer::squad)},
                {"decisions", Json::list(decisions, std::bind_front(&Explainer::decision, &explainer))}})
        .text();
}

} // namespace sandtable::c
