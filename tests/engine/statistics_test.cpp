#include "engine/lab/statistics.hpp"
#include "tests/support/support.hpp"

namespace sandtable::test {
namespace {

// Newcombe, Statistics in Medicine 17 (1998), table II, method 3.
TEST(Statistics, WilsonIntervalsMatchThePublishedOnes) {
    struct Case {
        std::size_t successes;
        std::size_t trials;
        double low;
        double high;
    };
    for (const Case& each : {Case{81, 263, 0.2553, 0.3662},
                             {15, 148, 0.0624, 0.1605},
                             {0, 20, 0, 0.1611},
                             {1, 29, 0.0061, 0.1718}}) {
        EXPECT_NEAR(rateOf(each.successes, each.trials).low, each.low, 6e-5);
        EXPECT_NEAR(rateOf(each.successes, each.trials).high, each.high, 6e-5);
    }
}

TEST(Statistics, StudentsQuantilesMatchTheTables) {
    EXPECT_NEAR(studentQuantile(0.05, 1), 12.706, 1e-3);
    EXPECT_NEAR(studentQuantile(0.05, 4), 2.776, 1e-3);
    EXPECT_NEAR(studentQuantile(0.05, 29), 2.045, 1e-3);
    EXPECT_NEAR(studentQuantile(0.01, 10), 3.169, 1e-3);
    EXPECT_NEAR(studentQuantile(0.05, 1'000'000), 1.960, 1e-3);
}

// The paired differences of Student's own example, of 1908.
TEST(Statistics, AMeansIntervalMatchesTheSleepData) {
    const Estimate mean = meanOf(std::array{1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4});
    EXPECT_NEAR(mean.value, 1.58, 1e-9);
    EXPECT_NEAR(mean.low, 0.7001, 1e-4);
    EXPECT_NEAR(mean.high, 2.4599, 1e-4);
}

TEST(Statistics, TheSignTestCountsBinomialTails) {
    EXPECT_NEAR(signTest(2, 10), 2.0 * (1 + 12 + 66) / 4096, 1e-12);
    EXPECT_NEAR(signTest(5, 0), 2.0 / 32, 1e-12);
    EXPECT_EQ(signTest(0, 0), 1);
    EXPECT_NEAR(signTest(4900, 5100), 0.0466, 2e-4); // By the normal curve, z = 1.99.
}

TEST(Statistics, ALogisticCurveIsReadBackward) {
    // Odds of 1:3, 1:1 and 3:1, so that they are 9:1 at 40.
    const std::array<RateSample, 3> samples{
        {{10, 25'000, 100'000}, {20, 50'000, 100'000}, {30, 75'000, 100'000}}};
    EXPECT_NEAR(crossingOf(samples, 0.9).value(), 40, 0.01);
    EXPECT_FALSE(crossingOf(std::span(samples).first(1), 0.5));
}

} // namespace
} // namespace sandtable::test
