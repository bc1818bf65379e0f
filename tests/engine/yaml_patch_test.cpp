#include "tests/support/support.hpp"

#include "engine/content/io/files.hpp"
#include "engine/content/yaml/yaml_patch.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable::test {
namespace {

using Rewrite = std::function<void(Node&)>;

std::string patched(const std::string& text, const Rewrite& rewrite) {
    const Place start = Place::startOf("map.yaml");
    const YamlText old = YamlText::parse(text, start);
    Node wanted = old.root;
    rewrite(wanted);
    return patchYaml(old, wanted, start).text;
}

std::vector<Node>& list(Node& root) {
    return root.field("a")->items;
}
Rewrite eraseAt(int index) {
    return [index](Node& root) { list(root).erase(list(root).begin() + index); };
}
void appendNine(Node& root) {
    root.field("a")->kind = Node::Kind::List;
    list(root).push_back(mapOf({{"x", scalar(9)}}));
}
void setFirstX(Node& root) {
    setField(list(root)[0], "x", scalar(7));
}
void dropFirstX(Node& root) {
    removeField(list(root)[0], "x");
}

TEST(YamlPatch, ChangesOnlyTheTextOfWhatChanged) {
    struct Case {
        const char* before;
        Rewrite rewrite;
        const char* after;
    };
    const std::vector<Case> cases{
        {"a: # é\n  - {x:  1.50, y: '2'}  # one\n", setFirstX, "a: # é\n  - {x:  7, y: '2'}  # one\n"},
        {"a:\n  - {y: 2}\n", setFirstX, "a:\n  - {y: 2, x: 7}\n"},
        {"a:\n- y: 2 # two\nb: 1", setFirstX, "a:\n- y: 2 # two\n  x: 7\nb: 1"},
        {"a:\n- x: # none\n  y: 2\n", setFirstX, "a:\n- x: 7 # none\n  y: 2\n"},
        {"a:\n- x: >\n    long\n    text\n  y: 2\n", setFirstX, "a:\n- x: 7\n  y: 2\n"},
        {"a:\n  - {x: 1, y: 2}\n", dropFirstX, "a:\n  - {y: 2}\n"},
        {"a:\n  - {y: 2, x: 1}\n", dropFirstX, "a:\n  - {y: 2}\n"},
        {"a:\n  - x: 1\n    y: 2\n", dropFirstX, "a:\n  - y: 2\n"},
        {"a:\n  # first\n  - 1 # one\n\n  # second\n  - 2\n", eraseAt(0),
         "a:\n  # first\n\n  # second\n  - 2\n"},
        {"a:\n  - 1 # one\n  - 1 # two\n  - 1 # three\n", eraseAt(1), "a:\n  - 1 # one\n  - 1 # three\n"},
        {"a:\n# kept\n- 1\nb: 2\n", eraseAt(0), "a: []\n# kept\nb: 2\n"},
        {"a: [\n  1, # one\n  2, # two\n  3\n]\n", eraseAt(1), "a: [\n  1, # one\n  3\n]\n"},
        {"a:\r\n  - 1\r\n# end\r\n", appendNine, "a:\r\n  - 1\r\n  - {x: 9}\r\n# end\r\n"},
        {"a:\n    - 1", appendNine, "a:\n    - 1\n    - {x: 9}"},
        {"a: []\nb: 1\n", appendNine, "a:\n  - {x: 9}\nb: 1\n"},
        {"a:\nb: 1\n", appendNine, "a:\n  - {x: 9}\nb: 1\n"},
        {"{\"a\": [1], \"b\": 2}", appendNine, "{\"a\": [1, {x: 9}], \"b\": 2}"},
    };
    for (const Case& each : cases) {
        EXPECT_EQ(patched(each.before, each.rewrite), each.after);
    }
}

TEST(YamlPatch, AnAliasIsWrittenOutOnlyWhenItMustBe) {
    const std::string text = "a:\n  - &w {x: 1, y: 2} # base\n  - *w\n  - {<<: *w, y: 3}\n";
    EXPECT_EQ(patched(text, appendNine), text + "  - {x: 9}\n");
    EXPECT_EQ(patched(text, setFirstX),
              "a:\n  - &w {x: 7, y: 2} # base\n  - {x: 1, y: 2}\n  - {<<: {x: 1, y: 2}, y: 3}\n");
    EXPECT_EQ(patched(text, eraseAt(0)), "a:\n  - {x: 1, y: 2}\n  - {<<: {x: 1, y: 2}, y: 3}\n");
    EXPECT_EQ(patched(text, [](Node& root) { setField(list(root)[2], "x", scalar(5)); }),
              "a:\n  - &w {x: 1, y: 2} # base\n  - *w\n  - {<<: *w, y: 3, x: 5}\n");
}

TEST(Files, TextGoesBackIntoTheEncodingThatItCameIn) {
    const std::string little("\xFF\xFE"
                             "a\0\xE9\0\x3D\xD8\x00\xDE",
                             10);
    const std::string big("\xFE\xFF\0a\0\xE9\xD8\x3D\xDE\x00", 10);
    for (const std::string& bytes : {little, big,
                                     std::string("\xEF\xBB\xBF"
                                                 "aé😀"),
                                     std::string("aé😀")}) {
        EXPECT_EQ(decodeText(bytes, {}), "aé😀");
        EXPECT_EQ(encodeLike(bytes, "aé😀"), bytes);
    }
}

TEST(MapReader, RepeatedKeysComeInOnePassWithOtherErrors) {
    const TempFolder folder;
    const std::string errors =
        sandtable(
            {"check", folder.write("m.yaml", "size: [9, 9]\nsize: [8, 8]\nzones: 1\nname: a\nname: b\n")})
            .err;
    for (const char* line :
         {"m.yaml:2:1: 'size' is already", "m.yaml:3:8:", "m.yaml:5:1: 'name' is already"}) {
        EXPECT_THAT(errors, HasSubstr(line));
    }
}

} // namespace
} // namespace sandtable::test
