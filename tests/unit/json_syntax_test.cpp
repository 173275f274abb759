#include <gmock/gmock.h>
#include <scenery/error.h>

#include "renderer/formats/json_document.h"

namespace scenery {
namespace {

/// Empty if `text` is accepted.
std::string json_complaint(std::string_view text) {
    try {
        const JsonDocument document(text, "");
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(JsonSyntax, EachMistakeIsNamed) {
    const std::pair<std::string_view, std::string_view> cases[]{
        {" \n", "the file is empty"},
        {"\xff\xfe{", "UTF-16"},
        {R"({"a": [1, 2)", "a bracket left open"},
        {R"({"a": "b)", "a quote left open"},
        {"{\"a\": \"b,\n\"c\": 1}", "line 1, column 10: the line ends inside text"},
        {"[\"a\tb\"]", R"(must be written as "\t")"},
        {"[\"caf\xe9\"]", "not UTF-8"},
        {R"(["C:\art"])", "must be doubled"},
        {R"(["C:\users"])", "must be doubled"},
        {R"(["\ud83d!"])", R"(\ud83d is half of a surrogate pair)"},
        {"['a']", "straight double quotes"},
        {"[“a”]", "straight double quotes"},
        {"[1, /* 2 */ ]", "trailing comma"},
        {R"({"a": 1,})", "trailing comma"},
        {R"({"a": 1,5})", "decimal comma"},
        {R"({"a": 1, 5})", "expected a key in double quotes, found 5"},
        {"[1e999]", "too large"},
        {"[.5]", R"(a number such as 5, -0.5 or 1e3, found ".5")"},
        {"[01]", R"(found "01")"},
        {"[-Infinity]", R"(bare word "-Infinity")"},
        {"[True]", R"(bare word "True")"},
        {R"({"a": 1 "b": 2})", R"(expected a comma or }, found "b")"},
        {"[1}", "expected a comma or ], found }"},
        {R"({"a" 1})", "expected a colon after the key, found 1"},
        {R"({"a": })", "expected a value, found }"},
        {"{} {}", "expected the end of the file, found {"},
        {"[1 /* 2]", "never closed"},
    };
    for (const auto& [text, complaint] : cases)
        EXPECT_THAT(json_complaint(text), testing::HasSubstr(complaint));
}

TEST(JsonSyntax, WhatIsRightIsNeverBlamedAndWhatIsWrongIsFound) {
    const std::string sound =
        "\xef\xbb\xbf"
        R"({"a": [-0.5e+3, 10, true, null, [], {}], // c
        "\u00e9\ud83d\ude00é\"\\": /* , */ false})";
    ASSERT_EQ(json_complaint(sound), "");
    EXPECT_THAT(json_complaint(sound + "]"), testing::HasSubstr("expected the end of the file, found ]"));
    for (std::size_t at = 0; at < sound.size(); ++at) {
        for (const char byte : std::string_view("\"\\/*,:[]{}0-.eu \n\xc3")) {
            std::string text = sound;
            text[at] = byte;
            const std::string complaint = json_complaint(text);
            EXPECT_THAT(complaint, testing::Not(testing::HasSubstr("this is not JSON"))) << text;
        }
    }
}

}  // namespace
}  // namespace scenery
