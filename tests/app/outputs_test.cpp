#include "engine/content/io/file_guard.hpp"
#include "engine/content/io/folders.hpp"
#include "tests/support/support.hpp"

#include <fmt/core.h>

namespace sandtable::test {
namespace {

namespace fs = std::filesystem;
using CommandLine = std::vector<std::string>;

const std::string scriptedPair = R"(size: [40, 20]
squads:
  - {team: blue, at: [10, 10], selector: pick.lua, members: [{weapons: [rifle]}]}
  - {team: red, at: [30, 10], members: [{weapons: [rifle]}]}
)";
const std::string pickScript = "function score(weapon) return weapon.fitness end\n";

class Outputs : public testing::Test {
protected:
    static void expectRefusal(const CommandLine& arguments, const std::string& message) {
        const Output output = sandtable(arguments);
        EXPECT_EQ(output.status, cli::Exit::BadInput) << testing::PrintToString(arguments);
        EXPECT_THAT(output.err, HasSubstr(message)) << testing::PrintToString(arguments);
        EXPECT_EQ(output.out, "");
    }

    /// Each command that writes a file, less that file's name.
    std::vector<CommandLine> writers() const {
        return {{"sim", map, "--trace"},
                {"sim", map, "--record"},
                {"batch", map, "--seeds", "1..2", "--csv"},
                {"batch", map, "--seeds", "1..2", "--report"},
                {"export", map, "-o"},
                {"shot", map, "-o"}};
    }

    std::ptrdiff_t fileCount() const { return std::distance(fs::directory_iterator(folder.path("")), {}); }

    TempFolder folder;
    std::string script = folder.write("pick.lua", pickScript);
    std::string map = folder.write("m.yaml", scriptedPair);
};

TEST_F(Outputs, NoneMayBeAnInputByAnyName) {
    for (const std::string& input : {map, script}) {
        fs::create_symlink(input, input + ".soft.png");
        fs::create_hard_link(input, input + ".hard.png");
        for (const char* suffix : {".soft.png", ".hard.png"}) {
            for (CommandLine arguments : writers()) {
                arguments.push_back(input + suffix);
                expectRefusal(arguments, "would destroy it");
            }
        }
    }
    expectRefusal({"sim", map, "--trace", folder.path("./pick.lua")}, "would destroy it");
    const std::string other = folder.write("other.lua", pickScript);
    expectRefusal(
        {"batch", map, "--seeds", "1..2", "--vary", "squads.1.selector=pick.lua,other.lua", "--csv", other},
        "would destroy it");
    EXPECT_EQ(folder.read("pick.lua"), pickScript);
    EXPECT_EQ(folder.read("m.yaml"), scriptedPair);
}

TEST_F(Outputs, NoneMayBeAReplayOrAResultsFileThatIsRead) {
    const std::string replay = folder.path("r.replay");
    const std::string csv = folder.path("r.csv");
    sandtable({"sim", map, "--seconds", "1", "--record", replay});
    sandtable({"batch", map, "--seeds", "1..1", "--csv", csv});
    expectRefusal({"export", replay, "-o", folder.path("./r.replay")}, "would destroy it");
    expectRefusal({"merge", csv, "--report", folder.path("./r.csv")}, "would destroy it");
}

TEST_F(Outputs, NoneMayBeAnAssetThatIsRead) {
    fs::copy(sourcePath("tests/samples/assets_v1"), folder.path("assets"), fs::copy_options::recursive);
    const FileGuard guard;
    loadAssets(folder.path("assets"));
    EXPECT_THROW(OutputFile(folder.path("assets/weapons/guns.yaml")), InputError);
}

TEST_F(Outputs, TwoMayNotBeOneFile) {
    fs::create_symlink("y", folder.path("dangling"));
    fs::create_directory_symlink(".", folder.path("here"));
    fs::create_hard_link(folder.write("old", "kept"), folder.path("twin"));
    using Names = std::pair<const char*, const char*>;
    for (const Names& names : {Names{"y", "./y"}, {"dangling", "y"}, {"y", "here/y"}, {"old", "twin"}}) {
        const std::string first = folder.path(names.first);
        const std::string second = folder.path(names.second);
        expectRefusal({"batch", map, "--seeds", "1..2", "--csv", first, "--report", second}, "the same file");
        expectRefusal({"sim", map, "--record", first, "--trace", second}, "the same file");
    }
    EXPECT_FALSE(fs::exists(folder.path("y")));
    EXPECT_EQ(folder.read("old"), "kept");
    EXPECT_EQ(sandtable({"sim", map, "--record", "/dev/null", "--trace", "/dev/null"}).status,
              cli::Exit::Done);
}

TEST_F(Outputs, OneThatCannotBeWrittenIsRefusedWhenItIsOpened) {
    fs::create_directory(folder.path("folder.png"));
    fs::create_symlink("loop.png", folder.path("loop.png"));
    for (const std::string& name :
         {std::string("no/such.png"), std::string("folder.png"), std::string("loop.png"),
          std::string("m.yaml/x.png"), std::string(300, 'x') + ".png"}) {
        EXPECT_THROW(OutputFile(folder.path(name)), InputError) << name;
        for (CommandLine arguments : writers()) {
            arguments.push_back(folder.path(name));
            expectRefusal(arguments, "cannot write the file");
        }
    }
    EXPECT_THROW(OutputFile(""), InputError);
}

TEST_F(Outputs, OneHasNoNameUntilItIsWholeAndKeepsTheOldOnesLinkAndPermissions) {
    fs::permissions(folder.write("old", "before"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("old", folder.path("link"));
    const std::ptrdiff_t count = fileCount();
    OutputFile file(folder.path("link"));
    file.write(std::string(megabyte, 'x'));
    EXPECT_EQ(fileCount(), count);
    EXPECT_EQ(folder.read("old"), "before");
    file.commit();
    EXPECT_EQ(fileCount(), count);
    EXPECT_EQ(folder.read("old").size(), megabyte);
    EXPECT_EQ(fs::status(folder.path("old")).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(Outputs, OneThatFailsLosesNeitherTheOtherNorWhatIsPrinted) {
    struct Case {
        CommandLine command;
        std::string failing;
        std::string other;
    };
    const CommandLine batch{"batch", map, "--seeds", "1..3"};
    const CommandLine merge{"merge", sourcePath("tests/samples/results_v1.csv")};
    for (const Case& each : {Case{batch, "--csv", "--report"},
                             {batch, "--report", "--csv"},
                             {merge, "--csv", "--report"},
                             {{"sim", map}, "--trace", "--record"},
                             {{"sim", map}, "--record", "--trace"}}) {
        CommandLine sound = each.command;
        sound.insert(sound.end(), {each.other, folder.path("sound")});
        CommandLine full = each.command;
        full.insert(full.end(), {each.failing, "/dev/full", each.other, folder.path("saved")});
        const Output output = sandtable(full);
        EXPECT_EQ(output.status, cli::Exit::BadInput);
        EXPECT_THAT(output.err, HasSubstr("No space left"));
        EXPECT_EQ(output.out, sandtable(sound).out);
        EXPECT_TRUE(folder.read("saved") == folder.read("sound")) << each.failing;
    }
}

/// GLib reads the user's folders once, so each case runs in a process of its own.
void expectUserFolder(const char* settings, const char* variable, const std::string& expected) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto printUserFolder = [&] {
        const TempFolder home;
        for (const char* name : {"Documents", "Dokumente", "elsewhere", "named"}) {
            fs::create_directory(home.path(name));
        }
        home.write("user-dirs.dirs", fmt::format(fmt::runtime(settings), home.path("")));
        // NOLINTBEGIN(concurrency-mt-unsafe): the process has one thread
        setenv("HOME", home.path("").c_str(), 1);
        setenv("XDG_CONFIG_HOME", home.path("").c_str(), 1);
        setenv("XDG_DOCUMENTS_DIR", fmt::format(fmt::runtime(variable), home.path("")).c_str(), 1);
        // NOLINTEND(concurrency-mt-unsafe)
        fmt::print(stderr, "<{}>", userFolder().lexically_relative(home.path("")).string());
    };
    EXPECT_EXIT((printUserFolder(), std::_Exit(0)), testing::ExitedWithCode(0), "<" + expected + ">");
}

TEST(UserFolder, IsInTheDocumentsFolderThatTheDesktopOrTheEnvironmentNames) {
    expectUserFolder("", "", "Documents/Sandtable");
    expectUserFolder("XDG_DOCUMENTS_DIR=\"$HOME/Dokumente\"\n", "relative", "Dokumente/Sandtable");
    expectUserFolder("XDG_DOCUMENTS_DIR=\"{}elsewhere\"\n", "", "elsewhere/Sandtable");
    expectUserFolder("XDG_DOCUMENTS_DIR=\"$HOME/Dokumente\"\n", "{}named", "named/Sandtable");
    expectUserFolder("XDG_DOCUMENTS_DIR=\"{}gone\"\n", "", "Sandtable");
}

TEST(Text, AFaultIsPlacedByLineAndCharacterInUtf8AndUtf16) {
    const std::string start = encodeLike("\xFF\xFE", "é\n😀b");
    for (const std::string& bytes : {std::string("é\n😀b\xC0\x80"), std::string("é\n😀b\0", 9),
                                     start + std::string("\0\xDCx\0", 4), start + std::string("\0\xD8", 2)}) {
        EXPECT_THAT([&] { decodeText(bytes, Place::startOf("f")); },
                    testing::ThrowsMessage<InputError>(StartsWith("f:2:3: this is not text")));
    }
    EXPECT_EQ(decodeText(start + "\n", {}), "é\n😀b");
    EXPECT_EQ(decodeText("\xFF\xFE", {}), "");
    EXPECT_EQ(encodeLike("\xFE\xFF", ""), "\xFE\xFF");
    EXPECT_EQ(validUtf8(std::string("é\xED\xA0\x80x\0\xE2\x82", 9)), "é???x???");
}

} // namespace
} // namespace sandtable::test
