// A folder of its own, so that no other file of a unity build includes the header before this is defined.
#ifndef NDEBUG
#define NDEBUG
#endif

#include "renderer/base/assertion.h"

#include <gtest/gtest.h>

namespace scenery {
namespace {

TEST(AssertionDeathTest, HoldsUnderNdebug) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    int checks = 0;
    SCENERY_ASSERT(++checks == 1);
    EXPECT_EQ(checks, 1);
    EXPECT_DEATH(SCENERY_ASSERT(checks == 2), "assertion_test.cpp:[0-9]+: assertion failed: checks == 2");
}

}  // namespace
}  // namespace scenery
