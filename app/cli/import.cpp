#include "engine/importer/importer.hpp"

#include "app/cli/commands.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/core.h>

#include <ostream>

namespace sandtable::cli {
namespace {

std::string everyImportKind() {
    std::string list;
    for (const ImportKind& kind : importKinds()) {
        list.append(list.empty() ? "" : ", ").append(kind.name);
    }
    return list;
}

/// A name may have '=' in it, and a kind has none.
KindChoice kindChoiceFrom(const std::string& text) {
    const std::size_t split = text.rfind('=');
    const bool paired = split != std::string::npos && split > 0;
    const std::string word = paired ? text.substr(split + 1) : "";
    const ImportKind* kind = importKindNamed(word);
    if (kind == nullptr) {
        throw UsageError(fmt::format("--as {}: {}; the kinds are {}", inQuotes(text),
                                     paired ? "there is no kind " + inQuotes(word)
                                            : "write NAME=KIND, as in --as Trees=wall",
                                     everyImportKind()));
    }
    return {text.substr(0, split), *kind};
}

/// Quoted, if a shell would take it for anything but one word.
std::string importArgument(const std::string& text) {
    constexpr std::string_view safe =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.,/:=+";
    if (!text.empty() && text.find_first_not_of(safe) == std::string::npos) {
        return text;
    }
    std::string quoted = "'";
    for (const char c : text) {
        quoted += c == '\'' ? R"('\'')" : std::string(1, c);
    }
    return quoted + "'";
}

std::string importCommand(const ImportCommandOptions& given, const ImportOptions& options) {
    std::string command =
        fmt::format("sandtable import {} -o {}", importArgument(given.input), importArgument(given.output));
    const auto add = [&](const char* flag, const std::string& value) {
        command += fmt::format(" {}{}{}", flag, value.starts_with('-') ? '=' : ' ', importArgument(value));
    };
    if (const LevelFormat format = formatOf(given.input); options.scaleFor(format) != usualScale(format)) {
        add("--scale", fmt::format("{:g}", options.scaleFor(format)));
    }
    if (options.up == UpAxis::Z) {
        add("--up", "z");
    }
    if (!options.walls.empty()) {
        add("--walls", options.walls);
    }
    for (const KindChoice& choice : options.kinds) {
        add("--as", fmt::format("{}={}", choice.name, choice.kind.name));
    }
    if (options.soldiers > 0) {
        add("--soldiers", std::to_string(options.soldiers));
    }
    return command;
}

/// A line for each sort of name.
void printNames(std::span<const NameSeen> names, std::ostream& out) {
    for (auto first = names.begin(); first != names.end() && first->sort != NameSort::ObjectId;) {
        const auto last =
            std::find_if(first, names.end(), [&](const NameSeen& each) { return each.sort != first->sort; });
        const auto shown = std::min<std::ptrdiff_t>(last - first, first->sort >= NameSort::Object ? 8 : 40);
        out << fmt::format("  {:<14}", fmt::format("{}:", nameOf(first->sort)));
        for (auto each = first; each != first + shown; ++each) {
            out << fmt::format("{}{} ({})", each == first ? "" : ", ", inQuotes(each->name), each->uses);
        }
        out << (first + shown == last ? "\n" : fmt::format(", and {} more\n", last - first - shown));
        first = last;
    }
}

void printAdvice(const NoLevelError& error, const ImportCommandOptions& given, std::ostream& out) {
    out << error.what() << '\n';
    if (formatOf(given.input) != LevelFormat::Tiled) {
        for (const ImportOptions& remedy : error.remedies()) {
            out << "  " << importCommand(given, remedy) << '\n';
        }
        return;
    }
    if (!error.names().empty()) {
        out << "The map has these names, each on so many tiles and objects:\n";
        printNames(error.names(), out);
    }
    out << "--walls LAYER makes walls of a layer, and --as NAME=KIND gives a name one of these kinds:\n  "
        << everyImportKind() << '\n';
    if (!error.remedies().empty()) {
        out << (error.remedies().size() == 1 ? "This gives" : "Each of these gives")
            << " a level to fight in:\n";
    }
    for (const ImportOptions& remedy : error.remedies()) {
        out << "  " << importCommand(given, remedy) << '\n';
    }
}

void printImported(const Imported& imported, const std::string& output, Streams io) {
    for (const Diagnostic& skipped : imported.skipped) {
        io.err << skipped.text() << '\n';
    }
    io.out << fmt::format("{}: {}\n", output, summaryOf(imported.map));
    if (imported.picture) {
        io.out << fmt::format("{}: its picture\n", imported.picture->path.string());
    }
    if (imported.map.squads.empty()) {
        io.out << "For a fight, import it with --soldiers 6, or place squads in the editor.\n";
    }
}

ImportOptions importOptionsFrom(const ImportCommandOptions& given) {
    ImportOptions options{{}, given.soldiers, given.walls, {}, given.output};
    std::transform(given.kinds.begin(), given.kinds.end(), std::back_inserter(options.kinds), kindChoiceFrom);
    if (given.scale) {
        if (*given.scale < 0.01 && formatOf(given.input) != LevelFormat::Mesh) {
            throw UsageError(
                fmt::format("--scale must be a number from 0.01 to 2048, but it is '{}'", *given.scale));
        }
        options.scale = static_cast<Metres>(*given.scale);
    }
    if (const std::optional<std::size_t> axis = findName(given.up, upAxisNames)) {
        options.up = static_cast<UpAxis>(*axis);
    } else if (!given.up.empty()) {
        throw UsageError(fmt::format("--up must be y or z, but it is {}", inQuotes(given.up)));
    }
    return options;
}

} // namespace

Exit importMap(const ImportCommandOptions& options, Streams io) {
    try {
        const Imported imported = importLevel(options.input, importOptionsFrom(options));
        checkSoldiersFit(imported);
        writeImported(imported, options.output);
        printImported(imported, options.output, io);
    } catch (const NoLevelError& error) {
        printAdvice(error, options, io.err);
        return Exit::BadInput;
    }
    return Exit::Done;
}

} // namespace sandtable::cli
