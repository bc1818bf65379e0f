// What only C can get wrong. test_python.py covers the rest of the C API, through its thinnest binding.

#include <sandtable/sandtable.h>

#include <gmock/gmock.h>

#include <array>
#include <limits>
#include <thread>

namespace {

using testing::HasSubstr;

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

st_world_def plainDef() {
    st_world_def def = st_default_world_def();
    def.bounds = {{0, 0}, {400, 400}};
    def.ray = [](void*, const st_vec3*, const st_vec3*, st_line_kind) { return 1.0F; };
    def.walkable = [](void*, const st_vec3*, const st_vec3*) -> st_bool { return 1; };
    def.nearest_ground = [](void*, const st_vec3* point, float, st_vec3* ground) -> st_bool {
        *ground = {point->x, point->y, 0};
        return 1;
    };
    def.route = [](void*, const st_route_query* query, st_route* route) {
        thread_local std::array<st_vec3, 2> corners;
        corners = {query->start, query->end};
        route->corners = corners.data();
        route->corner_count = 2;
    };
    return def;
}

class CApi : public testing::Test {
protected:
    void SetUp() override {
        const st_world_def def = plainDef();
        ASSERT_EQ(st_create_rulebook(nullptr, &rules), ST_RESULT_OK);
        ASSERT_EQ(st_create_world(&def, &world), ST_RESULT_OK);
        ai = enlist(st_default_ai_def(), 2);
    }

    /// Squads of four, which march east.
    st_ai enlist(const st_ai_def& def, std::uint32_t soldiers) {
        st_ai made{};
        EXPECT_EQ(st_create_ai(world, rules, &def, &made), ST_RESULT_OK);
        senses.assign(soldiers, st_default_senses());
        intents.assign(soldiers, st_default_intent());
        for (std::uint32_t i = 0; i < soldiers; ++i) {
            st_squad_def squad = st_default_squad_def();
            squad.id = i / 4 + 1;
            squad.team = squad.id % 2 + 1;
            squad.has_goal = 1;
            squad.goal = {300, 200, 0};
            st_add_squad(made, &squad);
            st_soldier_def soldier = st_default_soldier_def();
            soldier.id = senses[i].id = i + 1;
            soldier.squad = squad.id;
            EXPECT_EQ(st_add_soldier(made, &soldier), ST_RESULT_OK);
            senses[i].body.position = {20, 10 + static_cast<float>(i), 0};
        }
        return made;
    }

    st_result step(st_ai which) {
        return st_step(which, 0.1F, senses.data(), intents.data(), static_cast<std::uint32_t>(senses.size()));
    }

    st_rulebook rules{};
    st_world world{};
    st_ai ai{};
    std::vector<st_senses> senses;
    std::vector<st_intent> intents;
};

TEST_F(CApi, AnIdThatIsStaleOrOfAnotherKindIsAnError) {
    EXPECT_EQ(step({world.id}), ST_RESULT_STALE_ID);
    EXPECT_EQ(st_destroy_world(world), ST_RESULT_REFUSED);
    ASSERT_EQ(st_destroy_ai(ai), ST_RESULT_OK);
    const st_ai next = enlist(st_default_ai_def(), 2);
    EXPECT_EQ(step(ai), ST_RESULT_STALE_ID);
    EXPECT_THAT(st_last_error(), HasSubstr("destroyed"));
    EXPECT_EQ(st_destroy_ai(ai), ST_RESULT_STALE_ID);
    EXPECT_EQ(step(next), ST_RESULT_OK);
}

TEST_F(CApi, ANullIsAnError) {
    const st_ai_def def = st_default_ai_def();
    const std::array results{st_create_rulebook(nullptr, nullptr),
                             st_write_rulebook(rules, nullptr),
                             st_get_tunable(rules, nullptr, nullptr),
                             st_set_tunable(rules, nullptr, 1),
                             st_issue_weapon(rules, "rifle", nullptr),
                             st_get_mode(rules, 1, 0, nullptr),
                             st_get_kit(rules, nullptr, nullptr),
                             st_get_callout(rules, nullptr, 1, nullptr),
                             st_create_world(nullptr, nullptr),
                             st_sample_world(world, nullptr),
                             st_generate_cover(world, nullptr),
                             st_find_route(world, nullptr, nullptr),
                             st_create_ai(world, rules, &def, nullptr),
                             st_add_squad(ai, nullptr),
                             st_add_soldier(ai, nullptr),
                             st_update_soldier(ai, nullptr),
                             st_displace(ai, 1, nullptr),
                             st_step(ai, 0.1F, nullptr, intents.data(), 2),
                             st_step(ai, 0.1F, senses.data(), nullptr, 2),
                             st_order(ai, 1, nullptr),
                             st_change_squad(ai, 1, nullptr),
                             st_ground_changed(ai, nullptr),
                             st_get_queries(ai, nullptr),
                             st_answer_rays(ai, nullptr, 1),
                             st_answer_route(ai, nullptr, nullptr),
                             st_get_status(ai, nullptr),
                             st_explain(ai, nullptr),
                             st_save(ai, nullptr, nullptr),
                             st_load(ai, nullptr, 9, nullptr, 0),
                             st_start_capture(ai, nullptr, nullptr, nullptr),
                             st_note_shot(ai, nullptr)};
    EXPECT_THAT(results, testing::Each(ST_RESULT_BAD_ARGUMENT));
    senses[0].sighting_count = 3;
    EXPECT_EQ(step(ai), ST_RESULT_BAD_ARGUMENT);
}

TEST_F(CApi, ANumberThatIsNotFiniteOrNoValueOfItsEnumIsAnError) {
    const st_vec3 nowhere{notANumber, 0, 0};
    EXPECT_EQ(st_order(ai, 1, &nowhere), ST_RESULT_REFUSED);
    EXPECT_EQ(st_set_deadline(ai, 1, &notANumber), ST_RESULT_REFUSED);
    EXPECT_EQ(st_set_tunable(rules, "aim.base", notANumber), ST_RESULT_REFUSED);
    EXPECT_EQ(st_step(ai, notANumber, senses.data(), intents.data(), 2), ST_RESULT_REFUSED);
    senses[0].body.stance = 256;
    EXPECT_EQ(step(ai), ST_RESULT_REFUSED);
    EXPECT_THAT(st_last_error(), HasSubstr("soldier 1"));
}

TEST_F(CApi, AStructWithNoSizeSaysHowToGiveItOne) {
    const st_squad_def zeroed{};
    EXPECT_EQ(st_add_squad(ai, &zeroed), ST_RESULT_BAD_ARGUMENT);
    EXPECT_THAT(st_last_error(), HasSubstr("st_default_squad_def()"));
}

TEST_F(CApi, AHostWithLargerStructsKeepsItsOwnFields) {
    struct Grown {
        st_intent intent = st_default_intent();
        std::uint32_t later = 77;
    };
    std::array<Grown, 2> grown{};
    grown[0].intent.size = sizeof(Grown);
    for (int i = 0; i < 20; ++i) {
        ASSERT_EQ(st_step(ai, 0.1F, senses.data(), &grown[0].intent, 2), ST_RESULT_OK);
    }
    EXPECT_NE(grown[1].intent.move.x, 0);
    EXPECT_EQ(grown[0].later + grown[1].later, 154U);
}

TEST_F(CApi, AHostsThreadsGiveTheSameFight) {
    const auto march = [&](const st_ai_def& def) {
        const st_ai marching = enlist(def, 256);
        for (int i = 0; i < 20; ++i) {
            EXPECT_EQ(step(marching), ST_RESULT_OK);
        }
        const void* bytes = nullptr;
        std::uint64_t count = 0;
        EXPECT_EQ(st_save(marching, &bytes, &count), ST_RESULT_OK);
        return std::string(static_cast<const char*>(bytes), count);
    };
    std::uint32_t mostPieces = 0;
    st_ai_def threaded = st_default_ai_def();
    threaded.threads = 3;
    threaded.jobs_user = &mostPieces;
    threaded.run_jobs = [](void* user, st_piece_fn run, void* job, std::uint32_t pieces) {
        *static_cast<std::uint32_t*>(user) = std::max(*static_cast<std::uint32_t*>(user), pieces);
        std::vector<std::jthread> threads;
        while (pieces-- > 0) {
            threads.emplace_back(run, job, pieces);
        }
    };
    EXPECT_TRUE(march(st_default_ai_def()) == march(threaded));
    EXPECT_GE(mostPieces, 3U);
}

} // namespace
