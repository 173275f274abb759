#include "renderer/base/text.h"

#include <gtest/gtest.h>

namespace scenery {
namespace {

TEST(Text, AJsonStringEscapesOnlyWhatItMust) {
    EXPECT_EQ(json_string("a\"\\/\b\f\n\r\t\x01\x1f\x7f é€😀"),
              "\"a\\\"\\\\/\\b\\f\\n\\r\\t\\u0001\\u001f\x7f é€😀\"");
}

TEST(Text, IllFormedBytesAreReplacedAndTheirNeighboursKept) {
    const std::pair<std::string_view, std::string_view> cases[]{
        {"caf\xe9!", "\"caf�!\""},         {"\xe2\x82", "\"�\""},       {"\xc0\x80", "\"��\""},
        {"\xe0\x9f\xbf", "\"���\""},       {"\xed\xa0\x80", "\"���\""}, {"\xf4\x90\x80\x80", "\"����\""},
        {"\xf0\x9f\x98\xc3\xa9", "\"�é\""}};
    for (const auto& [bytes, quoted] : cases) {
        EXPECT_FALSE(is_utf8(bytes)) << quoted;
        EXPECT_EQ(json_string(bytes), quoted);
    }
    EXPECT_TRUE(is_utf8("\xe0\xa0\x80\xed\x9f\xbf\xf4\x8f\xbf\xbf"));
}

TEST(Text, ALongQuotationIsCutBetweenCharacters) {
    EXPECT_EQ(quoted_briefly("oak"), "\"oak\"");
    EXPECT_EQ(quoted_briefly(std::string(58, 'x') + "€uro"), '"' + std::string(58, 'x') + "...");
}

}  // namespace
}  // namespace scenery
