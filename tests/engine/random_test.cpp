#include <sandtable/internal/random.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace sandtable::ai {
namespace {

TEST(Random, HasTheStatedMeanAndDeviation) {
    Random random(1, 1);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < 20'000; ++i) {
        const double value = random.bell();
        sum += value / 20'000;
        squares += value * value / 20'000;
    }
    EXPECT_NEAR(sum, 0, 0.03);
    EXPECT_NEAR(squares, 1, 0.03);
    EXPECT_NE(Random(1, 1).next(), Random(1, 2).next());
}

} // namespace
} // namespace sandtable::ai
