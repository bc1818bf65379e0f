#include "engine/content/assets/tree_file.hpp"
#include "engine/content/io/text.hpp"
#include "engine/content/yaml/reader.hpp"
#include "engine/content/yaml/yaml_writer.hpp"
#include <fmt/format.h>
#include <sandtable/core/tree_words.hpp>

namespace sandtable {

namespace {

void readBranch(const Value& fields, std::span<const ai::WeaponFacts> weapons, std::size_t depth,
                ai::DecisionTree& tree) {
    if (!fields || !fields.expectKeys({"if", "then", "else", "prefer"})) {
        return;
    }
    const auto check = [](const Value& value, const ai::Status& status) {
        status ? void() : value.error(validUtf8(status.error));
    };
    if (!fields["if"]) {
        ai::TreeNode& leaf = tree.nodes.emplace_back();
        if (fields["then"] || fields["else"]) {
            fields.required("if", "distance < 10");
            return;
        }
        const Value prefer = fields.required("prefer", "[rifle, pistol]");
        for (const Value& option :
             prefer&& prefer.node().is(Node::Kind::Scalar) ? std::vector{prefer} : prefer.list()) {
            check(option, ai::readOption(option.text(), weapons, leaf.prefer.emplace_back()));
        }
        return;
    }
    onlyFor(fields, "prefer", false, "a branch that has no 'if'");
    check(fields["if"], ai::readTest(fields["if"].text(), weapons, tree.nodes.emplace_back().test.emplace()));
    if (depth == ai::DecisionTree::deepest) {
        fields.error(fmt::format("a tree may ask at most {} questions in a row", ai::DecisionTree::deepest));
        return;
    }
    readBranch(fields.required("then", "{prefer: [shotgun]}"), weapons, depth + 1, tree);
    readBranch(fields.required("else", "{prefer: [rifle]}"), weapons, depth + 1, tree);
}

struct TreeWriter {
    const ai::DecisionTree& tree;
    std::span<const ai::WeaponFacts> weapons;
    std::span<const std::string> remarks;
    std::string text{};
    std::size_t next = 0;

    void branch(std::string_view key, std::size_t depth) {
        const ai::TreeNode& node = tree.nodes[next];
        const std::string remark = remarks[next].empty() ? "" : "  # " + remarks[next];
        const std::string indent(2 * depth, ' ');
        ++next;
        if (node.test) {
            text += fmt::format("{0}{1}:{2}\n{0}  if: {3}\n", indent, key, remark,
                                toFlow(scalar(ai::textOf(*node.test, weapons))));
            branch("then", depth + 1);
            branch("else", depth + 1);
            return;
        }
        std::vector<Node> names;
        std::ranges::transform(node.prefer, std::back_inserter(names),
                               [&](ai::WeaponMode option) { return scalar(ai::nameOf(option, weapons)); });
        text +=
            fmt::format("{}{}: {{prefer: {}}}{}\n", indent, key, toFlow(listOf(std::move(names))), remark);
    }
};

} // namespace

bool isTreeFile(const std::filesystem::path& path) {
    return sameWord(path.extension().string(), ".yaml") || sameWord(path.extension().string(), ".yml");
}

ai::DecisionTree readTree(const Script& file, std::span<const ai::WeaponFacts> weapons, Report& report) {
    const Place start = Place::startOf(file.file);
    const Node root = parseYaml(decodeText(file.source, start), start);
    const Value fields(&root, "a tree's file", report);
    ai::DecisionTree tree;
    checkVersion(fields, treeVersion);
    if (fields.expectKeys({"version", "min_interval", "hold_while_firing", "tree"})) {
        tree.rules.minInterval = fields["min_interval"].number({0, 600}, tree.rules.minInterval);
        tree.rules.holdWhileFiring = fields["hold_while_firing"].flag(tree.rules.holdWhileFiring);
        readBranch(fields.required("tree", "{prefer: [rifle]}"), weapons, 0, tree);
    }
    return tree;
}

std::string treeText(const ai::DecisionTree& tree, std::span<const ai::WeaponFacts> weapons,
                     std::span<const std::string> remarks) {
    TreeWriter writer{tree, weapons, remarks};
    writer.branch("tree", 0);
    return fmt::format("version: {}\nmin_interval: {:g}\nhold_while_firing: {}\n{}", treeVersion,
                       tree.rules.minInterval, tree.rules.holdWhileFiring, writer.text);
}

} // namespace sandtable
