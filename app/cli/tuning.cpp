#include "engine/content/tuning.hpp"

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
              "`sandtable tuning` prints this page.\n\n"
              "| Key | Default | Range | Unit | Meaning |\n|---|---|---|---|---|\n";
    Tuning defaults;
    for (const TuningEntry& entry : entriesOf(defaults)) {
        io.out << fmt::format("| `{}` | {:g} | {:g} to {:g} | {} | {} |\n", entry.key, *entry.value,
                              entry.range.min, entry.range.max, entry.unit, entry.help);
    }
    return Exit::Done;
}

} // namespace sandtable::cli
