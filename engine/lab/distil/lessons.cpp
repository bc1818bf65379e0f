#include "engine/lab/distil/lessons.hpp"
#include "engine/fight/fight.hpp"
#include "engine/fight/thread_pool.hpp"
#include "engine/script/selectors.hpp"
#include <bit>
#include <fmt/core.h>
#include <sandtable/core/tree_words.hpp>
#include <set>

namespace sandtable {

namespace {

/// Of all the fights together. Past it, choices are kept evenly from each fight.
constexpr std::size_t mostLessons = 120'000;

Lessons syllabusOf(const Level& level) {
    std::set<WeaponId> used;
    for (const Spawn& spawn : level.spawns) {
        std::ranges::transform(spawn.member->kit.weapons, std::inserter(used, used.end()),
                               &ai::CarriedWeapon::id);
    }
    for (const MapPickup& pickup : level.map.pickups) {
        used.insert(pickup.item.id);
    }
    used.erase(WeaponId{});
    Lessons lessons;
    for (std::size_t i = 0; i < ai::cueCount; ++i) {
        const auto cue = static_cast<ai::Cue>(i);
        for (const WeaponId weapon : ai::ofOneWeapon(cue) ? used : std::set{WeaponId{}}) {
            lessons.questions.push_back({cue, weapon});
        }
    }
    for (const WeaponId weapon : used) {
        for (std::size_t mode = 0; mode < level.map.rules.weapon(weapon).modes.size(); ++mode) {
            lessons.options.push_back({weapon, ModeId::fromIndex(mode)});
        }
    }
    if (lessons.options.size() > Lessons::mostOptions) {
        throw InputError(
            level.map.place,
            fmt::format("its soldiers use {} modes of weapons, and a tree is learnt over at most {}",
                        lessons.options.size(), Lessons::mostOptions));
    }
    return lessons;
}

/// Lets the teacher choose, and notes what he chose.
class Pupil final : public ai::WeaponSelector {
public:
    Pupil(ai::WeaponSelector* teacher, const Lessons& syllabus, std::size_t most)
        : teacher_(teacher), syllabus_(syllabus), most_(most) {}

    bool score(const ai::SelectorInput& input, std::span<ai::WeaponRating> ratings) override {
        Lesson lesson;
        const bool kept = seen_++ % stride_ == 0;
        for (const ai::TreeTest& question :
             kept ? std::span(syllabus_.questions) : std::span<const ai::TreeTest>()) {
            lesson.answers.push_back(ai::cueValue(question.cue, question.weapon, input, ratings));
        }
        const bool scored = teacher_ != nullptr && teacher_->score(input, ratings);
        if (kept) {
            note(std::move(lesson), input, ratings);
        }
        return scored;
    }
    ai::SwitchRules switchRules() const override {
        return teacher_ != nullptr ? teacher_->switchRules() : ai::SwitchRules{};
    }

    std::vector<Lesson> lessons;

private:
    std::uint8_t placeOf(const ai::WeaponRating& rating) const {
        return static_cast<std::uint8_t>(std::ranges::find(syllabus_.options, rating.option) -
                                         syllabus_.options.begin());
    }

    void note(Lesson lesson, const ai::SelectorInput& input, std::span<const ai::WeaponRating> ratings) {
        std::vector<ai::WeaponRating> guns;
        for (const ai::WeaponRating& rating : ratings) {
            lesson.usable |= rating.veto == ai::Reason::None ? OptionSet{1} << placeOf(rating) : 0;
            input.catalogue[rating.option.weapon.index()].mode(rating.option.mode).lobbed()
                ? void()
                : guns.push_back(rating);
        }
        if (std::popcount(lesson.usable) < 2) {
            return;
        }
        const ai::WeaponRating& best = *bestOf(ratings);
        lesson.chosen = placeOf(best);
        lesson.fallback = bestOf(guns) != nullptr ? placeOf(*bestOf(guns)) : lesson.chosen;
        lesson.switches = best.option.weapon != input.situation.inHand;
        lessons.push_back(std::move(lesson));
        if (lessons.size() > most_) {
            std::erase_if(lessons, [odd = true](const Lesson& /*any*/) mutable { return odd = !odd; });
            stride_ = 2 * stride_ + 1;
        }
    }

    ai::WeaponSelector* teacher_;
    const Lessons& syllabus_;
    std::size_t most_;
    std::size_t seen_ = 0;
    std::size_t stride_ = 1;
};

} // namespace

Lessons watchTeacher(const LevelPtr& level, SelectorId teacher, Seeds seeds, Tick timeLimit, unsigned jobs,
                     LabProgress& progress) {
    const Rules& rules = level->map.rules;
    Lessons lessons = syllabusOf(*level);
    lessons.rules = teacher ? Selectors(rules, 0).get(teacher)->switchRules()
                            : ai::SwitchRules{rules.tuning.ai.weaponDwell, false};
    std::vector<std::vector<Lesson>> bySeed(seeds.count());
    ThreadPool(jobs > 0 ? jobs : ThreadPool::cores()).forEach(bySeed.size(), [&](std::size_t i) {
        Selectors selectors(rules, seeds.first + i);
        Pupil pupil(selectors.get(teacher), lessons, mostLessons / bySeed.size() + 2);
        Fight fight(level, {.seed = seeds.first + i, .timeLimit = timeLimit, .selector = &pupil});
        while (!fight.over() && !progress.cancelled) {
            fight.step();
        }
        std::vector<std::string> errors;
        if (selectors.takeErrors(errors); !errors.empty()) {
            throw InputError(Place::startOf("--selector"),
                             "it cannot teach: " + errors[0].substr(0, errors[0].rfind(';')));
        }
        bySeed[i] = std::move(pupil.lessons);
        ++progress.done;
    });
    for (std::vector<Lesson>& some : bySeed) {
        std::ranges::move(some, std::back_inserter(lessons.all));
    }
    return lessons;
}

} // namespace sandtable
