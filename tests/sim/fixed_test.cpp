#include <gtest/gtest.h>

#include "sim/scene.hpp"

namespace frogstep::sim {
namespace {

TEST(Fixed, RoundsTowardZeroOnBothSides) {
  EXPECT_EQ(Fixed::ratio(19, 10).truncated(), 1);
  EXPECT_EQ(Fixed::ratio(-19, 10).truncated(), -1);
  EXPECT_EQ((Fixed{3} * Fixed::ratio(1, 2)).raw, 1);
  EXPECT_EQ((Fixed{-3} * Fixed::ratio(1, 2)).raw, -1);
}

TEST(Fixed, ARatioIsTheNearestValue) {
  EXPECT_EQ(Fixed::ratio(3, 10).raw, 19661);
  EXPECT_EQ(Fixed::ratio(-3, 10).raw, -19661);
  EXPECT_EQ(Fixed::ratio(2, 10).raw, 13107);
}

TEST(Fixed, ARemainderKeepsItsSign) {
  Fixed remainder;
  EXPECT_EQ(take_pixels(remainder, Fixed::ratio(-7, 4)), -1);
  EXPECT_EQ(remainder, Fixed::ratio(-3, 4));
  EXPECT_EQ(take_pixels(remainder, Fixed::ratio(-7, 4)), -2);
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random{1234567};
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

}  // namespace
}  // namespace frogstep::sim
