#include "engine/content/assets/tuning.hpp"

#include "app/cli/commands.hpp"

#include <fmt/core.h>

#include <ostream>

namespace sandtable::cli {

Exit tuning(Streams io) {
    io.out << "# Tuning\n\n"
              "Set these under `tuning:` in a map or in `assets/tuning.yaml`, as `group: {name: value}`, or "
              "with\n"
              "`--set tuning.group.name=value`. The sources give no thresholds, radii or timers, so all are "
              "our own.\n"
              "`sandtable tuning` prints this page.\n";
    Tuning defaults;
    const char* section = nullptr;
    for (const TuningEntry& entry : entriesOf(defaults)) {
        const char* owner = defaults.ai.get(entry.key) ? "The AI library's" : "The sandbox's own";
        if (section == nullptr || std::string_view(section) != owner) {
            section = owner;
            io.out << "\n## " << section
                   << "\n\n| Key | Default | Range | Unit | Meaning |\n|---|---|---|---|---|\n";
        }
        io.out << fmt::format("| `{}` | {:g} | {:g} to {:g} | {} | {} |\n", entry.key, *entry.value,
                              entry.range.min, entry.range.max, entry.unit, entry.help);
    }
    return Exit::Done;
}

} // namespace sandtable::cli
